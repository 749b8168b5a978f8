"""What feeds take on PostgreSQL, before and after packing, and the time to pack and to read them.

    python -m benchmarks.feed [--moves N]

The entries are made up: two-seat games of 120 moves, with a chat message in one turn of 50. A turn
is a draw and a discard, which make three events in one turn of five. Turns come from a player's
games in random order, which is the worst for packing. Feeds are packed every 1,000 entries, so that
the last chunk is rewritten as it is in use, and vacuumed after each fifth of them, as autovacuum
would.
"""

import os
from argparse import ArgumentParser
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import product
from random import Random
from time import process_time

import django
from django.db import connection

from config.http.values import ID_ALPHABET
from tests.processes import own_database

TURNS_A_GAME = 60
PACKED_EVERY = 1000
# Games at once, and in all.
PLAYERS = ((1, 1), (5, 50), (20, 200), (200, 400))

_SIZE = """
    WITH tables AS (
        SELECT unnest(ARRAY[oid, reltoastrelid]) AS oid FROM pg_class WHERE relname = %(table)s
    )
    SELECT sum(pg_relation_size(oid) + pg_indexes_size(oid)) FROM tables
"""


def new_id(rng):
    return "".join(rng.choices(ID_ALPHABET, k=20))


def entries(rng, at_once, in_all):
    """Yield one feed's entries, as cursor, size, game, seq and news."""
    running, cursor, second = [], 0, 0
    while running or in_all:
        if in_all and len(running) < at_once:
            running.append([new_id(rng), 6, TURNS_A_GAME])
            in_all, cursor = in_all - 1, cursor + 6
            yield cursor, 6, running[-1][0], 6, ""
            continue
        game = rng.choice(running)
        for size in (1, 2 if rng.random() < 0.2 else 1):
            cursor, game[1] = cursor + size, game[1] + size
            yield cursor, size, game[0], game[1], ""
        second += rng.randrange(3600)
        if rng.random() < 0.02:
            cursor += 1
            at = (datetime(2027, 1, 1, tzinfo=UTC) + timedelta(seconds=second)).isoformat()[:19]
            yield cursor, 1, game[0], None, f'{{"type":"message","seat":{second % 2},"at":"{at}Z"}}'
        game[2] -= 1
        if not game[2]:
            running.remove(game)


def store(cursor, table, rows):
    with cursor.copy(
        f"COPY {table} (player_id, cursor, size, game_id, seq, news) FROM STDIN"
    ) as to:
        for row in rows:
            to.write_row(row)


def size_of(cursor, table):
    """Leave out the maps of free space and visibility, whose least size would swamp a small run."""
    cursor.execute(_SIZE, {"table": table})
    return int(cursor.fetchone()[0])


def measure(cursor, at_once, in_all, moves):
    from games.feed import packing, reading  # noqa: PLC0415 - its models need Django set up

    rng, own_moves = Random(at_once), 2 * TURNS_A_GAME * in_all
    feeds = [
        (new_id(rng), list(entries(rng, at_once, in_all))) for _ in range(-(-moves // own_moves))
    ]
    cursor.execute("TRUNCATE feed_entry, feed_chunk, unpacked")
    seconds, starts = 0.0, range(0, max(len(own) for _, own in feeds), PACKED_EVERY)
    for start, fifth in product(starts, range(5)):
        rows = [
            (key, *row) for key, own in feeds[fifth::5] for row in own[start : start + PACKED_EVERY]
        ]
        for table in ("feed_entry", "unpacked"):
            store(cursor, table, rows)
        began = process_time()
        packing.pack_all()
        seconds += process_time() - began
        cursor.execute("VACUUM feed_entry, feed_chunk")
    packed = size_of(cursor, "feed_chunk")
    player_id, own = feeds[0]
    began = process_time()
    for _ in range(50):
        runs = reading.runs_after(player_id, after=rng.randrange(own[-1][0]), limit=200)
        assert runs
    page = (process_time() - began) / 50
    # Each move is in two feeds.
    moves = own_moves * len(feeds) / 2
    print(
        f"{at_once:3} at once, {in_all:3} in all, {len(feeds):4} feeds:"
        f" {size_of(cursor, 'unpacked') / moves:4.0f} bytes a move as entries,"
        f" {packed / moves:5.2f} packed, {packed / len(feeds) / in_all:4.0f} a player and game;"
        f" {1e6 * seconds / sum(len(own) for _, own in feeds):3.0f} µs to pack an entry,"
        f" {1e3 * page:3.1f} ms to find a page",
        flush=True,
    )


def main():
    parser = ArgumentParser(prog="python -m benchmarks.feed", description=__doc__)
    parser.add_argument("--moves", type=int, default=600_000, help="in the feeds of each kind")
    moves = parser.parse_args().moves
    if moves < 1:
        parser.error("--moves must be 1 or more.")
    with own_database(migrated=True) as url:
        os.environ |= {"DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "tests.settings"}
        django.setup()
        with closing(connection), connection.cursor() as cursor:
            # Copies have no foreign keys, so the games and players need not exist.
            cursor.execute("CREATE TABLE unpacked (LIKE feed_entry INCLUDING ALL)")
            cursor.execute("DROP TABLE feed_entry")
            cursor.execute("CREATE TABLE feed_entry (LIKE unpacked INCLUDING ALL)")
            for at_once, in_all in PLAYERS:
                measure(cursor, at_once, in_all, moves)


if __name__ == "__main__":
    main()
