"""Management commands that name the cause when the database is not ready for them."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, OperationalError, connection
from django.db.migrations.executor import MigrationExecutor


class DatabaseCommand(BaseCommand):
    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except DatabaseError:
            require_up_to_date(read_migrations())
            raise


def read_migrations() -> MigrationExecutor:
    try:
        return MigrationExecutor(connection)
    except OperationalError as error:
        raise CommandError(f"Cannot reach the database: {error}") from None


def require_up_to_date(migrations: MigrationExecutor) -> None:
    if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
        raise CommandError(
            "The database is not up to date. Start the server and wait until it is ready,"
            " or run the command `migrate`."
        ) from None
