from typing import Any

from django.core.management.base import CommandError, CommandParser

from config.http.api.problems import Problem
from config.http.database.commands import DatabaseCommand
from games.moderation.actions.invitations import USUAL_DAYS, make_invitation
from games.moderation.management.links import print_link
from players.accounts.admission import page_of


class Command(DatabaseCommand):
    help = "Print a link with which people can sign up on a closed server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--people", type=int, default=1, help="how many it admits (1)")
        parser.add_argument(
            "--days", type=int, default=USUAL_DAYS, help=f"how long it lasts ({USUAL_DAYS})"
        )

    def handle(self, *, people: int, days: int, **options: Any) -> None:
        try:
            invitation = make_invitation(staff=None, people=people, days=days)
        except Problem as problem:
            raise CommandError(problem.document.detail) from None
        print_link(self, page_of(invitation))
