"""Scripted players. Like a phone on a bad line, they repeat a request until it is answered."""

import json
import random
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from uuid import uuid4

from tests.system.playing import choose

PATIENCE_SECONDS = 120
MOVES_BEFORE_RESIGNING = 60
SHARE_SENT_TWICE = 0.05


class Refused(Exception):
    """An answer that no fault excuses."""


@dataclass
class Ledger:
    """What the clients were told. Threads only append to it."""

    # By game, the seat and text of each move that was answered with a success.
    moves: dict = field(default_factory=dict)
    complaints: list = field(default_factory=list)
    retries: list = field(default_factory=list)
    closed: threading.Event = field(default_factory=threading.Event)


class Player:
    def __init__(self, ports, ledger, username):
        self.ports = ports
        self.ledger = ledger
        self.headers = {}
        account = self.ask("POST", "/players", {"username": username, "password": uuid4().hex})
        self.id = account["player"]["id"]
        self.token = account["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self.heard = []

    def _connect(self):
        return closing(HTTPConnection("127.0.0.1", random.choice(self.ports), timeout=40))

    def ask(self, method, path, body=None, key=None):
        headers = self.headers | {"Idempotency-Key": key or uuid4().hex}
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline and not self.ledger.closed.is_set():
            with suppress(OSError, HTTPException), self._connect() as link:
                link.request(method, f"/api/v1{path}", body and json.dumps(body), headers)
                response = link.getresponse()
                content = response.read()
                if response.status < 300:
                    return json.loads(content)
                if response.status != 503:
                    raise Refused(f"{method} {path} {body or ''} got {content.decode()}")
            self.ledger.retries.append(path)
            time.sleep(random.uniform(0.1, 0.6))
        raise Refused(f"{method} {path} was never answered.")

    @property
    def cursor(self):
        return self.heard[-1]["cursor"] if self.heard else 0

    def listen(self):
        """Follow /me/stream to the end of the run, resuming wherever it breaks."""
        while not self.ledger.closed.wait(0.2):
            with suppress(OSError, HTTPException), self._connect() as link:
                resume = {"Last-Event-ID": str(self.cursor)}
                link.request("GET", "/api/v1/me/stream", headers=self.headers | resume)
                response = link.getresponse()
                if response.status not in (200, 503):
                    self.ledger.complaints.append(f"A stream got {response.read().decode()}")
                    return
                for line in response:
                    if line.startswith(b"data: ") and line.endswith(b"\n"):
                        self.heard.append(json.loads(line[6:]))


class Table:
    """Plays one game after another, until it is told to start no more."""

    def __init__(self, players, ledger, rng, pause):
        self.players = players
        self.ledger = ledger
        self.rng = rng
        self.pause = pause

    def run(self, last_orders):
        try:
            while not last_orders.is_set():
                self.rng.choices([self._friends, self._bots, self._absentees], [5, 4, 1])[0]()
        except Refused as refusal:
            self.ledger.complaints.append(str(refusal))

    def _friends(self):
        self._play(*self._open(2, rated=True))

    def _bots(self):
        bots = self.rng.choice([["easy"], ["medium"], ["easy", "medium"]])
        variant = {"variant": "rummy"} if len(bots) > 1 else {}
        self._play(*self._open(1, bots=bots, seats=len(bots) + 1, **variant))

    def _absentees(self):
        clock = {"turn_seconds": 5, "on_timeout": "forfeit"}
        seated, view = self._open(2, rated=True, clock=clock)
        self._wait(seated[0], view)

    def _open(self, people, **fields):
        seated = self.rng.sample(self.players, people)
        body = {"variant": self.rng.choice(["gin", "rummy"]), "options": {"target": 1}, **fields}
        view = seated[0].ask("POST", "/games", body)
        self.ledger.moves[view["id"]] = []
        for friend in seated[1:]:
            view = friend.ask("POST", "/games/join", {"code": view["join_code"]})
        return seated, view

    def _play(self, seated, view):
        path, answered = f"/games/{view['id']}", self.ledger.moves[view["id"]]
        while view["status"] == "active":
            seat = view["turn"]["seat"]
            if seat >= len(seated):
                view = self._wait(seated[0], view)
            elif view["you"]["seat"] != seat:
                view = seated[seat].ask("GET", path)
            elif len(answered) >= MOVES_BEFORE_RESIGNING:
                seated[seat].ask("POST", f"{path}/resign")
                answered.append((seat, "resign"))
                return
            else:
                time.sleep(self.rng.uniform(0, 2 * self.pause))
                body, key = {"text": choose(view)}, uuid4().hex
                view = seated[seat].ask("POST", f"{path}/moves", body, key)
                answered.append((seat, body["text"]))
                if self.rng.random() < SHARE_SENT_TWICE:
                    view = seated[seat].ask("POST", f"{path}/moves", body, key)

    def _wait(self, player, view):
        """Return the view once a bot or a clock has changed it."""
        path = f"/games/{view['id']}"
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            player.ask("GET", f"{path}/events?after={view['version']}&wait=10")
            if (later := player.ask("GET", path))["version"] != view["version"]:
                return later
        raise Refused(f"Game {view['id']} is stuck at version {view['version']}.")
