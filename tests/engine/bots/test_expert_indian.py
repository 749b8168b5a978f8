"""The Indian expert: its plans against the engine's solver, its prices, and clear-cut positions."""

from math import prod
from random import Random

import numpy as np
import pytest

import engine
from engine.bots.expert.card_masks import Pack, pack_from
from engine.bots.expert.indian.features import outcome, outlook
from engine.bots.expert.indian.plans import hand_of, plans_of
from engine.bots.expert.indian.pools import pool_chances
from engine.bots.expert.indian.reading import Seen, reading_of, runs_through
from engine.bots.expert.indian.worth import PoolStakes, ShortStakes, errors_at, prices_at
from engine.bots.neighbours import run_masks
from engine.cards import JOKER, parse_card
from engine.solver import count_behind_runs, declare_cards
from engine.solver.layout import without
from engine.variants.indian import LEAST_POINTS, MOST_POINTS, VARIANT
from tests.engine.bots.expert_points import cost_of, weighed
from tests.engine.bots.tables import Stacked, play_deals

HOPELESS = "Ac 4c 7c Tc 2d 8d Jd 3h 9h Qh 6s Ks Ks"
STRONG = "2c 3c 4c 7d 8d 9d Jh Js X 6h 7h 2s Kd"
READY = "2c 3c 4c 7d 8d 9d Jh Js Jd 6h 7h 8h Kd"
POOL = {"pool": 101}
SEEN = Seen(Pack(-1 % 2**JOKER, 0, 0), 0, 0, 0, 1, 0, 0, False, 0, 0, 0, 0, 0, 0, 0, False)


def indian(*hands, pile="Qc", **setup):
    return Stacked("indian", *hands, pile=pile, wild="5c", **setup)


def outlooks(cards, wild_rank, seen=SEEN):
    values = VARIANT.card_values(wild_rank)
    hand = hand_of([cards.count(card) for card in range(JOKER + 1)], wild_rank, values)
    plans = plans_of(hand, seen.unseen, values)
    return {card: outlook(hand, plans, card, seen, values) for card in cards if values[card]}


def test_plans_declare_and_count_as_the_engine_does():
    rng, declared = Random(1), 0
    for wild_rank in range(0, 13, 2):
        rules, values = VARIANT.meld_rules(wild_rank), VARIANT.card_values(wild_rank)
        stock = rng.sample(VARIANT.pack(), 45)
        hand = [stock.pop() for _ in range(14)]
        while stock:
            afters = outlooks(hand, wild_rank)
            card = min(afters, key=lambda card: (afters[card].missing, -afters[card].ways))
            assert (afters[card].missing == 0) == bool(declare_cards(hand, rules))
            hand = without(hand, [card])
            assert afters[card].counts == min(count_behind_runs(hand, rules, values), MOST_POINTS)
            if afters[card].missing == 0:
                declared += 1
                break
            hand.append(stock.pop())
    assert declared > 3


@pytest.mark.parametrize(("both_runs_needed", "counts"), [(False, 69), (True, 78)])
def test_a_lone_pure_run_saves_its_points_unless_both_runs_are_needed(both_runs_needed, counts):
    names = "2c 3c 4c 9c Qc Ad 4d 7d 2h 6h 9h 4s 8s Ks"
    cards = [parse_card(name) for name in names.split()]
    after = outlooks(cards, 4, SEEN._replace(both_runs_needed=both_runs_needed))
    assert after[parse_card("Ks")].counts == counts


def test_a_pool_is_a_little_better_than_even_at_a_level_score_and_lost_at_its_limit():
    stakes = PoolStakes(60, 60, 13, 30, 101, None, -1)
    assert stakes.chance(30, 0) < 0.5 < stakes.chance(0, 0) < 0.6 < stakes.chance(0, 30)
    assert (np.diff(stakes.chance(np.arange(0, 43, LEAST_POINTS), 0)) < 0).all()
    assert (stakes.chance(41, 0), stakes.chance(0, 41)) == (0, 1)


@pytest.mark.parametrize(("pool", "drop"), [(101, 20), (201, 25)])
def test_the_point_that_leaves_no_room_for_a_drop_costs_more_than_those_beside_it(pool, drop):
    before, last, after = np.diff(pool_chances(pool)[drop - 1 : drop + 3, pool // 2])
    assert last > max(before, after) > 0


def test_a_lead_that_a_drop_cannot_spend_wins_a_short_game():
    stakes = ShortStakes(0, 0, 13, 30, None, 1, -1)
    assert (stakes.chance(0, 21), stakes.chance(21, 0)) == (1, 0)
    assert 0.5 < stakes.chance(0, 20) < 1


def test_near_the_end_of_a_pool_a_large_loss_costs_no_more_than_a_fatal_one():
    prices, _ = prices_at(PoolStakes(75, 40, 13, 30, 101, None, -1), 2)
    small, fatal, large = (np.dot(outcome(paid, 0), prices) for paid in (10, 45, 80))
    assert small - fatal > 2 * (fatal - large)


def test_the_point_that_fills_a_pool_is_priced_as_a_step():
    stakes = PoolStakes(86, 40, 13, 30, 101, None, -1)
    (prices, constant), errors = prices_at(stakes, 2), errors_at(stakes, 2)
    worths = [np.dot(outcome(paid, 0), prices) + constant + errors[paid] for paid in (14, 15, 16)]
    assert worths == pytest.approx(stakes.worth([14, 15, 16], 0))
    assert errors[14] > 0 > errors[15]


def test_runs_through_a_card_are_counted_by_copies_and_do_not_turn_the_corner():
    rng, runs = Random(2), run_masks(3, ace_high=True)
    copies = [rng.randrange(3) for _ in range(JOKER)]
    for card in range(JOKER):
        others = [run & ~(1 << card) for run in runs if run >> card & 1]
        ways = [prod(n for at, n in enumerate(copies) if pair >> at & 1) for pair in others]
        assert runs_through(1 << card, pack_from(copies)) == sum(ways)


def test_a_card_that_the_rival_surely_holds_is_not_in_the_stock():
    odds = [[0.0, 0.0, 0.0] for _ in range(JOKER + 1)]
    odds[7][0] = 20
    reading = reading_of(SEEN._replace(wild_outs=2), odds)
    assert reading.draws[7] == pytest.approx(0, abs=1e-6)
    assert reading.wild_draw == pytest.approx(2 * reading.draws[8])
    assert sum(reading.draws) + reading.wild_draw == pytest.approx(100)


def test_it_drops_a_hopeless_hand_and_plays_a_strong_one():
    assert indian(HOPELESS, options=POOL).move("expert") == "drop"
    assert cost_of(indian(STRONG, options=POOL), "drop") > 20


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"options": POOL, "totals": [85, 0]}, "coach.drop_eliminates"),
        ({"deal": 2, "totals": [10, 0]}, "coach.drop_loses_game"),
    ],
)
def test_it_plays_a_hopeless_hand_when_a_drop_would_lose_the_game(setup, reason):
    candidates = weighed(indian(HOPELESS, **setup))
    assert next(iter(candidates)) != "drop"
    assert candidates["drop"].against.key == reason


def test_it_drops_a_fair_hand_when_that_wins_the_game():
    table = indian("2c 3c 8c Tc 6d 8d Jd 3h 9h Qh 6s Ks X", deal=2, totals=[0, 21])
    assert table.turn("expert") == ["drop"]
    assert table.state.winners == (0,)


def test_it_takes_the_card_with_which_it_declares():
    assert indian(READY, pile="9h").turn("expert") == ["take", "declare Kd"]


def test_bad_discards_cost_points_and_the_causes_say_why():
    table = indian(STRONG, stock="Tc", options=POOL).play("draw")
    assert 3 < cost_of(table, "discard 3c") < 40
    assert 3 < cost_of(table, "discard X") < 40
    facts = {cause.kind: str(cause.fact) for cause in weighed(table)["discard Kd"].causes}
    assert facts["distance"] == "Throwing Kd leaves you 2 cards short of declaring."
    assert facts["pure_run"] == "Throwing Kd leaves you a pure run."


@pytest.mark.parametrize("totals", [[-1, 0], [0, -150]])
def test_it_plays_a_pool_that_was_set_up_with_a_total_below_zero(totals):
    assert indian(STRONG, options=POOL, totals=totals).move("expert") in ("draw", "take")


def facts_of(table, played):
    return {cause.kind: str(cause.fact) for cause in weighed(table, played)[played].causes}


def test_a_card_is_more_dangerous_beside_one_that_the_rival_took_than_one_passed_over():
    def danger(*moves):
        table = indian(STRONG, HOPELESS, pile="Qd", stock="4h Tc", options=POOL, first=1)
        causes = weighed(table.play(*moves, "draw"))["discard Kd"].causes
        return next(-cause.points for cause in causes if cause.kind == "danger")

    assert danger("take", "discard 3h") > danger("draw", "discard 3h") > 0


def test_a_pure_run_is_told_though_the_likeliest_plan_breaks_it():
    hand = "Ac 5d 5h 6c 6h 6h 8s 9c Ts Jd Js Qs Kd"
    table = Stacked("indian", hand, pile="2c", stock="Kh", wild="Qd").play("draw")
    assert facts_of(table, "discard Ac")["pure_run"] == "Throwing Ac leaves you a pure run."
    assert facts_of(table, "discard Js")["pure_run"] == "Throwing Js leaves you without a pure run."


def test_deadwood_is_told_as_the_engine_counts_it():
    hand = "2d 2h 2s 4c 4d 4h 7c 8h 9s Jd Qd Kd X"
    table = Stacked("indian", hand, pile="Ac", stock="Th", wild="7d").play("draw")
    assert facts_of(table, "discard Th")["deadwood"] == "Throwing Th leaves you 8 deadwood."


def test_a_wrong_declaration_costs_its_penalty():
    table = indian(STRONG, stock="Tc", options={"wrong_declaration": "penalty", "deals": 10})
    assert cost_of(table.play("draw"), "declare Kd") > MOST_POINTS / 2


@pytest.mark.parametrize(
    ("seats", "options"), [(2, {"both_runs_needed": True}), (3, {"pool": 201}), (6, {})]
)
def test_experts_finish_a_deal(seats, options):
    *_, last = play_deals(engine.make_rules("indian", seats, options), ["expert"], seed=1)
    assert last.after.scoresheet[0].outcome != "stalemate"
