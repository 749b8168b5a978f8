from random import Random

import pytest

from engine.bots import weigh_moves
from engine.bots.hard.gin.hands import outs_of
from engine.bots.hard.gin.network import Network, judge_for
from engine.bots.hard.gin.notes import Notes, Reading
from engine.bots.hard.gin.stakes import Match, stakes
from engine.bots.hard.memory import partners
from engine.cards import DECK, parse_card, parse_cards
from engine.solver import mask_of
from tests.engine.bots.tables import Stacked

ONE_LOOSE = "2h 3h 4h 7c 8c 9c Js Jd Jc 4d"


def after_drawing(hand, card, other=None, **terms):
    return Stacked("gin", hand, other, pile="Kh", stock=card, **terms).play("pass", "pass", "draw")


def knock_edge(table):
    choices = weigh_moves(*table.known(), Random(0))
    knock, wait = (
        max(choice.points for choice in choices if choice.move[0].type == kind)
        for kind in ("knock", "discard")
    )
    return knock - wait


def test_outs_are_the_cards_that_complete_three():
    rng = Random(5)
    for _ in range(200):
        hand = rng.sample(DECK, 10)
        outs = [c for c in DECK if any(a in hand and b in hand for a, b in partners(False)[c])]
        assert outs_of(mask_of(hand)) == mask_of(outs) & ~mask_of(hand)


def test_a_network_sums_its_outputs_by_their_stakes():
    network = Network(units=[[1, -1, 0.5], [-2, 0, 0]], outputs=[[2, 7, 1], [-1, 7, 0]])
    assert network.rater([1, 10])([[3, 1], [0, 4]]) == [(2 * 2.5 + 1) - 10 * 2.5, 1]


def test_it_takes_a_card_that_melds_and_leaves_one_that_does_not():
    hand = "5c 6c 9d 9h Ks Qd 2s 3h Ad 7s"
    assert Stacked("gin", hand, pile="4c").move("hard") == "take"
    assert Stacked("gin", hand, pile="Jc").move("hard") == "pass"


def test_it_goes_gin_and_takes_whichever_bonus_is_larger():
    hand = "2h 3h 4h 5h 7c 8c 9c Js Jd Jc"
    assert after_drawing(hand, "Qs").move("hard") == "knock Qs"
    assert after_drawing(hand, "Tc").move("hard") == "knock"
    assert after_drawing(hand, "Tc", options={"big_gin_bonus": 0}).move("hard").startswith("knock ")


def test_it_does_not_wait_for_a_card_that_has_gone():
    hand = "2h 3h 4h 5s 5d 5c Qc Qd Kd Ks"
    for pile, dead in (("Qh Qs Jd 8c", "Q"), ("Kh Kc Jd 8c", "K")):
        table = Stacked("gin", hand, pile=pile, stock="Ac").play("pass", "pass", "draw")
        assert table.move("hard")[:-1] == f"discard {dead}"


def test_it_fears_cards_near_what_the_opponent_took_and_not_those_near_what_it_threw():
    table = Stacked("gin", "9h 9s Qd Ac 2d 3s 4h 5c 6d 7s", pile="9c").play("take", "discard Qd")
    notes = Notes(1, 10)
    for event in table.known()[1]:
        notes.note(event)
    hand = mask_of(parse_cards("9d Qh Ah 2h 3c 4d 5s 6h Kc Ks 2s"))
    reading = Reading(notes, hand, judge_for(stakes(Match())).cards)
    assert reading.wanted[parse_card("9d")] > 3 * reading.wanted[parse_card("Qh")]
    assert reading.held[parse_card("9h")] > 2 * reading.held[parse_card("Qs")]
    assert sum(reading.held) == pytest.approx(9)


def test_it_is_readier_to_knock_when_a_few_points_win_the_game():
    level, nearly = (after_drawing(ONE_LOOSE, "Qs", totals=[own, 40]) for own in (40, 95))
    assert knock_edge(nearly) > max(knock_edge(level), 0)


def test_it_is_readier_to_knock_when_gin_pays_no_bonus():
    usual, none = (after_drawing(ONE_LOOSE, "Qs", options={"gin_bonus": n}) for n in (25, 0))
    assert knock_edge(none) > knock_edge(usual) + 3


@pytest.mark.parametrize("match", [Match(), Match(99, 0), Match(0, 99), Match(0, 900, None, 0)])
def test_winning_is_worth_more_than_losing_at_any_score(match):
    worth = stakes(match)
    assert worth[6] > 0 > worth[7]
    assert all(worth[k] + 10 * worth[6] > 0 > worth[k + 3] + 10 * worth[7] for k in range(3))
