"""Kills `archive_games` again and again, and reads the very games that it is working on."""

import time
from contextlib import closing

from tests.processes import MELDHOUSE, Process, eventually, ok

_ARCHIVED = "SELECT count(*) FROM games_game WHERE archive IS NOT NULL"
_NEXT = """SELECT id FROM games_game WHERE archive IS NULL AND creator_id = '{}'
    ORDER BY ended_at LIMIT 1"""
# A game has its archive, or else its snapshot and its steps.
_TORN = """SELECT id FROM games_game game WHERE status = 'finished' AND (
    (archive IS NULL) <> (snapshot <> '')
    OR (archive IS NULL) <> EXISTS (SELECT 1 FROM games_step WHERE game_id = game.id))"""
_LEFT = "SELECT id FROM games_game WHERE kept_as_rows <> ''"
_COMMAND = ("manage", "archive_games", "--days", "0")
LONGEST_LIFE_SECONDS = 0.1


def breaches_under_kills(server, connect, reader, *, game_id, kills, rng):
    """Yield what went wrong. All of the reader's games are copies of `game_id`, which they made."""

    def rows(query):
        with closing(connect()) as link:
            return link.execute(query).fetchall()

    def events_of(each):
        return ok(reader.get(f"/games/{each}/events"))["results"]

    events, exported, cut_short = events_of(game_id), ok(reader.get("/me/export"))["games"], 0
    log = server.log_file.with_name("archiver.log")
    archiver = Process([*MELDHOUSE, *_COMMAND], env=server.env, log_file=log)
    for _ in range(kills):
        before = rows(_ARCHIVED)
        archiver.start()
        try:
            eventually(lambda before=before: rows(_ARCHIVED) != before or not archiver.running)
            until = time.monotonic() + rng.uniform(0, LONGEST_LIFE_SECONDS)
            while time.monotonic() < until:
                for (each,) in rows(_NEXT.format(reader.player["id"])):
                    if events_of(each) != events:
                        yield f"Game {each} was read in part."
        finally:
            cut_short += archiver.kill() != 0
        yield from (f"Game {each} is half archived." for (each,) in rows(_TORN))
    server.run(*_COMMAND)
    if not cut_short:
        yield "The archiver was never killed at its work."
    if "Traceback" in archiver.log:
        yield f"The archiver failed: {archiver.log[-2000:]}"
    unfinished = rows(_LEFT) + rows(_NEXT.format(reader.player["id"]))
    yield from (f"Game {each} was not archived." for (each,) in unfinished)
    if ok(reader.get("/me/export"))["games"] != exported:
        yield "The views and records in the export have changed."
