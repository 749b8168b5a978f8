from typing import Any

from django.core.management.base import BaseCommand

from players.notifications.vapid import new_key


class Command(BaseCommand):
    help = "Print a new private key for Web Push. Changing the key ends every subscription."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"MELDHOUSE_VAPID_KEY={new_key()}")
