"""Players who meet each other, for tests of what happens around a table."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection, connections
from django.test import TestCase
from django.test.utils import CaptureQueriesContext

from players.models import Player
from players.sanctions.actions import impose
from tests.client import Api, ok


def member(name):
    return Api.of(Player.objects.create_user(name))


def create(host, **body):
    return ok(host.post("/games", {"variant": "rummy", **body}))


def start(host, *others, **body):
    """Start a game with these players in this order, and return its path."""
    view = create(host, **{"seats": 1 + len(others) + len(body.get("bots", [])), **body})
    for other in others:
        ok(other.post("/games/join", {"code": view["join_code"]}))
    return f"/games/{view['id']}"


def take_turn(path, *players):
    """Have whoever is in turn draw and discard."""
    player = players[ok(players[0].get(path))["turn"]["seat"]]
    view = ok(player.post(f"{path}/moves", {"text": "draw"}))
    return ok(player.post(f"{path}/moves", {"text": f"discard {view['you']['drawn'][0]}"}))


def beat(winner, loser, **body):
    """Play a game in which both move and the loser then resigns, and return its path."""
    path = start(winner, loser, **body)
    for _ in range(2):
        take_turn(path, winner, loser)
    ok(loser.post(f"{path}/resign"))
    return path


def id_in(path):
    return path.rpartition("/")[2]


def rows(response):
    return ok(response)["results"]


def all_pages(player, path):
    found = []
    while path:
        page = ok(player.get(path))
        found, path = found + page["results"], page["next"]
    return found


def news(player):
    return [each["type"] for each in rows(player.get("/me/events")) if each["seq"] is None]


def block(player, other):
    ok(player.post("/me/blocks", {"player": other.player.pk}))


def punish(player, kind):
    moderator, _ = Player.objects.get_or_create(username="warden", name="Warden", is_staff=True)
    impose(player_id=player.player.pk, kind=kind, reason="Rude.", issued_by=moderator)


def committing():
    """Run what follows a commit, which a test's own transaction otherwise holds back."""
    return TestCase.captureOnCommitCallbacks(execute=True)


def queries_of(player, path):
    ok(player.get(path))
    with CaptureQueriesContext(connection) as queries:
        ok(player.get(path))
    return sum("serviceclock" not in each["sql"] for each in queries)


def race(*calls):
    """Make the calls at once, each on a connection of its own, and return their results."""
    gate = Barrier(len(calls))

    def run(call):
        try:
            gate.wait()
            return call()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))
