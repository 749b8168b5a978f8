"""Reasons not to begin migrating."""

import time

from django.core.management import CommandError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader

CLOCK = "games_serviceclock"
# Release 1.0.0 writes the wall time to these every second, from its API and its clock worker.
FIRST_HEARTBEATS = ("api_beat", "worker_beat")
LISTEN_SECONDS = 2.5
# Wider than any difference between two machines' clocks that is not a fault of its own.
RECENT_SECONDS = 600


def refuse_a_later_release(connection: BaseDatabaseWrapper) -> None:
    """Django would pass over migrations that it does not know, and run on their tables."""
    loader = MigrationLoader(connection)
    unknown = sorted(
        f"{app}.{name}"
        for app, name in loader.applied_migrations.keys() - loader.disk_migrations.keys()
        if app in loader.migrated_apps
    )
    if unknown:
        raise CommandError(
            f"A later release has migrated this database ({unknown[0]}). Install that release"
            " again, or restore a backup from before it."
        )


def refuse_beside_the_first_release(connection: BaseDatabaseWrapper) -> None:
    """What it stored from now on would miss the migrations that complete its rows."""
    before = _first_heartbeats(connection)
    if before and time.time() - max(before) < RECENT_SECONDS:
        time.sleep(LISTEN_SECONDS)
        if _first_heartbeats(connection) != before:
            raise CommandError(
                "Release 1.0.0 is still running on this database. Stop all its processes first."
            )


def _first_heartbeats(connection: BaseDatabaseWrapper) -> tuple[float, ...]:
    with connection.cursor() as cursor:
        if CLOCK not in connection.introspection.table_names(cursor):
            return ()
        cursor.execute(f"SELECT * FROM {CLOCK}")
        names = [column[0] for column in cursor.description]
        row = dict(zip(names, cursor.fetchone() or (), strict=False))
    # Once this column is renamed, that release can write no heartbeat.
    return tuple(row[name] for name in FIRST_HEARTBEATS) if "frozen" in row else ()
