"""The manual's ways to back up, restore and move a server, with games that then play on."""

import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import engine
from tests.chaos.services import program
from tests.processes import Remote, ok, own_database, run, running_server
from tests.system.playing import bot_game, bot_game_at_my_turn, move, play_out

pytestmark = pytest.mark.slow


def players_in_mid_game(server):
    players = [server.guest(name) for name in ("Ada", "Ben")]
    for player in players:
        move(player, bot_game_at_my_turn(player, variant="rummy"))
    return players


@contextmanager
def under_load(server):
    """Yield players who each have a game waiting, and keep playing others meanwhile."""
    players = players_in_mid_game(server)
    enough = threading.Event()

    def keep_playing(player):
        while not enough.is_set():
            play_out(player, bot_game(player)["id"])

    with ThreadPoolExecutor() as threads:
        loads = [threads.submit(keep_playing, player) for player in players]
        try:
            play_out(players[0], bot_game(players[0])["id"])
            yield players
        finally:
            enough.set()
        for load in loads:
            load.result()


def check_games_play_on(server, players):
    finished = 0
    for player in (Remote(server.http, each.token) for each in players):
        for game in ok(player.get("/games?status=active"))["results"]:
            play_out(player, game["id"])
            engine.verify_record(player.get(f"/games/{game['id']}/record").content)
            finished += 1
    assert finished >= len(players)


def test_a_dump_of_postgres_taken_under_load_restores(postgres_server, tmp_path):
    dump = tmp_path / "meldhouse.dump"
    with under_load(postgres_server) as players:
        source = postgres_server.env["DATABASE_URL"]
        subprocess.run([program("pg_dump"), "--format=custom", "-f", dump, source], check=True)

    with own_database() as url:
        subprocess.run([program("pg_restore"), "--no-owner", "-1", "-d", url, dump], check=True)
        with running_server(tmp_path, "redis", DATABASE_URL=url) as restored:
            check_games_play_on(restored, players)


def test_a_copy_of_the_embedded_database_taken_under_load_restores(server, tmp_path):
    (tmp_path / "data").mkdir()
    with under_load(server) as players:
        copy = f"VACUUM INTO '{tmp_path}/data/meldhouse.sqlite3'"
        subprocess.run([program("sqlite3"), server.data / "meldhouse.sqlite3", copy], check=True)

    with running_server(tmp_path) as restored:
        check_games_play_on(restored, players)


def test_a_data_folder_moves_to_postgres_row_for_row(tmp_path):
    with own_database() as url:
        with running_server(tmp_path, MELDHOUSE_PRIVATE_NETWORKS="127.0.0.1/32") as embedded:
            players = players_in_mid_game(embedded)
            play_out(players[0], bot_game(players[0])["id"])
            ok(embedded.sign_up("dee").post("/me/webhooks", {"url": f"{embedded.url}/healthz"}))
            feed = ok(players[0].get("/me/events?limit=5"))["results"]
            moving = embedded.env | {"DATABASE_URL": url}
            assert "Another server is using" in run("move-to-postgres", env=moving).stderr

        embedded.python("from games.feed.packing import pack_all; pack_all()")
        assert "Copied" in embedded.run("move-to-postgres", DATABASE_URL=url)

        dump = ("manage", "dumpdata", "--all", "--format", "jsonl")
        here, there = embedded.run(*dump), embedded.run(*dump, DATABASE_URL=url)
        assert sorted(there.splitlines()) == sorted(here.splitlines())
        assert '"feed.chunk"' in there
        assert "has players already" in run("move-to-postgres", env=moving).stderr
        with running_server(tmp_path, "redis", DATABASE_URL=url) as moved:
            first = Remote(moved.http, players[0].token)
            assert ok(first.get("/me/events?limit=5"))["results"] == feed
            check_games_play_on(moved, players)
            ok(moved.anyone.post("/tokens", {"username": "dee", "password": "seven of hearts"}))
