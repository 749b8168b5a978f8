"""Players who meet each other, for tests of what happens around a table."""

from django.db import connection
from django.test import TestCase
from django.test.utils import CaptureQueriesContext

from players.models import Player
from players.sanctions.actions import impose
from tests.client import Api, ok
from tests.games.tables import pass_turn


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
    return pass_turn(players[ok(players[0].get(path))["turn"]["seat"]], path)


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
    return sum("serviceclock" not in (each["sql"] or "") for each in queries)
