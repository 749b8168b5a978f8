from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

import engine
from config.http.database.commands import DatabaseCommand
from engine.words import spelled
from games.actions.rerating import rerate
from games.models import DamagedGame
from players.ratings.models import Rating


class Command(DatabaseCommand):
    help = "Work out every rating again, from the stored games and today's rules of ranking."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--variant", type=str.lower, choices=engine.VARIANTS, help="Only this one."
        )
        parser.add_argument("--dry-run", action="store_true", help="Say what would change.")

    def handle(self, *args: Any, variant: str | None, dry_run: bool, **options: Any) -> None:
        for key in [variant] if variant else engine.VARIANTS:
            try:
                games, changed = rerate(variant=key, dry_run=dry_run)
            except DamagedGame as damaged:
                raise CommandError(
                    f"No rating of {key} was changed, since a game cannot be read. "
                    f"First run: repair_game {damaged.game_id}"
                ) from None
            verb = "would change" if dry_run else "changed"
            self.stdout.write(
                f"{key}: {_counted(games, 'game')}; {_counted(len(changed), 'rating')} {verb}."
            )
            for was, now in changed:
                self.stdout.write(f"  {now.player.username}: {_reads(was)} to {_reads(now)}")


def _counted(number: int, noun: str) -> str:
    return f"{spelled(number)} {noun}{'' if number == 1 else 's'}"


def _reads(rating: Rating) -> str:
    return f"{round(rating.mu)}{'?' if rating.provisional else ''}"
