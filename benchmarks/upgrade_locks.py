"""Migrates a large PostgreSQL database of release 1.0.0, while a prober reads and writes it.

The database is many copies of the one that the tests keep. Each size is migrated by Meldhouse's
command and by Django's own, and a small one also with the backfills that Meldhouse's replace.
"""

import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event
from urllib.parse import urlsplit

import psycopg

from benchmarks.service.report import report
from tests.compatibility.upgrade import stored, watching
from tests.compatibility.upgrade.schemas import schema_of
from tests.compatibility.upgrade.site import new_site
from tests.processes import CHECKOUT, POSTGRES_URL, own_database

# Of the steps, a migration reads only these.
STEPS = """
    move IN ('resign', 'forfeit') OR game_id IN (SELECT id FROM games_game WHERE variant = 'indian')
"""
COPIED = {
    "games_step": STEPS,
    "http_rememberedanswer": "id % 4 = 0",
} | dict.fromkeys(
    [
        *("games_game", "games_seat", "chat_message", "notifications_notice", "players_player"),
        *("players_token", "ratings_rating", "reviews_review", "sanctions_sanction"),
    ],
    "true",
)
NOTICES_A_COPY = 8
MOST_UNBATCHED = 50_000
UNIQUE = ("id", "owner", "digest", "username", "name_key")
BACKFILLED = """
    SELECT md5(string_agg(md5(row), '' ORDER BY md5(row))) FROM (
        SELECT concat(id, snapshot, scoresheet, aborted) FROM games_game
        UNION ALL SELECT concat(id, text) FROM notifications_notice
        UNION ALL SELECT concat(id, body) FROM http_rememberedanswer
        UNION ALL SELECT concat(id, lift_reason) FROM sanctions_sanction
        UNION ALL SELECT concat(entry_id, player_id, name) FROM moderation_loggedname
        UNION ALL SELECT player_id FROM accounts_departure
    ) AS rows (row)
"""


def copy_of(table, column):
    """Return SQL for a column's value in copy `k`."""
    if column == "join_code":
        return "lpad(to_hex(row_number() OVER ()), 8, '0')"
    if (table, column) == ("notifications_notice", "id"):
        return "left(md5(id || k || ' ' || twin), 20)"
    is_id = column in UNIQUE or column.endswith("_id")
    return f"left(md5({column} || k), 20)" if is_id else f'"{column}"'


def enlarge(url, games):
    with psycopg.connect(url, autocommit=True) as sql:
        with suppress(psycopg.errors.InsufficientPrivilege):
            sql.execute("SET session_replication_role = replica")  # skips the foreign keys' checks
        copies = games // sql.execute("SELECT count(*) FROM games_game").fetchone()[0]
        for table, chosen in COPIED.items():
            named = "SELECT column_name FROM information_schema.columns WHERE table_name = %s"
            columns = [name for (name,) in sql.execute(f"{named} AND is_identity = 'NO'", [table])]
            twins = NOTICES_A_COPY if table == "notifications_notice" else 1
            sql.execute(
                f"""INSERT INTO {table} ({", ".join(f'"{name}"' for name in columns)})
                SELECT {", ".join(copy_of(table, name) for name in columns)} FROM {table},
                generate_series(2, {copies}) AS k, generate_series(1, {twins}) AS twin
                WHERE {chosen}"""
            )
        sql.execute("ANALYZE")
        counts = (sql.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in COPIED)
        print(", ".join(f"{n:,} {table}" for n, table in zip(counts, COPIED, strict=True)))


def longest_wait(url, table, over):
    """Read a row and write it back, ten times a second."""
    key, longest = "game_id" if table == "games_step" else "id", 0
    column = {"games_step": "seq", "http_rememberedanswer": "status"}.get(table, key)
    with psycopg.connect(url, prepare_threshold=None) as sql:
        (first,) = sql.execute(f"SELECT min({key}) FROM {table}").fetchone()
        sql.rollback()
        while not over.wait(0.1):
            began = time.monotonic()
            sql.execute(f"SELECT FROM {table} WHERE {key} = %s", [first])
            sql.execute(f"UPDATE {table} SET {column} = {column} WHERE {key} = %s", [first])
            sql.rollback()
            longest = max(longest, time.monotonic() - began)
    return longest, table


def migrate(site, fresh, label, *flags):
    """Migrate a copy. Return the longest wait, the seconds in all, and a digest of the rows."""
    source, over = urlsplit(site.env["DATABASE_URL"]).path[1:], Event()
    with own_database() as url, ThreadPoolExecutor(len(COPIED)) as probers:
        with psycopg.connect(POSTGRES_URL, autocommit=True) as sql:
            sql.execute(f"DROP DATABASE {(name := urlsplit(url).path[1:])}")
            sql.execute(f"CREATE DATABASE {name} TEMPLATE {source}")
        waits = [probers.submit(longest_wait, url, table, over) for table in COPIED]
        began = time.monotonic()
        try:
            command = [sys.executable, "-m", watching.__name__, *flags]
            env = site.env | {"DATABASE_URL": url}
            done = subprocess.run(command, env=env, cwd=CHECKOUT, capture_output=True, text=True)
        finally:
            over.set()
        seconds = time.monotonic() - began
        assert done.returncode == 0, done.stderr
        wait, table = max(each.result() for each in waits)
        read = sum(watching.rows_read(done.stdout).values())
        print(
            f"  {label:34}{seconds:7.1f} s in all, longest wait {wait:5.2f} s ({table}),"
            f" {read:,} rows read under a lock",
            flush=True,
        )
        assert "--unbatched" in flags or schema_of(url) == fresh
        with psycopg.connect(url) as sql:
            return wait, seconds, sql.execute(BACKFILLED).fetchone()


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="*", default=[30_000, 200_000])
    sizes = parser.parse_args().games
    with own_database(migrated=True) as url:
        fresh = schema_of(url)
    for games in sizes:
        with tempfile.TemporaryDirectory() as folder, new_site(Path(folder), "redis") as site:
            stored.load(site, stored.FILES["redis"])
            enlarge(site.env["DATABASE_URL"], games)
            wait, seconds, rows = migrate(site, fresh, "Meldhouse")
            others = {"Django's command": ["--plain"]}
            if games <= MOST_UNBATCHED:
                others["Django's command, a row at a time"] = ["--plain", "--unbatched"]
            for label, flags in others.items():
                their_wait, their_seconds, their_rows = migrate(site, fresh, label, *flags)
                assert rows == their_rows
                report("    Meldhouse's longest wait against that", wait / their_wait)
                report("    Meldhouse's time against that", seconds / their_seconds)


if __name__ == "__main__":
    main()
