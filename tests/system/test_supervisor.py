"""How `meldhouse serve` starts, stops and keeps its children."""

import errno
import os
import signal
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from tests.processes import environment, eventually, ok, run, running_server
from tests.system.playing import ONE_DEAL, bot_game, friendly_game, move, play_out

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("supervised"), first_start=True) as server:
        yield server


@pytest.fixture
def served(own_server):
    return own_server if own_server.running else own_server.start()


def family(server):
    """Return the living members of the server's process group."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,pgid=,stat="], text=True)
    rows = (line.split() for line in table.splitlines())
    return {
        int(pid) for pid, group, state in rows if int(group) == server.child.pid and state[0] != "Z"
    }


def is_refused(port):
    with socket.socket() as link:
        return link.connect_ex(("127.0.0.1", port)) == errno.ECONNREFUSED


def test_it_prints_its_address_and_a_curl_line_that_works(served):
    (line,) = {line.strip() for line in served.log.splitlines() if "curl" in line}
    assert f"ready at {served.url}" in served.log
    assert '"token"' in subprocess.run(line, shell=True, capture_output=True, text=True).stdout


def test_the_secret_key_is_private_and_lasts(served):
    file = served.data / "secret-key"
    shown = served.python("from django.conf import settings; print(settings.SECRET_KEY)")
    assert shown.strip() == file.read_text()
    assert len(file.read_text()) >= 50
    assert file.stat().st_mode & 0o077 == served.data.stat().st_mode & 0o077 == 0


def test_a_second_server_on_the_same_folder_is_refused(served):
    second = run("serve", "--port", 0, "--data", served.data, env=environment())
    assert second.returncode == 1
    assert second.stderr.startswith("meldhouse: Another server is using")
    assert second.stderr.count("\n") == 1


def test_idle_workers_leave_and_work_whose_message_was_lost_brings_one_back(served):
    ada = served.guest()
    eventually(lambda: len(family(served)) == 2, pause=0.2)
    assert served.answers()
    assert "ended" not in served.log

    with closing(sqlite3.connect(served.data / "meldhouse.sqlite3", timeout=60)) as link, link:
        ok(ada.post("/matchmaking", {**ONE_DEAL, "bot": "easy", "bot_after_seconds": 600}))
        link.execute("UPDATE lobby_ticket SET bot_at = created_at")
    game_id = eventually(lambda: ok(ada.get("/matchmaking"))["game"], pause=0.2)
    assert play_out(ada, game_id)["status"] == "finished"


def test_children_that_die_are_started_again(served):
    children = family(served) - {served.child.pid}
    for pid in children:
        with suppress(ProcessLookupError):  # a worker may just have left
            os.kill(pid, signal.SIGKILL)

    eventually(lambda: not family(served) & children)
    eventually(served.answers)
    ada = served.guest()
    assert play_out(ada, bot_game(ada)["id"])["status"] == "finished"


@pytest.mark.parametrize("how", ["SIGTERM", "Ctrl-C", "SIGKILL"])
def test_stopping_leaves_no_process_behind_and_the_same_cards(served, how):
    view, mover, other = friendly_game(served.guest("Ada"), served.guest("Ben"))
    view = move(mover, view)
    logged = len(served.log)
    with ThreadPoolExecutor() as threads:
        threads.submit(other.get, f"/games/{view['id']}/events?after={view['version']}&wait=60")
        served.answers()
        if how == "Ctrl-C":
            os.killpg(served.child.pid, signal.SIGINT)
        else:
            served.child.send_signal(signal.Signals[how])
        assert served.child.wait(20) == (-signal.SIGKILL if how == "SIGKILL" else 0)
        eventually(lambda: not family(served), 20)
    assert served.log[logged:] == ""
    # A process counts as dead once its first thread is, and its last thread closes the socket.
    eventually(lambda: is_refused(served.port), 20)

    served.start()

    again = ok(mover.get(f"/games/{view['id']}"))
    assert [again[part] for part in ("you", "table")] == [view[part] for part in ("you", "table")]


def test_freezing_stops_every_clock_until_it_is_undone(served):
    assert "frozen" in served.run("freeze")
    try:
        clock = {"turn_seconds": 5, "on_timeout": "forfeit"}
        view, mover, _ = friendly_game(served.guest("Ada"), served.guest("Ben"), clock=clock)
        path = f"/games/{view['id']}"
        assert ok(mover.get(f"{path}/events?after={view['version']}&wait=9"))["results"] == []
        assert ok(mover.get(path))["turn"]["paused"] == "frozen"
    finally:
        served.run("unfreeze")
    eventually(lambda: ok(mover.get(path))["status"] == "finished", pause=0.5)
