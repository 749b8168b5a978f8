import sys
from getpass import getpass
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.moderation.actions import staff
from players.queries import find_by_username


class Command(BaseCommand):
    help = "Create an admin of the panel. The password is asked for, or read from standard input."
    requires_migrations_checks = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--existing",
            action="store_true",
            help="make an admin of the player who has this username; their password stays",
        )

    def handle(self, *, username: str, existing: bool, **options: Any) -> None:
        player = find_by_username(username)
        if existing:
            if player is None:
                raise CommandError("No player has that username.")
            staff.promote_to_admin(player=player)
        elif player:
            raise CommandError(
                "That username is taken. If the account is yours, add --existing to promote it."
            )
        else:
            try:
                player = staff.create_admin(username=username, password=_read_password())
            except ValidationError as error:
                raise CommandError(" ".join(error.messages)) from None
        self.stdout.write(f"{player.username} is an admin, and can sign in at /admin/.")


def _read_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("Password: ")
    if getpass("Again: ") != password:
        raise CommandError("The two passwords differ.")
    return password
