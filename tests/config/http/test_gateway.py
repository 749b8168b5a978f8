"""What only a real server shows: waiting, and refusals before a request reaches Django."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.games.tables import STACKED
from tests.processes import ok, running_server

pytestmark = pytest.mark.slow


@pytest.fixture(params=["server", "postgres_server"])
def either_server(request):
    return request.getfixturevalue(request.param)


def stacked_game(server):
    ada, ben = server.guest("Ada"), server.guest("Ben")
    game = ok(ada.post("/games", {"variant": "rummy", "setup": STACKED}))
    view = ok(ben.post("/games/join", {"code": game["join_code"]}))
    return ada, ben, f"/games/{game['id']}", view["version"]


def test_more_long_polls_than_threads_wait_for_a_move_and_all_hear_it(either_server):
    ada, ben, path, version = stacked_game(either_server)
    cursor = ok(ben.get("/games"))["cursor"]
    routes = [f"{path}/events?after={version}&wait=50", f"/me/events?after={cursor}&wait=50"] * 15
    with ThreadPoolExecutor(len(routes)) as threads:
        polls = [threads.submit(ben.get, route) for route in routes]
        time.sleep(1.5)
        assert not any(poll.done() for poll in polls)
        ok(ada.post(f"{path}/moves", {"text": "draw"}))
        heard = [[event["type"] for event in ok(poll.result())["results"]] for poll in polls]
    assert heard == [["drew"]] * len(routes)


def test_a_long_poll_that_hears_nothing_ends_with_an_empty_list(server):
    ada, _, path, version = stacked_game(server)
    assert ok(ada.get(f"{path}/events?after={version}&wait=1")) == {"results": [], "next": None}


def test_a_player_may_hold_only_so_many_requests_open(tmp_path):
    limits = {"MELDHOUSE_RATE_LIMITS": "on", "MELDHOUSE_MAX_WAITING_PER_PLAYER": 2}
    with running_server(tmp_path, **limits) as server, ExitStack() as streams:
        ada, ben = server.guest("Ada"), server.guest("Ben")

        def open_stream(player):
            headers = {"authorization": f"Bearer {player.token}"}
            request = server.http.stream("GET", "/api/v1/me/stream", headers=headers)
            return streams.enter_context(request).status_code

        assert [open_stream(player) for player in (ada, ada, ada, ben)] == [200, 200, 429, 200]
        assert ada.get("/me/events?wait=5").json()["code"] == "rate_limited"


def first_line(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as link:
        link.sendall(request)
        return link.makefile().readline().strip()


def test_an_oversized_body_is_refused_before_it_is_sent(server):
    head = b"POST /api/v1/guests HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n"
    assert first_line(server, head).startswith("HTTP/1.1 413")


def test_an_oversized_body_of_unstated_length_is_refused_too(server):
    response = server.http.post("/api/v1/guests", content=iter([b" " * 40_000] * 2))
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_oversized_headers_are_refused(server):
    response = server.anyone.get("/variants", padding="x" * 20_000)
    assert (response.status_code, response.json()["code"]) == (431, "too_large")


@pytest.mark.parametrize(
    "target",
    [b"/api/v1/games/%ff%00", b"/api/v1/invites/%0a%fe", b"/api/v1/lobby?variant=%00%ff", b"//"],
)
def test_an_odd_url_is_a_client_error(server, target):
    request = (
        b"GET %s HTTP/1.1\r\nHost: localhost\r\nContent-Type: a/b;Charset=hex\r\n\r\n" % target
    )
    assert first_line(server, request).startswith("HTTP/1.1 4")


@pytest.mark.parametrize("header", ["accept", "content-type"])
def test_a_header_that_names_an_unknown_codec_is_read_without_it(server, header):
    ada, _, path, _ = stacked_game(server)
    assert ada.get(path, **{header: "text/plain; x*=bogus''%41"}).status_code == 200
