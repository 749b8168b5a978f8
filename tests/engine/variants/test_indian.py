import pytest

import engine
from tests.engine.stacked import Game, refusal_of

# Fives are wild. Taking 9c and declaring with Kd finishes this hand.
READY = "6c 7c 8c Jh Qh 5s 3c 3d 3s Tc Td Th Kd"
NO_PURE_RUN = "2c 2d 2h 4c 4d 4s 6h 7h X 8d 9s Ac 3h"  # 61
ONE_RUN = "7d 8d 9d Qc Qd Qs 2c 2h 2s 4h 4s 6s Ah"  # 60 outside the run
TWO_RUNS = "Js Qs Ks 8h 9h X Ac Ad As 2d 4d 7s 6d"  # 19
COURTS = "Kc Kc Kh Kh Qc Qd Jc Jc Jd Jd 9h 7s 6s"


def indian(*hands, pile="9c", wild="5c", **more):
    return Game("indian", *hands, pile=pile, wild=wild, **more)


def test_the_cut_card_is_shown_and_a_joker_makes_aces_wild():
    assert (indian(None, None).table.cut, indian(None, None).table.wild_rank) == ("5c", "5")
    assert indian(None, None, wild="X").table.wild_rank == "A"


@pytest.mark.parametrize("wild", ["X", "5h"])
def test_a_wild_is_taken_only_on_the_first_turn_of_the_deal(wild):
    assert "take" in indian(None, None, None, pile=wild).legal
    game = indian(None, None, None, pile=wild).play("drop")
    assert (game.refuses("take"), game.legal) == ("cannot_take", ["draw", "drop"])


def test_each_loser_counts_what_their_runs_allow():
    game = indian(READY, NO_PURE_RUN, ONE_RUN, TWO_RUNS, COURTS, first=1, stock="Ts 6h 4c 9c")
    game.skip(4).play("take; declare Kd")
    assert game.result == ("declared", 0, [0, 61, 60, 19, 80])


def test_with_no_turn_the_capped_count_is_halved_and_is_at_least_two():
    finished = "2h 3h 4h 6d 7d 8d 9s Ts Js Qs Ac Ad Ah"
    game = indian(READY, NO_PURE_RUN, COURTS, finished).play("take; declare Kd")
    assert game.result == ("declared", 0, [0, 30, 40, 2])


@pytest.mark.parametrize(
    ("kept", "reason"),
    [
        ("6c 7c 5d Jh Qh 5s 3c 3d 3s 9c 9d 9h 9s", "no pure run"),
        ("6c 7c 8c Jh Jd Js 3c 3d 3s Tc Td Th Ts", "second run"),
        ("6c 7c 8c Jh Qh Kh 3c 3d 3s Tc Td Ts Ts", "fit no meld"),
    ],
)
def test_a_wrong_declaration_is_refused_with_what_it_lacks(kept, reason):
    game = indian(kept, None, stock="2s").play("draw")
    refusal = game.refusal("declare 2s")
    assert (refusal.code, reason in refusal.message) == ("invalid_declaration", True)
    assert "declare 2s" not in game.legal


@pytest.mark.parametrize(
    "kept",
    [
        "4d 5d 6d Jh Qh 5s 3c 3d 3s Tc Td Th Ts",  # a wild as itself keeps a run pure
        "Qc Kc Ac 6h 7h 8h 3c 3d 3s 3h X X 5d",  # wilds to spare
    ],
)
def test_these_hands_are_declarations(kept):
    assert indian(kept, None, stock="9s").play("draw", "declare 9s").result[0] == "declared"


def test_the_card_just_taken_is_no_declare_card():
    game = indian(READY.replace("Kd", "9c"), None, pile="Kd").play("take")
    assert (game.refuses("declare Kd"), "declare Kd" in game.legal) == ("rediscard", False)


def test_a_drop_replaces_the_draw_and_costs_more_after_a_turn():
    game = indian(None, None, None)
    assert game.play("draw").refuses("drop") == "not_allowed_now"
    game.skip().play("drop")
    assert [seat.state for seat in game.view().seats] == ["playing", "dropped", "playing"]
    assert game.skip(2).state.turn == 2
    assert game.play("drop").result == ("last_standing", 0, [0, 20, 40])


def test_a_dropped_hand_is_never_shown():
    game = indian(COURTS, READY, TWO_RUNS).play("drop")
    assert (game.view().seats[0].cards, game.hand(0)) == (0, "")
    row = game.play("take; declare Kd").state.scoresheet[0]
    assert (row.hands[0], [layout.seat for layout in row.layouts]) == ((), [1, 2])


def test_in_a_stalemate_only_those_who_left_add_points():
    game = indian(None, None, None, stock="2s", stock_only=True, options={"reshuffles": 0})
    assert game.play("drop").skip().result == ("stalemate", None, [20, 0, 0])


def test_a_penalised_wrong_declaration_leaves_the_deal_for_eighty():
    game = indian(COURTS, READY, TWO_RUNS, options={"wrong_declaration": "penalty"}).play("take")
    assert not any(text.startswith("declare") for text in game.legal)
    game.play("declare Qd")
    assert (game.events[-1].type, game.table.discard) == ("misdeclared", ("Qd",))
    assert game.play("drop").result == ("last_standing", 2, [80, 20, 0])


def test_a_seat_that_reaches_the_pool_gets_no_cards_and_does_not_start():
    game = indian(None, None, None, totals=[0, 81, 0], options={"pool": 101})
    game.play("drop", "drop")
    assert [(seat.state, seat.cards) for seat in game.view().seats][1] == ("eliminated", 0)
    assert (game.state.turn, game.state.rules.options.deals) == (2, None)
    assert game.play("drop").state.totals == (20, 101, 20)


def test_in_the_long_pool_drops_cost_more_and_the_last_one_left_wins():
    game = indian(None, None, None, totals=[160, 180, 200], options={"pool": 201})
    state = game.skip().play("drop").skip().play("drop").state
    assert (state.totals, state.winners) == ((210, 205, 200), (2,))


def test_a_survivor_of_the_pool_wins_ahead_of_one_who_left():
    game = indian(None, None, None, totals=[90, 90, 100], options={"pool": 101})
    game.state = engine.leave(game.state, 0)
    assert game.play("drop").skip().play("drop").state.winners == (1,)


def test_a_pool_has_no_number_of_deals():
    refusal = refusal_of(engine.make_rules, "indian", 2, {"pool": 101, "deals": 3})
    assert refusal.field == "options.deals"


def test_the_arrangement_counts_what_a_loser_would_add():
    game = indian(COURTS, ONE_RUN)
    assert [game.view(seat).you.arrangement.points for seat in (0, 1)] == [80, 60]
