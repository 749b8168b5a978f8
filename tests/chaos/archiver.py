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
_COPIES = "SELECT count(*), count(DISTINCT archive) FROM games_game WHERE creator_id = '{}'"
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

    def answers():
        return [
            reader.get(f"/games/{game_id}{part}").content for part in ("", "/events", "/record")
        ]

    own = reader.player["id"]
    events, said, cut_short = events_of(game_id), answers(), 0
    ((copies, _),) = rows(_COPIES.format(own))
    log = server.log_file.with_name("archiver.log")
    archiver = Process([*MELDHOUSE, *_COMMAND], env=server.env, log_file=log)
    for _ in range(kills):
        before = rows(_ARCHIVED)
        archiver.start()
        try:
            eventually(lambda before=before: rows(_ARCHIVED) != before or not archiver.running)
            until = time.monotonic() + rng.uniform(0, LONGEST_LIFE_SECONDS)
            while time.monotonic() < until:
                for (each,) in rows(_NEXT.format(own)):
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
    unfinished = rows(_LEFT) + rows(_NEXT.format(own))
    yield from (f"Game {each} was not archived." for (each,) in unfinished)
    # So what holds for the original holds for every copy.
    if rows(_COPIES.format(own)) != [(copies, 1)]:
        yield "Copies of one game are lost, or have different archives."
    if answers() != said:
        yield "The game's view, events or record have changed."
