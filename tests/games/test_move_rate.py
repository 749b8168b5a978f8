"""A move's rate, which PostgreSQL counts while it looks up the token."""

from datetime import timedelta

import pytest
from django.utils import timezone

from config.http.api import rates
from config.http.models import RateCount
from players.models import Player
from players.sanctions.actions import impose, lift
from tests.client import ok, refusal
from tests.games.tables import move, start

pytestmark = pytest.mark.both_databases


@pytest.fixture
def path(ada, ben, settings):
    path = start(ada, ben)
    settings.RATE_LIMITS, settings.RATES = True, settings.RATES | {"move": (4, 3600)}
    return path


def left(answer):
    return answer.status_code, int(answer.headers["RateLimit-Remaining"])


def counted():
    return sum(RateCount.objects.filter(key__startswith="move:").values_list("spent", flat=True))


@pytest.mark.django_db(transaction=True)
def test_refused_and_repeated_moves_count_too(ada, ben, path):
    assert left(move(ada, path, "fly")) == (400, 3)
    assert left(move(ada, path, "discard Qd")) == (422, 2)
    assert left(move(ada, path, "draw", idempotency_key="k")) == (200, 1)
    assert left(move(ada, path, "draw", idempotency_key="k")) == (200, 0)
    refused = move(ada, path, "discard Qd")
    assert left(refused) == (429, 0)
    assert 3000 < int(refused.headers["Retry-After"]) <= 3600
    assert left(move(ben, path, "draw")) == (409, 3)
    assert ok(ada.get(path))["turn"]["seat"] == 0


@pytest.mark.parametrize("days", [-1, 1])
def test_a_player_has_one_count_however_it_is_made(ada, path, days):
    Player.objects.update(restricted_until=timezone.now() + timedelta(days))
    rates.spend("move", ada.player.pk)
    assert left(move(ada, path, "draw")) == (200, 2)


def test_a_revoked_token_is_refused_at_once_and_spends_nothing(ada, path):
    ok(move(ada, path, "draw"))
    ok(ada.delete("/me/tokens/current"))
    assert refusal(move(ada, path, "discard Qd"))[0] == 401
    assert counted() == 1


def test_a_suspended_player_spends_nothing(ada, ben, path):
    until = timezone.now() + timedelta(days=1)
    sanction = impose(
        player_id=ada.player.pk, kind="suspension", reason="Spam", issued_by=ben.player, until=until
    )
    assert refusal(move(ada, path, "draw")) == (403, "suspended")
    lift(sanction=sanction, answer="A mistake")
    assert left(move(ada, path, "draw")) == (200, 3)
