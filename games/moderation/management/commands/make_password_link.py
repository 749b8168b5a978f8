from typing import Any

from django.core.management.base import CommandError, CommandParser

from config.http.api.problems import Problem
from config.http.database.commands import DatabaseCommand
from games.moderation.management.links import print_link
from games.moderation.password_links.actions import make_link
from games.moderation.password_links.queries import page_of
from players.queries import find_by_username


class Command(DatabaseCommand):
    help = "Print a link with which a player can set a new password, once. They are told of it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *, username: str, **options: Any) -> None:
        player = find_by_username(username)
        if player is None:
            raise CommandError("No player has that username.")
        try:
            code = make_link(staff=None, player_id=player.pk, reason="")
        except Problem as problem:
            raise CommandError(problem.document.detail) from None
        print_link(self, page_of(code))
