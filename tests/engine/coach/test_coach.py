from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

import engine
from engine import coach
from engine.bots import weigh_moves
from engine.cards import NAMES
from engine.coach.luck import _valuer
from tests.engine.bots.tables import Stacked, as_played, play_deals, random_table


def turns(table, *moves, seat=0):
    played = [coach.Played(key, engine.parse_move(text)) for key, text in enumerate(moves)]
    return list(coach.turns_of(seat, table.state, table.events, played))


def judged(table, *moves):
    return [decision for turn in turns(table, *moves) for decision in coach.judge_turn(turn)]


def test_breaking_up_a_meld_is_a_mistake_and_the_coach_names_a_better_move():
    table = Stacked("gin", "7c 8c 9c Qd Qh Qs 2d 5h 6s Kc", pile="Jd", stock="4s")
    *_, decision = judged(table, "pass", "pass", "draw", "discard 8c")
    assert (decision.key, decision.grade) == (3, "mistake")
    thrown = NAMES[decision.best[0].card]
    assert thrown in ("Kc", "5h")  # the cards that neither meld nor wait for anything
    assert thrown in decision.reason


@pytest.mark.parametrize(
    "moves",
    [
        ["take; meld 9h Th Jh; discard 2c"],
        ["take", "meld Jh 9h Th", "discard 2c"],
        ["take meld Th Jh 9h", "discard 2c"],
    ],
)
def test_going_out_costs_nothing_however_it_is_written(moves):
    decisions = judged(Stacked("rummy", "9h Th 2c", pile="Jh"), *moves)
    assert {(each.cost, each.grade) for each in decisions} == {(0, "best")}


def test_failing_to_go_out_costs_points():
    decisions = judged(Stacked("rummy", "9h Th 2c", pile="Jh"), "take", "discard 2c")
    assert decisions[-1].cost > 0
    assert engine.format_move(decisions[-1].best) == "meld 9h Th Jh; discard 2c"


def test_a_draw_that_melds_is_lucky_and_the_luck_of_all_possible_draws_is_zero():
    hand = "7c 8c Qd Qh 2d 5h 6s Kc As 3c"
    other = "Ac Ad Ah 2c 2h 2s 3d 3h 3s 4c"
    stock = Stacked("knock", hand, other, pile="Jd").state.table.stock
    luck = {
        NAMES[card]: coach.luck_of_turn(
            *turns(Stacked("knock", hand, other, pile="Jd", stock=NAMES[card]), "draw")
        )
        for card in stock
    }
    assert luck["Qs"] > 5 > 0 > luck["Ts"]
    assert fmean(luck.values()) == pytest.approx(0)


def test_a_melded_hand_is_lucky_and_a_scattered_one_is_not():
    table = Stacked(
        "gin", "7c 8c 9c Qd Qh Qs 2d 2h 3h Ac", "Kc Jd Th 9s 7d 6h Ks 5c 4d 3s", pile="Ad"
    )
    lucky, unlucky = (coach.luck_of_hand(table.state, table.events, seat) for seat in (0, 1))
    assert lucky > 0 > unlucky


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_a_verdict_does_not_depend_on_cards_that_the_player_could_not_see(variant):
    rng = Random(variant)
    played = []
    while not any(turn.before.turn == 0 for turn in played):  # A deal can end in its first turn.
        played = list(play_deals(random_table(variant, rng), ["easy", "medium"], seed=3))
    opening, dealing = coach.open_deal(played[-1].after, 1, played[0].before.turn)
    assert opening == played[0].before
    own = list(coach.turns_of(0, opening, dealing, as_played(played)))
    verdicts = []
    for turn in own[:3] + own[-2:]:
        verdicts += (decisions := coach.judge_turn(turn))
        blind = [moment._replace(before=_mixed(moment.before, rng)) for moment in turn]
        assert coach.judge_turn(blind) == decisions
    assert verdicts
    assert all(each.cost >= 0 and each.reason.endswith(".") for each in verdicts)


def _mixed(state, rng):
    """Deal the stock, the other hands and every foot again, as seat 0 could not tell."""
    table = state.table
    hidden = [*table.stock, *[card for hand in table.hands[1:] for card in hand]]
    hidden += [card for foot in table.feet for card in foot]
    rng.shuffle(hidden)
    table = replace(table, feet=tuple(tuple(hidden.pop() for _ in foot) for foot in table.feet))
    hands = [tuple(sorted(hidden.pop() for _ in hand)) for hand in table.hands[1:]]
    return replace(state, table=replace(table, hands=(table.hands[0], *hands), stock=tuple(hidden)))


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_a_hand_is_worth_the_same_in_any_order(variant):
    """Dealt hands are sorted and sampled ones are not, so any difference would bias luck."""
    rules, rng = engine.make_rules(variant), Random(variant)
    state, _ = engine.new_game(rules, bytes(32))
    worth = _valuer(state, 0, spare=0)
    for _ in range(150):
        hand = rng.sample(state.table.stock + state.table.hands[1], len(state.table.hands[0]))
        assert worth(hand) == pytest.approx(worth(sorted(hand)))


STRONG_INDIAN = "2h 3h 4h 7s 8s X Jc Jd Jh 5c 5d Ks Kd"


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({}, "This hand should lose less than the 20 that dropping costs."),
        ({"options": {"pool": 201}}, "This hand should lose less than the 25 that dropping costs."),
        ({"options": {"pool": 101}, "totals": [90, 0]}, "Dropping puts you out of the game."),
        ({"deal": 2}, "Dropping ends the game, and you do not lead by more than it costs."),
    ],
)
def test_the_reason_against_a_drop_is_the_one_that_the_coach_weighed(terms, reason, no_experts):
    (decision,) = judged(Stacked("indian", STRONG_INDIAN, pile="Qc", wild="9c", **terms), "drop")
    assert decision.cost > 0
    assert decision.reason == reason


def test_a_rash_knock_with_any_card_is_faulted_for_knocking():
    table = Stacked("knock", "9h Th Qd Kd 7c Tc Js 8s 4h 5d", pile="2s", stock="Kh").play("draw")
    for card in ("Kh", "Kd", "8s", "5d", "4h"):
        (decision,) = judged(table, f"knock {card}")
        assert decision.best[-1].type == "discard"
        assert decision.reason.endswith("of the time, and waiting gains more.")


def test_the_reason_against_a_rash_knock_is_its_chance(no_experts):
    table = Stacked("knock", "9h Th 2d Kd 7h Td Jh 8s 4h 5d", pile="Qs", stock="Kh").play("draw")
    knock = next(each for each in weigh_moves(*table.known(), Random(0)) if each.against)
    (decision,) = judged(table, engine.format_move(knock.move))
    assert decision.cost > 0
    assert decision.reason.endswith("of the time, and waiting gains more.")
