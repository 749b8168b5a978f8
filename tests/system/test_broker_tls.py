"""Every kind of process verifies a TLS broker's certificate and name."""

import ssl
from contextlib import contextmanager

import pytest

from tests.processes import (
    BROKER_URLS,
    MELDHOUSE,
    Listening,
    Process,
    environment,
    eventually,
    migrated_folder,
    run,
    running_server,
)
from tests.system.playing import bot_game, my_turn
from tests.system.relay import running_relay
from tests.system.tls import make_certificate

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("broker", BROKER_URLS)]


@contextmanager
def behind_tls(broker, folder, host="localhost"):
    """Yield a relay to the broker, and the variables with which it is reached and trusted."""
    authority = make_certificate(folder / "tls", host)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "tls/certificate.pem", folder / "tls/key.pem")
    with running_relay(BROKER_URLS[broker], tls) as relay:
        yield relay, {"CELERY_BROKER_URL": relay.url, "MELDHOUSE_BROKER_CA_FILE": authority}


def test_a_server_runs_on_a_broker_with_a_private_authority(broker, tmp_path):
    with (
        behind_tls(broker, tmp_path) as (relay, variables),
        running_server(tmp_path, broker, **variables) as server,
    ):
        ada = server.guest()
        game = bot_game(ada, setup={"first": 1})
        assert my_turn(ada, game["id"])["version"] > game["version"]
        assert relay.accepted > 0
        assert relay.refused == 0


@pytest.mark.parametrize("fault", ["no authority", "another authority", "another name"])
def test_a_broker_that_is_not_the_one_named_is_refused_at_start(broker, tmp_path, fault):
    host = "broker.example.org" if fault == "another name" else "localhost"
    with behind_tls(broker, tmp_path, host) as (relay, variables):
        if fault == "no authority":
            del variables["MELDHOUSE_BROKER_CA_FILE"]
        elif fault == "another authority":
            variables["MELDHOUSE_BROKER_CA_FILE"] = make_certificate(tmp_path / "other")
        done = run("serve", "--port", 0, "--data", tmp_path, env=environment(**variables))
    assert (done.returncode, relay.accepted) == (1, 0)
    assert "certificate verify failed" in done.stderr
    assert ("mismatch" in done.stderr) == (fault == "another name")


@pytest.mark.parametrize("command", ["api", "worker", "beat"])
def test_no_process_talks_to_a_broker_of_another_name(broker, tmp_path, command):
    with behind_tls(broker, tmp_path, "broker.example.org") as (relay, variables):
        env = environment(MELDHOUSE_DATA=migrated_folder(tmp_path / "data"), **variables)
        kind = Listening if command == "api" else Process
        process = kind([*MELDHOUSE, command], env=env, log_file=tmp_path / "log").start()
        try:
            if command == "api":
                eventually(lambda: process.answers("/healthz"))
                bot_game(process.guest(), setup={"first": 1})
            eventually(lambda: relay.refused or relay.accepted)
            if command == "api":
                faults = process.http.get("/readyz").json()["errors"]
                assert "broker" in [fault["field"] for fault in faults]
        finally:
            process.kill()
    assert relay.accepted == 0
