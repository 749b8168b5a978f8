"""Buying out of turn, through the API."""

import time
from collections import Counter
from functools import partial
from random import Random

import pytest

import engine
from config.http.models import KeptKeys, RememberedAnswer
from engine.bots import profiles
from engine.cards import names_of
from games.actions import bots, failures
from games.actions.adjudication import adjudicate
from games.actions.buying import BOT_WAIT_SECONDS
from games.tasks import tidy
from tests.client import Api, ok, refusal
from tests.games.tables import all_events, at_once, move, run_bots, run_out_clock, start, stored

HANDS = [["Kh", "Qd", "Qs"], ["9d", "5s"], ["Td", "Ts"], ["Jd", "Js"]]
STOCK = ["2c", "3c", "4c", "5c", "6c", "7c", "8c", "9c"]


def table(*players, hands=HANDS, throw=True, **request):
    """Seat 0 has thrown the king of hearts, and seat 1 is to play."""
    setup = {"hands": hands, "discard": ["8d"], "stock": STOCK}
    request = {"variant": "shanghai", "seats": 4, "options": {"buys": 3}} | request
    path = start(*players, setup=setup, **request)
    if throw:
        ok(move(players[0], path, "draw"))
        ok(move(players[0], path, "discard Kh"))
    return path


@pytest.fixture
def four(db):
    return [Api.guest(name) for name in ("Ada", "Ben", "Cy", "Di")]


def you(player, path):
    return ok(player.get(path))["you"]


def purchases(player, path):
    events = all_events(player, path)
    return [
        (each["seat"], each["by"], each["cards"]) for each in events if each["type"] == "bought"
    ]


def test_the_first_asker_in_order_of_play_gets_the_card_and_the_record_replays(four):
    ada, ben, cy, di = four
    path = table(*four)
    for asker in (di, cy, cy):
        assert ok(move(asker, path, " Buy "))["you"]["buy_requested"]
    view = ok(move(ben, path, "draw"))
    assert (view["you"]["drawn"], view["table"]["discard"]) == (["3c"], ["8d"])
    assert [seat["buys_left"] for seat in view["seats"]] == [3, 3, 2, 3]
    assert purchases(cy, path) == [(2, "player", ["Kh", "4c"])]
    assert purchases(di, path) == [(2, "player", ["Kh"])]
    ok(move(ben, path, "discard 3c"))
    assert (you(di, path)["may_buy"], you(di, path)["buy_requested"]) == (True, False)
    for player in (ada, ben, di):
        ok(player.post(f"{path}/resign"))
    record = engine.verify_record(cy.get(f"{path}/record").content)
    assert (2, "buy") in [(each.seat, each.text) for each in record.moves]


def test_a_request_can_be_withdrawn_once_and_lapses_with_a_take(four):
    _, ben, cy, di = four
    path = table(*four)
    assert refusal(move(cy, path, "pass")) == (409, "not_your_turn")
    ok(cy.post(f"{path}/moves", {"actions": [{"type": "buy"}]}))
    assert not ok(move(cy, path, "pass"))["you"]["buy_requested"]
    assert refusal(move(cy, path, "pass")) == (409, "not_your_turn")
    ok(move(di, path, "buy"))
    ok(move(ben, path, "take; discard 5s"))
    ok(move(cy, path, "draw"))
    assert purchases(di, path) == []


def test_a_preview_of_a_request_agrees_with_it_and_asks_nothing(four):
    ada, ben, cy, _ = four
    path = table(*four)
    for route in ("moves/preview", "moves"):
        for player in (ada, ben):
            assert refusal(player.post(f"{path}/{route}", {"text": "buy"})) == (422, "cannot_buy")
    assert ok(cy.post(f"{path}/moves/preview", {"text": "buy"}))["hand"] == HANDS[2]
    assert not you(cy, path)["buy_requested"]


def test_a_request_changes_no_byte_that_anyone_else_is_sent(four, monkeypatch):
    ada, ben, cy, di = four
    path = table(*four, visibility="public", clock={"bank_seconds": 600})
    monkeypatch.setattr("games.clocks.turns.seconds_left", lambda game: 100)

    def sent():
        public = [path, f"{path}/events", f"{path}/messages"]
        own = ["/games", "/me/events?after=0", f"{path}/orders"]
        asked = [(each, url) for each in (ada, ben, di) for url in public + own]
        answers = [
            player.get(url, accept=kind)
            for player, url in [*asked, (Api(), path), (Api(), f"{path}/events")]
            for kind in ("application/json", "text/plain")
        ]
        assert {answer.status_code for answer in answers} == {200}
        return [(answer.content, answer.get("ETag")) for answer in answers]

    before, own_tag = sent(), cy.get(path)["ETag"]
    ok(move(cy, path, "buy"))
    assert (sent(), cy.get(path)["ETag"] == own_tag) == (before, False)
    ok(move(cy, path, "pass"))
    assert sent() == before


def test_a_late_repeat_of_a_request_asks_for_no_later_card(four):
    _, ben, cy, di = four
    path, key = table(*four), {"idempotency_key": "once"}
    version = ok(move(di, path, "buy", **key))["version"]
    ok(move(ben, path, "take; discard 5s"))
    assert not ok(move(di, path, "buy", **key))["you"]["buy_requested"]
    assert refusal(move(di, path, "pass", **key)) == (422, "idempotency_mismatch")
    stale = di.post(f"{path}/moves", {"text": "buy", "expected_version": version})
    assert refusal(stale) == (409, "stale_version")
    ok(move(cy, path, "draw"))
    assert purchases(di, path) == []


def test_the_key_of_a_request_lasts_as_long_as_its_game(four, settings):
    _, ben, _, di = four
    path, settings.KEEP_KEYS_DAYS = table(*four), 0
    ok(move(di, path, "buy", idempotency_key="ask"))
    ok(move(di, path, "pass", idempotency_key="withdraw"))
    ok(move(ben, path, "take; discard 5s"))
    tidy()
    assert not ok(move(di, path, "buy", idempotency_key="ask"))["you"]["buy_requested"]
    adjudicate(game_id=stored(path).id, winners=[0])
    assert ok(move(di, path, "pass", idempotency_key="withdraw"))["status"] == "finished"
    assert refusal(move(di, path, "buy", idempotency_key="withdraw"))[1] == "idempotency_mismatch"
    assert refusal(move(di, path, "buy", idempotency_key="new"))[1] == "game_not_active"
    ok(di.delete("/me"))
    assert not KeptKeys.objects.exists()


def test_keys_beyond_the_limit_are_kept_as_any_other_is(four, monkeypatch):
    monkeypatch.setattr("config.http.api.idempotency.MAX_KEPT_KEYS", 1)
    path, di = table(*four), four[3]
    for key, text in enumerate(("buy", "pass", "buy", "pass")):
        ok(move(di, path, text, idempotency_key=str(key)))
    for key in "02":
        assert not ok(move(di, path, "buy", idempotency_key=key))["you"]["buy_requested"]
    assert (len(KeptKeys.objects.get().digests), RememberedAnswer.objects.count()) == (10, 3)


def test_orders_buy_a_card_once_even_from_a_turn_that_orders_play(four):
    ada, ben, cy, _ = four
    path = table(*four, throw=False)
    ok(ben.put(f"{path}/orders", {}))
    assert ok(cy.put(f"{path}/orders", {"buy": ["kh", "10 ♥"]}))["orders"]["buy"] == ["Kh", "Th"]
    ok(move(ada, path, "draw"))
    ok(move(ada, path, "discard Kh"))
    assert purchases(cy, path) == [(2, "orders", ["Kh", "4c"])]
    assert ok(cy.get(f"{path}/orders"))["orders"]["buy"] == ["Th"]


def test_a_pass_overrules_orders_for_one_card(four):
    _, ben, cy, _ = four
    path = table(*four)
    tag = cy.get(path)["ETag"]
    ok(cy.put(f"{path}/orders", {"buy": ["Kh"]}))
    assert you(cy, path)["buy_requested"]
    assert cy.get(path)["ETag"] != tag
    ok(move(cy, path, "pass"))
    ok(move(ben, path, "draw"))
    assert purchases(cy, path) == []


def test_where_buying_is_off_neither_a_move_nor_orders_ask(four):
    path = table(*four, options={})
    assert refusal(move(four[2], path, "buy")) == (422, "not_allowed_now")
    assert refusal(four[2].put(f"{path}/orders", {"buy": ["Kh"]})) == (400, "invalid_request")


def test_a_draw_for_a_player_out_of_time_sells_too(four):
    path = table(*four)
    ok(move(four[2], path, "buy"))
    run_out_clock(path)
    assert purchases(four[2], path) == [(2, "player", ["Kh", "4c"])]


def test_someone_who_has_left_buys_nothing_that_they_asked_for(four):
    _, ben, cy, _ = four
    path = table(*four)
    ok(move(cy, path, "buy"))
    ok(cy.post(f"{path}/resign"))
    ok(move(ben, path, "draw"))
    assert "player" not in [by for _, by, _ in purchases(ben, path)]


def test_a_bot_buys_the_card_that_completes_its_contract(four):
    hands = [*HANDS[:3], ["Kc", "Kd", "Js", "Jd", "Jh", "6d"]]
    path = table(*four[:3], hands=hands, bots=["medium"])
    ok(move(four[1], path, "draw"))
    assert purchases(four[1], path) == [(3, "bot", ["Kh"])]


@pytest.mark.bot_fails
@pytest.mark.parametrize(("broken", "bought"), [(["buy_hard"], 1), (["buy_hard", "buy"], 0)])
def test_a_bot_that_fails_at_buying_spoils_nobodys_draw(four, monkeypatch, broken, bought):
    hands = [*HANDS[:3], ["Kc", "Kd", "Js", "Jd", "Jh", "6d"]]
    path = table(*four[:3], hands=hands, bots=["hard"])
    failing = dict.fromkeys(broken, lambda position: 1 / 0)
    monkeypatch.setitem(profiles._OWN, "shanghai", profiles._OWN["shanghai"]._replace(**failing))
    ok(move(four[1], path, "draw"))
    assert (len(purchases(four[1], path)), failures.count()) == (bought, len(broken))


@pytest.mark.parametrize(("people", "waits"), [(1, False), (2, True)])
def test_a_bot_waits_only_for_a_person_who_could_buy(four, people, waits):
    seats = [1, 3, 2][: 4 - people]
    began = time.time()
    path = table(*four[:people], bots=["medium"] * len(seats), bot_seats=seats)
    called_at = stored(path).bot_waiting_since
    assert called_at >= began + BOT_WAIT_SECONDS if waits else called_at <= time.time()


def test_a_request_that_comes_while_a_bot_thinks_is_served(four, monkeypatch):
    ada, cy, di, _ = four
    path = table(ada, cy, di, bots=["medium"], bot_seats=[1])
    think, asked = bots.work_out_turn, []

    def think_and_be_asked(*arguments):
        turn = think(*arguments)
        asked.append(asked or ok(move(cy, path, "buy")))
        return turn

    monkeypatch.setattr(bots, "work_out_turn", think_and_be_asked)
    run_bots(path)
    assert (2, "player", "Kh") in [(seat, by, cards[0]) for seat, by, cards in purchases(cy, path)]


def move_after(seconds, player, path, text):
    time.sleep(seconds)
    return move(player, path, text)


@pytest.mark.slow
@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_a_thousand_races_with_the_draw_double_and_lose_no_card(four):
    request = {"variant": "shanghai", "seats": 4, "options": {"buys": 9}}
    outcomes, rng = Counter(), Random(17)
    while outcomes.total() < 1000:
        path = start(*four, **request)
        for _ in range(20):  # fewer turns than the stock or anyone's buys last
            before = stored(path).state
            drawer, seat = four[before.turn], (before.turn + 2) % 4
            asked, drawn = at_once(
                partial(move_after, rng.uniform(0, 0.005), four[seat], path, "buy"),
                partial(move_after, rng.uniform(0, 0.005), drawer, path, "draw"),
            )
            after, sold = stored(path).state.table, asked.status_code == 200
            assert sold or refusal(asked) == (422, "cannot_buy")
            gained = Counter(after.hands[seat]) - Counter(before.table.hands[seat])
            assert gained == Counter([before.table.pile[-1], before.table.stock[1]] * sold)
            cards = [*sum(after.hands, ()), *after.stock, *after.pile]
            assert sorted(cards) == sorted(engine.view(before, None).referee.pack())
            assert ok(drawn)["you"]["drawn"] == list(names_of(before.table.stock[:1]))
            ok(move(drawer, path, f"discard {ok(drawn)['you']['drawn'][0]}"))
            outcomes[sold] += 1
    assert outcomes[True], "no request ever came first"
    assert outcomes[False], "no draw ever came first"
