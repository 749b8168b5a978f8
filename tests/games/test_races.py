"""Real threads on real connections. CI runs these on PostgreSQL and on SQLite."""

from collections import Counter
from functools import partial

import pytest

from games.actions.bots import play_bot_turn
from games.actions.timeouts import ring_next_alarm
from games.models import Game
from tests.client import Api, ok
from tests.games.tables import all_events, at_once, move, pass_turn, start, stored

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.both_databases]


def statuses(responses):
    return Counter(response.status_code for response in responses)


def types_after(player, path, version):
    return [event["type"] for event in all_events(player, path)[version:]]


@pytest.mark.parametrize(
    ("headers", "expected"), [({}, {200: 1, 422: 15}), ({"idempotency_key": "tap"}, {200: 16})]
)
def test_sixteen_identical_draws_take_one_card(ada, ben, headers, expected):
    path = start(ada, ben)
    version = stored(path).version
    assert statuses(at_once(*[partial(move, ada, path, "draw", **headers)] * 16)) == expected
    assert types_after(ada, path, version) == ["drew"]
    assert len(ok(ada.get(path))["you"]["hand"]) == 4


def test_six_joiners_racing_for_the_last_seat_seat_one(ada):
    game = ok(ada.post("/games", {"variant": "gin"}))
    joiners = [Api.guest(f"Joiner {number}") for number in range(6)]
    join = {"code": game["join_code"]}
    answers = at_once(*[partial(joiner.post, "/games/join", join) for joiner in joiners])
    assert statuses(answers) == {200: 1, 409: 5}
    types = Counter(types_after(ada, f"/games/{game['id']}", 0))
    assert (types["joined"], types["deal_started"]) == (1, 1)


def test_a_move_racing_its_own_timeout_is_applied_once(ada, ben):
    for _ in range(6):
        path = start(ada, ben, clock={"turn_seconds": 60})
        game = stored(path)
        ring = partial(ring_next_alarm, now=game.deadline)
        answer, *_ = at_once(partial(move, ada, path, "take; discard Qd"), ring, ring)
        played = ["took"] if answer.status_code == 200 else ["timed_out", "drew"]
        assert types_after(ada, path, game.version) == [*played, "discarded"]
        ok(ada.post(f"{path}/resign"))


def test_two_workers_called_for_one_bot_turn_play_it_once(ada):
    path = start(ada, bots=["medium"])
    version = pass_turn(ada, path)["version"]
    at_once(*[partial(play_bot_turn, game_id=stored(path).id, version=version)] * 4)
    assert types_after(ada, path, version).count("discarded") == 1


def test_games_created_at_once_never_share_a_seed(ada):
    at_once(*[partial(ada.post, "/games", {"variant": "gin"})] * 8)
    assert len(set(Game.objects.values_list("seed", flat=True))) == 8


def test_one_key_sent_eight_times_at_once_creates_one_game(ada):
    answers = at_once(*[partial(ada.post, "/games", {"variant": "gin"}, idempotency_key="k")] * 8)
    assert statuses(answers) == {201: 8}
    assert {answer.json()["id"] for answer in answers} == {Game.objects.get().id}


def test_moves_in_many_games_of_the_same_players_leave_a_feed_without_gaps(ada, ben):
    games = [(ada, start(ada, ben)) for _ in range(4)] + [(ben, start(ben, ada)) for _ in range(4)]
    answers = at_once(*[partial(move, who, path, "take; discard Qd") for who, path in games])
    assert statuses(answers) == {200: 8}
    feed = ok(ada.get("/me/events"))["results"]
    assert [event["cursor"] for event in feed] == list(range(1, len(feed) + 1))
    assert sum(event["type"] == "discarded" for event in feed) == 8


def test_a_rate_holds_when_callers_race(anyone, settings):
    settings.RATE_LIMITS, settings.RATES = True, {"hand_check": (5, 60)}
    check = partial(anyone.post, "/hands/check", {"variant": "gin", "cards": ["As"]})
    assert statuses(at_once(*[check] * 12)) == {200: 5, 429: 7}
