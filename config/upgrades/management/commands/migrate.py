"""Django's `migrate`, made safe for a large database and for an interruption at any point."""

import sys
import time
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import OperationalError, connections
from django.db.migrations.operations.base import Operation
from psycopg.errors import DeadlockDetected, LockNotAvailable

from config.upgrades import guards, postponed
from config.upgrades.editor import BriefLocks

TRIES = 30
PAUSE_SECONDS = 3


class RunDeferredSql(Operation):
    """Django records a migration in its transaction only if no deferred statement is left.

    Otherwise an interruption could leave it applied but not recorded, and it would fail when it
    was applied again.
    """

    def state_forwards(self, app_label: str, state: Any) -> None:
        pass

    def database_forwards(self, app_label: str, editor: Any, *states: Any) -> None:
        while editor.deferred_sql:
            editor.execute(editor.deferred_sql.pop(0), None)


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        self.connection = connection = connections[options["database"]]
        guards.refuse_a_later_release(connection)
        if options["check_unapplied"] or options["plan"]:
            super().handle(*args, **options)
            if options["check_unapplied"] and postponed.is_waiting(connection):
                sys.exit(1)
            return
        guards.refuse_beside_the_first_release(connection)
        usual = connection.SchemaEditorClass
        if connection.vendor == "postgresql":
            connection.SchemaEditorClass = BriefLocks
        try:
            self._migrate_patiently(*args, **options)
        finally:
            connection.SchemaEditorClass = usual

    def _migrate_patiently(self, *args: Any, **options: Any) -> None:
        for tried in range(TRIES):
            if tried:
                self.stderr.write(f"A table is in use. Trying again in {PAUSE_SECONDS} seconds.")
                time.sleep(PAUSE_SECONDS)
            try:
                postponed.finish(self.connection)
                super().handle(*args, **options)
            except OperationalError as error:
                if not isinstance(error.__cause__, LockNotAvailable | DeadlockDetected):
                    raise
            else:
                return
        raise CommandError(
            "A long transaction, such as a backup, is using a table that must change."
            " Migrate again when it has ended."
        )

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        if action == "apply_start":
            migration.operations.append(RunDeferredSql())
        elif action in ("apply_success", "unapply_success"):
            postponed.finish(self.connection)
        super().migration_progress_callback(action, migration, fake)
