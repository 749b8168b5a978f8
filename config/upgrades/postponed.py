"""Work that a migration leaves until after its commit, because it reads a whole table.

The list is a table, written in the migration's own transaction, so an interruption loses none of
it. The table exists only while it has work in it.
"""

from collections.abc import Sequence

from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper

TABLE = "meldhouse_postponed"


def add(connection: BaseDatabaseWrapper, slow: Sequence[str], then: str = "") -> None:
    """`slow` runs outside a transaction, and from its start again if it is interrupted.

    `then` runs exactly once, afterwards.
    """
    with connection.cursor() as cursor:
        cursor.execute(
            f"CREATE TABLE IF NOT EXISTS {TABLE} (id serial PRIMARY KEY, slow text[], last text)"
        )
        cursor.execute(f"INSERT INTO {TABLE} (slow, last) VALUES (%s, %s)", [list(slow), then])


def is_waiting(connection: BaseDatabaseWrapper) -> bool:
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT to_regclass(%s) IS NOT NULL", [TABLE])
        return bool(cursor.fetchone()[0])


def finish(connection: BaseDatabaseWrapper) -> None:
    if not is_waiting(connection):
        return
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT id, slow, last FROM {TABLE} ORDER BY id")
        for number, slow, last in cursor.fetchall():
            for statement in slow:
                cursor.execute(statement)
            with transaction.atomic(using=connection.alias):
                wait_briefly_for_locks(connection)
                if last:
                    cursor.execute(last)
                cursor.execute(f"DELETE FROM {TABLE} WHERE id = %s", [number])
        cursor.execute(f"DROP TABLE {TABLE}")


def wait_briefly_for_locks(connection: BaseDatabaseWrapper) -> None:
    """Every query on a table queues behind a transaction that waits to alter it.

    The wait outlasts `deadlock_timeout`, after which PostgreSQL cancels an autovacuum in the way.
    """
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT set_config('lock_timeout', (setting::int + 200)::text, true)"
            " FROM pg_settings WHERE name = 'deadlock_timeout'"
        )
