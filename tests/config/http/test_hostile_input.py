"""Hostile input against a real server, under a cap on its memory and on each answer's time."""

import socket
import subprocess
from contextlib import suppress

import pytest

from tests.processes import MELDHOUSE, Listening, environment, eventually, migrated_folder, ok

pytestmark = pytest.mark.slow

MEMORY_CAP_KB = 40_000  # of growth
TIME_CAP_SECONDS = 10
FLOOD_PIECES = 1600  # of 64 KiB

BODIES = [
    b" " * 5_000_000,
    b'{"text": ' + b"[" * 60_000,
    b'{"text": ' + b'{"a":' * 10_000 + b"1" + b"}" * 10_001,
    b'{"text": "\xc3\x28"}',
    b'{"text": "dr\x00aw"}',
    b'{"text": "dr\\u0000aw"}',
    b'{"expected_version": ' + b"9" * 60_000 + b"}",
    b'{"expected_version": 1e' + b"9" * 60_000 + b"}",
    b'{"text": "take ' + b"9" * 3_000 + b'"}',
    b'{"text": "' + b"draw;" * 12_000 + b'"}',
    b'{"variant": "gin", "cards": [' + b'"As",' * 12_000 + b'"As"]}',
    b"{" + b",".join(b'"k%d":0' % number for number in range(6_000)) + b"}",
]


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    env = environment(MELDHOUSE_DATA=migrated_folder(folder / "data"), MELDHOUSE_RATE_LIMITS="off")
    process = Listening([*MELDHOUSE, "api"], env=env, log_file=folder / "log").start()
    try:
        eventually(lambda: process.answers("/api/v1/variants"))
        yield process
    finally:
        process.http.close()
        process.stop()


def memory_kb(process):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.child.pid)]))


def test_hostile_bodies_get_a_quick_4xx_with_a_code(api):
    ada = api.guest()
    game = ok(ada.post("/games", {"variant": "rummy", "bots": ["easy"], "setup": {"first": 0}}))
    path = f"/games/{game['id']}"
    headers = {"authorization": f"Bearer {ada.token}", "idempotency-key": "k"}
    before = memory_kb(api)
    for route in ("/games", f"{path}/moves", f"{path}/messages", "/hands/check", "/reports"):
        for body in BODIES:
            answer = api.http.post(
                f"/api/v1{route}", content=body, headers=headers, timeout=TIME_CAP_SECONDS
            )
            assert 400 <= answer.status_code < 500, (route, body[:40])
            assert answer.json()["code"]
    assert memory_kb(api) - before < MEMORY_CAP_KB
    assert ok(ada.get(path))["version"] == game["version"]


@pytest.mark.parametrize(
    "start",
    [
        b"GET /",
        b"GET / HTTP/1.1\r\nHost: localhost\r\nPadding: ",
        b"POST / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nTrailer: ",
    ],
    ids=["url", "header", "trailer"],
)
def test_a_request_that_never_ends_is_cut_off(api, start):
    sent = 0
    link = socket.create_connection(("127.0.0.1", api.port), timeout=TIME_CAP_SECONDS)
    with link, suppress(ConnectionError):
        link.sendall(start)
        for sent in range(1, FLOOD_PIECES + 1):  # noqa: B007 - how far it got is the result
            link.sendall(b"a" * 65_536)
    assert sent < FLOOD_PIECES
    assert api.answers("/healthz")
