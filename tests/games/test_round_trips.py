"""A move shares its round trips to PostgreSQL, and still reads nothing from before its lock."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import pytest
from django.db import connection, transaction

from config.http.gateway import waiting
from games.actions.change import changing
from games.clocks import service
from games.feed.cursors import CURSORS
from games.feed.models import Counter
from games.models import Seat, SeatState
from games.queries.events import VERSIONS
from players.models import Player
from players.notifications.models import Notice
from tests.client import ok, refusal
from tests.games.boards import start_match
from tests.games.tables import all_events, move, start, stored
from tests.processes import eventually

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]

WAITS_FOR_ME = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"


@pytest.fixture(params=["a game", "a board of a match"])
def table(request, ada, ben):
    """A game's path, the player in turn, and the other."""
    path = start(ada, ben) if request.param == "a game" else start_match(ada, ben)[1]
    return (path, ada, ben) if stored(path).turn_player_id == ada.player.pk else (path, ben, ada)


def behind(first, second):
    """Return what `second` gives, having waited for the locks of `first` before it committed."""

    def on_its_own_connection():
        try:
            return second()
        finally:
            connection.close()

    def someone_waits():
        with connection.cursor() as cursor:
            return cursor.execute(WAITS_FOR_ME).fetchone()

    with ThreadPoolExecutor(1) as thread, transaction.atomic():
        first()
        answer = thread.submit(on_its_own_connection)
        eventually(someone_waits, pause=0.01)
    return answer.result()


@contextmanager
def round_trips(folder):
    """Count how often the server says that it is ready for more, in libpq's own trace."""
    counted, link = [], connection.connection.pgconn
    with (folder / "trace").open("w+") as trace:
        link.trace(trace.fileno())
        try:
            yield counted
        finally:
            link.untrace()
    counted.append((folder / "trace").read_text().count("\tReadyForQuery\t"))


@pytest.mark.parametrize("has_receivers", [False, True])
def test_a_move_takes_three_round_trips(ada, ben, has_receivers, settings, tmp_path, monkeypatch):
    path = start(ada, ben)
    Player.objects.update(has_receivers=has_receivers)
    settings.RATE_LIMITS = True
    monkeypatch.setattr(service, "read", partial(lambda clock: clock, service.read()))
    for text in ("draw", "discard Qd"):
        with round_trips(tmp_path) as counted:
            ok(move(ada, path, text, idempotency_key=text))
        assert counted == [3]
    assert Notice.objects.count() == has_receivers


def test_a_retry_that_waited_for_its_twin_is_not_played_again(table):
    path, mover, _ = table
    draw = partial(move, mover, path, "draw", idempotency_key="tap")
    before = stored(path).version
    assert ok(behind(draw, draw))["version"] == stored(path).version == before + 1


def test_a_key_is_held_against_the_move_that_it_waited_for(table):
    path, mover, _ = table
    draw, take = (
        partial(move, mover, path, text, idempotency_key="k") for text in ("draw", "take")
    )
    assert refusal(behind(draw, take)) == (422, "idempotency_mismatch")


@pytest.mark.django_db
def test_a_key_is_its_own_seats_alone(table):
    path, mover, other = table
    drawn = ok(move(mover, path, "draw", idempotency_key="k"))["you"]["drawn"][0]
    before = ok(move(mover, path, f"discard {drawn}"))["version"]
    assert ok(move(other, path, "draw", idempotency_key="k"))["version"] == before + 1


def test_a_move_that_waited_sees_the_seats_as_they_were_left(table):
    path, mover, _ = table

    def unseat():
        with changing(stored(path).id) as change:
            change.game.seat_of(mover.player).state = SeatState.RESIGNED

    assert refusal(behind(unseat, partial(move, mover, path, "draw"))) == (403, "forbidden")
    assert not Seat.objects.filter(moved=True).exists()


def test_a_move_that_waited_plays_on_from_the_one_before(table):
    path, mover, _ = table
    card, before = ok(mover.get(path))["you"]["hand"][0], stored(path).version
    ok(behind(partial(move, mover, path, "draw"), partial(move, mover, path, f"discard {card}")))
    assert [event["type"] for event in all_events(mover, path)[before:]] == ["drew", "discarded"]


def test_a_move_that_waited_for_a_feed_takes_its_next_cursors(ada, ben):
    one, other = start(ada, ben), start(ben, ada)
    turn = "take; discard Qd"
    ok(behind(partial(move, ada, one, turn), partial(move, ben, other, turn)))
    for player in (ada, ben):
        feed = ok(player.get("/me/events"))["results"]
        assert [event["cursor"] for event in feed] == list(range(1, len(feed) + 1))
        assert [f"/games/{event['game']}" for event in feed[-4:]] == [one, one, other, other]


def test_a_move_announces_its_version_and_the_cursors_that_its_commit_took(ada, ben, monkeypatch):
    path, said = start(ada, ben), []
    monkeypatch.setattr(waiting._announcements, "send", said.extend)
    view = ok(move(ada, path, "take; discard Qd"))
    expected = {f"{CURSORS.name}:{each.pk}={each.cursor}" for each in Counter.objects.all()}
    assert len(expected) == 2
    assert set(said) == expected | {f"{VERSIONS.name}:{view['id']}={view['version']}"}
