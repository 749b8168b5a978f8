from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

import engine
from config.http.api.problems import Problem
from config.http.database.commands import DatabaseCommand
from games.actions.repair import repair_game
from games.models import DamagedGame


class Command(DatabaseCommand):
    help = "Rebuild a game that the server cannot read, by playing its stored moves again."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game_id", help="As the log names it.")

    def handle(self, *args: Any, game_id: str, **options: Any) -> None:
        try:
            repaired = repair_game(game_id=game_id.strip())
        except (DamagedGame, engine.Refusal):
            # Not the refusal's own words, which may name a hidden card.
            raise CommandError(
                "Its rules or moves are damaged. Restore it from a backup."
            ) from None
        except Problem as problem:
            raise CommandError(str(problem)) from None
        self.stdout.write(
            "Repaired." if repaired else "Its cards and scores were as its moves give them."
        )
