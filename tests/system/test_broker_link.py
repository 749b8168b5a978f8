"""Every process finds RabbitMQ again after its connections were cut."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

import pytest

from tests.processes import BROKER_URLS, eventually, ok, running_server
from tests.system.playing import bot_game, friendly_game, move, my_turn

pytestmark = pytest.mark.slow

BROKER = urlsplit(BROKER_URLS["rabbitmq"])


class Relay(ThreadingTCPServer):
    """Stands between the server and the broker, which is not this test's to stop."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Forward)
        self.cut = threading.Event()
        account = BROKER.netloc.rpartition("@")[0]
        self.url = BROKER._replace(netloc=f"{account}@127.0.0.1:{self.server_address[1]}").geturl()


class _Forward(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection((BROKER.hostname, BROKER.port)) as broker:
            other_end = {self.request: broker, broker: self.request}
            while not self.server.cut.is_set():
                for end in select.select(other_end, [], [], 0.1)[0]:
                    if not (chunk := end.recv(65536)):
                        return
                    other_end[end].sendall(chunk)


def test_bots_and_clocks_go_on_once_rabbitmq_is_back(tmp_path):
    with Relay() as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        with running_server(tmp_path, "rabbitmq", CELERY_BROKER_URL=relay.url) as server:
            ada, ben = server.guest("Ada"), server.guest("Ben")
            view = my_turn(ada, bot_game(ada)["id"])
            view = my_turn(ada, move(ada, view)["id"])

            relay.cut.set()
            eventually(lambda: not server.answers())
            while view["status"] == "active" and view["you"]["legal"]:
                view = move(ada, view)
            timed = friendly_game(ada, ben, clock={"turn_seconds": 5, "on_timeout": "forfeit"})[0]
            relay.cut.clear()

            my_turn(ada, view["id"])
            eventually(
                lambda: ok(ada.get(f"/games/{timed['id']}"))["status"] == "finished", pause=0.3
            )
        relay.shutdown()
