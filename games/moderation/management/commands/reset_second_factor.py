from typing import Any

from django.core.management.base import CommandError, CommandParser

from config.http.database.commands import DatabaseCommand
from games.moderation.actions import staff
from players.queries import find_by_username


class Command(DatabaseCommand):
    help = "Let a member of staff who has lost their authenticator sign in by password again."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *, username: str, **options: Any) -> None:
        player = find_by_username(username)
        if player is None or not staff.has_second_factor(player):
            raise CommandError("Nobody with that username has a second factor.")
        staff.reset_second_factor(staff=None, player=player)
        self.stdout.write(f"{player.username} can sign in by password, and should enrol again.")
