from argparse import ArgumentParser
from collections import Counter
from itertools import islice
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from config.http.database.commands import DatabaseCommand
from games.actions.archiving import Outcome, archive_due, retry_kept
from games.models import KeptAsRows

MAX_DAYS = 36_500


class Command(DatabaseCommand):
    help = "Archive the games that are due, now. It is safe to stop, and beside a running server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days", type=int, help="Since a game ended. The default is MELDHOUSE_ARCHIVE_DAYS."
        )
        parser.add_argument("--limit", type=int, help="Stop after this many games.")
        parser.add_argument(
            "--retry", action="store_true", help="Try the games that were kept as rows again."
        )

    def handle(
        self, *args: Any, days: int | None, limit: int | None, retry: bool, **options: Any
    ) -> None:
        days = settings.ARCHIVE_DAYS if days is None else days
        if days is None:
            raise CommandError("MELDHOUSE_ARCHIVE_DAYS is off. Give --days to archive anyway.")
        if not 0 <= days <= MAX_DAYS:
            raise CommandError(f"--days must be from 0 to {MAX_DAYS}.")
        if limit is not None and not 1 <= limit <= 10**9:
            raise CommandError("--limit must be from 1 to 1000000000.")
        if retry:
            retry_kept()
        outcomes = Counter(islice(archive_due(days=days), limit))
        literal = outcomes[Outcome.WITH_LITERALS]
        self.stdout.write(f"Archived: {outcomes[Outcome.ARCHIVED] + literal}")
        if literal:
            self.stdout.write(f"Of those, with parts kept as they were stored: {literal}")
        for reason in KeptAsRows:
            if outcomes[reason]:
                self.stdout.write(f"Kept as rows ({reason}): {outcomes[reason]}")
