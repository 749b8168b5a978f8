import sys
from getpass import getpass
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from config.http.api.problems import Problem
from config.http.database.commands import read_migrations, require_up_to_date
from games.moderation.actions import staff
from players.models import Player
from players.queries import find_by_username
from players.sanctions.queries import former_owner


class Command(BaseCommand):
    help = (
        "Create an admin of the panel. The username, unless it is given, and the password are"
        " asked for, or read from standard input, one on each line."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", nargs="?")
        parser.add_argument(
            "--existing",
            action="store_true",
            help="make an admin of the player who has this username; their password stays",
        )

    def handle(self, *, username: str | None, existing: bool, **options: Any) -> None:
        _prepare_database()
        username = username or _read_username()
        try:
            admin = _promote(username) if existing else _create(username)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        except Problem as problem:
            raise CommandError(problem.document.detail) from None
        self.stdout.write(f"{admin.username} is an admin, and can sign in at /admin/.")


def _prepare_database() -> None:
    """Set up an empty database. An older one may be in use, so upgrading it is not our call."""
    migrations = read_migrations()
    if migrations.loader.applied_migrations:
        require_up_to_date(migrations)
    else:
        call_command("migrate", verbosity=0, skip_checks=True)


def _promote(username: str) -> Player:
    player = find_by_username(username)
    if player is None:
        raise CommandError("No player has that username.")
    staff.promote_to_admin(player=player)
    return player


def _create(username: str) -> Player:
    if find_by_username(username) or former_owner(username=username):
        raise CommandError(
            "That username is taken. If the account is yours, add --existing to promote it."
        )
    return staff.create_admin(username=username, password=_read_password())


def _read_username() -> str:
    if sys.stdin.isatty():
        print("Username: ", end="", flush=True)
    if username := sys.stdin.readline().strip():
        return username
    raise CommandError("No username was given. Type one, or name it: create_admin USERNAME")


def _read_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("Password: ")
    if getpass("Again: ") != password:
        raise CommandError("The two passwords differ.")
    return password
