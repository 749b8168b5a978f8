"""How large the database and its tables are, at a cost that does not grow with them."""

import logging
import threading
import time
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.db import connection, transaction

from config.http.database.failures import describe

logger = logging.getLogger(__name__)

# SQLite keeps no sizes, so its pages must be read. That gets a thousandth of the time at most.
REST_FACTOR = 1000
LEAST_REST_SECONDS = 600
WAIT_SECONDS = 0.5

# Until a table has been analysed it has no estimate, but its writes have been counted.
_POSTGRES_TABLES = """
    SELECT relname, pg_total_relation_size(oid),
        CASE WHEN reltuples > 0 THEN reltuples::bigint ELSE pg_stat_get_live_tuples(oid) END
    FROM pg_class WHERE relkind = 'r' AND relname = ANY(%s) AND pg_table_is_visible(oid)
"""
_SQLITE_TREE = """
    SELECT sum(pgsize), sum(CASE pagetype WHEN 'leaf' THEN ncell ELSE 0 END)
    FROM dbstat WHERE name = %s
"""


class Table(NamedTuple):
    """Its bytes include its indexes."""

    name: str
    size: int
    rows: int


class Sizes(NamedTuple):
    """`free` is the part of `size` that is empty, which PostgreSQL cannot tell cheaply."""

    size: int
    free: int | None
    tables: list[Table]


def read() -> Sizes:
    return _of_postgres() if connection.vendor == "postgresql" else _of_sqlite()


@transaction.atomic
def _of_postgres() -> Sizes:
    with connection.cursor() as cursor:
        # A table that is being rewritten is locked, and a scrape must not hold a thread meanwhile.
        cursor.execute(f"SET LOCAL lock_timeout = {int(1000 * WAIT_SECONDS)}")
        cursor.execute(_POSTGRES_TABLES, [connection.introspection.django_table_names()])
        tables = [*map(Table._make, cursor.fetchall())]
        cursor.execute("SELECT pg_database_size(current_database())")
        return Sizes(cursor.fetchone()[0], None, tables)


def _of_sqlite() -> Sizes:
    with connection.cursor() as cursor:
        page, pages, free = (
            cursor.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_size", "page_count", "freelist_count")
        )
    return Sizes(page * pages, page * free, survey.latest())


class Survey:
    """Reads SQLite's pages on a thread of its own, when it is asked and has rested enough."""

    def __init__(self) -> None:
        self._tables: list[Table] = []
        self._running = threading.Lock()
        self._next = float("-inf")

    def latest(self) -> list[Table]:
        if time.monotonic() >= self._next and self._running.acquire(blocking=False):
            thread = threading.Thread(target=self._run, name="sizes", daemon=True)
            thread.start()
            thread.join(WAIT_SECONDS)
        return self._tables

    def _run(self) -> None:
        began = time.monotonic()
        try:
            self._tables = [*map(_read_pages, connection.introspection.django_table_names(True))]
        except DatabaseError as error:  # as when SQLite was built without `dbstat`
            logger.warning("The tables could not be measured: %s", describe(error))
        finally:
            now = time.monotonic()
            self._next = now + max(LEAST_REST_SECONDS, REST_FACTOR * (now - began))
            self._running.release()
            connection.close()


def _read_pages(table: str) -> Table:
    size = rows = 0
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM sqlite_master WHERE tbl_name = %s AND rootpage", [table])
        for (tree,) in cursor.fetchall():
            cursor.execute(_SQLITE_TREE, [tree])
            tree_size, cells = cursor.fetchone()
            size, rows = size + tree_size, cells if tree == table else rows
    return Table(table, size, rows)


survey = Survey()
