"""Faults that must cost no player time. Each strikes a server of its own, amid 5-second games."""

import socket
import sqlite3
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from random import Random

import psycopg

from benchmarks.service.filling import copy_rows
from config.settings.data_folder import DATABASE_FILE
from tests.chaos.archiver import breaches_under_kills
from tests.chaos.clients import Ledger, Player
from tests.chaos.machine import DAY, WallClock, filled, own_disk
from tests.chaos.services import own_postgres, own_redis
from tests.chaos.tables import FIVE_SECONDS, Table
from tests.processes import eventually, ok, running_server
from tests.system.playing import friendly_game, move

STACKS = ("embedded", "postgres")
THINKING_SECONDS = 0.3
# Views round, and guess at the second since the last heartbeat.
SLACK_SECONDS = 4


@dataclass(frozen=True)
class Size:
    tables: int
    seconds_watched: int
    clock_errors: tuple
    games_exported: int
    archivers_killed: int


FULL = Size(10, 12, (-4 * DAY, 0, 4 * DAY, 0, -8, 0), games_exported=2000, archivers_killed=20)
SMALL = Size(2, 2, (-4 * DAY, 4 * DAY), games_exported=100, archivers_killed=1)


@dataclass
class Outcome:
    """What went wrong, and the seconds that moves took before the fault and from then on."""

    breaches: list = field(default_factory=list)
    usual: list = field(default_factory=list)
    troubled: list = field(default_factory=list)


def step_the_clock(folder, stack, size):
    """Each step is taken across a restart. If the last is wrong, it is put right in play."""
    clock = WallClock(folder / "clock")
    with _server(folder, stack, **clock.variables) as server, _in_play(server, size) as outcome:
        for wrong_by in size.clock_errors:
            server.stop()
            clock.set(wrong_by)
            server.start()
            time.sleep(size.seconds_watched / 4)
        clock.set(0)
        time.sleep(size.seconds_watched / 4)
    return outcome


def fill_the_disk(folder, stack, size):
    """The disk holds the database, and the embedded broker's queues."""
    with (
        own_disk(160) as disk,
        _server(folder, stack, disk, MELDHOUSE_DATA=disk / "data") as server,
        _in_play(server, size) as outcome,
    ):
        with filled(disk) as fill:

            def is_refused():
                fill()
                return server.anyone.post("/guests", {"name": "Late"}).status_code == 503

            eventually(is_refused, what="a write to fail", pause=0)
            eventually(lambda: fill() or not server.answers(), what="/readyz to notice")
            for _ in range(70):  # longer than a turn
                fill()
                time.sleep(0.1)
            if "database" not in server.http.get("/readyz").json().get("detail", ""):
                outcome.breaches.append("/readyz did not name the database.")
        eventually(server.answers, what="/readyz to recover")
        time.sleep(size.seconds_watched)
        if not any(words in server.log for words in ("disk is full", "No space left")):
            outcome.breaches.append("The log does not name the cause.")
        drafts = list(disk.glob("data/queues/*/.*"))
        time.sleep(1)
        outcome.breaches += [f"{draft} was left behind." for draft in drafts if draft.exists()]
    return outcome


def abandon_exports(folder, stack, size):
    """Of eight players who export, four hang up, and four stay on the line but read no more."""
    with _server(folder, stack) as server:
        veterans = [server.guest(f"Veteran {letter}") for letter in "ABCDEFGH"]
        for pair in zip(veterans[::2], veterans[1::2], strict=True):
            _copy_game(server, _finished_game(*pair), size.games_exported - 1)
        with _in_play(server, size) as outcome, ExitStack() as owned:
            links = [owned.enter_context(_ask_for_export(server, each)) for each in veterans]
            time.sleep(size.seconds_watched / 4)
            for link in links[::2]:
                link.close()
            time.sleep(size.seconds_watched * 3 / 4)
            answers = {link.recv(12) for link in links[1::2]}
            if answers != {b"HTTP/1.1 200"}:
                outcome.breaches.append(f"The exports were answered with {answers}.")
    return outcome


def kill_the_archiver(folder, stack, size):
    """It is killed at random moments of a backlog, and also takes the games that end meanwhile."""
    with _server(folder, stack) as server:
        host = server.guest("Veteran")
        game_id = _finished_game(host, server.guest("Rival"))
        _copy_game(server, game_id, 100 * (size.archivers_killed + 2))
        with _in_play(server, size) as outcome:
            outcome.breaches += breaches_under_kills(
                server,
                lambda: _connect(server),
                host,
                game_id=game_id,
                kills=size.archivers_killed,
                rng=Random(1),
            )
    return outcome


TRIALS = (step_the_clock, fill_the_disk, abandon_exports, kill_the_archiver)


@contextmanager
def _server(folder, stack, disk=None, **variables):
    with ExitStack() as owned:
        if stack == "postgres":
            variables["DATABASE_URL"] = owned.enter_context(own_postgres(folder, disk)).url
            variables["CELERY_BROKER_URL"] = owned.enter_context(own_redis(folder)).url
        yield owned.enter_context(running_server(folder, **variables))


@contextmanager
def _in_play(server, size):
    """Keep games going through the block, in which a timeout would forfeit."""
    ledger, outcome, started = Ledger(), Outcome(), time.monotonic()
    players = [Player([server.port], ledger, name) for name in ("north", "east", "south", "west")]
    slow, watcher, _ = friendly_game(server.guest(), server.guest(), clock={"turn_seconds": 3600})
    tables = [Table(players, ledger, Random(seed), THINKING_SECONDS) for seed in range(size.tables)]
    threads = [threading.Thread(target=table.hurry) for table in tables]
    for thread in threads:
        thread.start()
    try:
        time.sleep(size.seconds_watched)
        before = len(ledger.move_seconds)
        yield outcome
        so_far = len(ledger.move_seconds)
        eventually(
            lambda: ledger.complaints or len(ledger.move_seconds) > so_far,
            what="a move to be answered after the fault",
        )
        outcome.usual, outcome.troubled = ledger.move_seconds[:before], ledger.move_seconds[before:]
        outcome.breaches += ledger.complaints
    finally:
        ledger.closed.set()
        for thread in threads:
            thread.join()
    charged = 3600 - ok(watcher.get(f"/games/{slow['id']}"))["turn"]["seconds_left"]
    if not 0 <= charged <= time.monotonic() - started + SLACK_SECONDS:
        outcome.breaches.append(f"A clock was charged {charged} seconds.")
    check_timeouts_come(server)


def check_timeouts_come(api):
    started = time.monotonic()
    view, absent, _ = friendly_game(api.guest(), api.guest(), clock=FIVE_SECONDS)
    path = f"/games/{view['id']}"
    eventually(lambda: ok(absent.get(path))["ended"], what="a timeout", pause=0.2)
    assert time.monotonic() - started >= 5, "A timeout came early."


def _finished_game(host, friend):
    view, *players = friendly_game(host, friend)
    while view["status"] == "active":
        views = ((each, ok(each.get(f"/games/{view['id']}"))) for each in players)
        view = move(*next(pair for pair in views if pair[1]["you"]["legal"]))
    return view["id"]


def _connect(server):
    if url := server.env.get("DATABASE_URL"):
        return psycopg.connect(url)
    return sqlite3.connect(server.data / DATABASE_FILE, timeout=60)


def _copy_game(server, game_id, count):
    link = _connect(server)
    new_id, code = f"'{game_id[:14]}' || (100000 + n)", f"'{game_id[:3]}' || (10000 + n)"
    with closing(link), link:
        copy_rows(link, "games_game", f"id = '{game_id}'", count, id=new_id, join_code=code)
        copy_rows(link, "games_seat", f"game_id = '{game_id}'", count, id=None, game_id=new_id)
        copy_rows(link, "games_step", f"game_id = '{game_id}'", count, game_id=new_id)


def _ask_for_export(server, player):
    link = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {player.token}\r\n"
    link.sendall(f"GET /api/v1/me/export HTTP/1.1\r\n{head}\r\n".encode())
    return link
