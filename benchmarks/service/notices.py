"""Moves whose players each have a device and a webhook, and the notices that follow.

A stand-in on loopback, in this process, is both the push service and the webhooks' server.
"""

import os
import tempfile
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from benchmarks.service.bare.sql import ROWS
from benchmarks.service.load import Table, bare_jobs, per_second, run_each
from benchmarks.service.report import compare
from benchmarks.service.rig import running_rig
from players.notifications.vapid import encode
from tests.players.notifications.servers import serving, write_certificate
from tests.processes import eventually, ok

ROUNDS = 5
SECONDS = 3
NOTICES = 512
RECEIVERS = 2

WAITING = """SELECT 1 FROM notifications_notice WHERE NOT addressed
    UNION ALL SELECT 1 FROM notifications_delivery WHERE due_at IS NOT NULL LIMIT 1"""
FORGET = "TRUNCATE notifications_delivery, notifications_notice"
SEND_AGAIN = """DELETE FROM notifications_delivery;
    UPDATE notifications_notice SET addressed = false, created_at = now()"""
DELIVERED = """SELECT count(*), extract(epoch FROM max(tried_at) - %s)::float
    FROM notifications_delivery WHERE status = 'delivered' AND attempts = 1"""
ANY_ADDRESSED = "SELECT clock_timestamp() FROM notifications_delivery LIMIT 1"


def reachable_player(api, url):
    player, key = api.guest(), ec.generate_private_key(ec.SECP256R1()).public_key()
    public = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = {"p256dh": encode(public), "auth": encode(os.urandom(16))}
    endpoint = f"{url}/push/{player.player['id']}"
    ok(player.post("/me/devices", {"channel": "web_push", "endpoint": endpoint, "keys": keys}))
    ok(player.post("/me/webhooks", {"url": f"{url}/hook"}))
    return player


def until_sent(rig):
    eventually(lambda: not rig.sql.execute(WAITING).fetchone(), 600, "the outbox", pause=0.2)


def moves_round(rig, tables, then=lambda rig: None):
    bare = per_second(rig.bares, bare_jobs(), SECONDS)
    moves = per_second(rig.apis, [table.move for table in tables], SECONDS)
    then(rig)
    return {"bare": bare, "moves": moves}


def notices_round(rig, stand_in):
    """Time a full outbox, from when the worker's next sweep finds it."""
    bare = per_second(rig.bares, bare_jobs(), SECONDS)
    stand_in.calls.clear()
    rig.sql.execute(SEND_AGAIN)
    (found_at,) = eventually(lambda: rig.sql.execute(ANY_ADDRESSED).fetchone(), pause=0.01)
    until_sent(rig)
    delivered, seconds = rig.sql.execute(DELIVERED, [found_at]).fetchone()
    assert delivered == len(stand_in.calls) == NOTICES * RECEIVERS
    return {"bare": bare, "notices": NOTICES / seconds}


def measure(rig, stand_in):
    api = rig.apis[0]
    pairs = [[reachable_player(api, stand_in.url) for _ in range(2)] for _ in range(ROWS)]
    tables = [Table(api, pairs[number % ROWS]) for number in range(NOTICES)]
    everyone = [table.move for table in tables]
    run_each(api, everyone, 2)  # past the offer
    rig.sql.execute(FORGET)

    busy = [Table(api, pair) for pair in pairs]
    _warm_up, *rounds = [moves_round(rig, busy) for _ in range(ROUNDS + 1)]
    compare(rounds, "Moves that leave notices, to bare", "moves", "bare")

    rig.sql.execute(FORGET)
    run_each(api, everyone, 2)  # a turn, and so one notice, in each game
    rig.start_worker("deliveries")
    until_sent(rig)
    rounds = [notices_round(rig, stand_in) for _ in range(ROUNDS)]
    compare(rounds, "Notices to a device and a webhook, to bare", "notices", "bare")

    rounds = [moves_round(rig, busy, then=until_sent) for _ in range(ROUNDS)]
    compare(rounds, "Moves while their notices are sent, to bare", "moves", "bare")


def main():
    with tempfile.TemporaryDirectory() as folder:
        certificate = write_certificate(Path(folder) / "stand-in.pem")
        trust = {"SSL_CERT_FILE": str(certificate), "MELDHOUSE_PRIVATE_NETWORKS": "127.0.0.1"}
        with (
            serving(certificate=certificate) as stand_in,
            running_rig(workers=("clocks", "bots"), **trust) as rig,
        ):
            measure(rig, stand_in)
