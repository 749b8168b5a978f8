"""The few moves of a gin position that are worth judging, and what the networks make of them."""

from typing import NamedTuple

from engine.bots.hard.gin.hands import Describer, outs_of
from engine.bots.hard.gin.network import Judge, Row
from engine.bots.hard.gin.notes import Reading
from engine.cards import Card
from engine.solver import PIPS, least_deadwood, mask_of
from engine.solver.one_deck import cards_of

_JUDGED = 5  # discards
_MOST_GIVEN_UP = 12  # points of deadwood, for the sake of outs or safety
_OUT, _DANGER = 3.0, 12.0  # points of deadwood, in the first sorting of the discards
_WORTH_A_LOOK = 4  # points saved by a low upcard that melds with nothing
_LOW = 4  # pips


class Plan(NamedTuple):
    """A discard, a knock with that card, or with no card a draw from the stock."""

    card: Card | None
    knocks: bool
    points: float
    row: Row


def deadwoods(hand: int, stays: Card | None) -> dict[Card, int]:
    """Return the deadwood that each allowed discard leaves."""
    return {card: least_deadwood(hand ^ 1 << card) for card in cards_of(hand) if card != stays}


def is_tempting(hand: int, upcard: Card, limit: int) -> bool:
    """Tell whether an upcard melds, allows a knock, or is low and replaces something dear."""
    before, after = least_deadwood(hand), min(deadwoods(hand | 1 << upcard, upcard).values())
    if least_deadwood(hand | 1 << upcard) <= before or after <= limit < before:
        return True
    return PIPS[upcard] <= _LOW and before - after >= (2 if after <= limit else _WORTH_A_LOOK)


def endings(reading: Reading, judge: Judge, stays: Card | None) -> list[Plan]:
    """Judge the likeliest discards from the eleven cards read, and the knock with the least."""
    hand, left = reading.hand, deadwoods(reading.hand, stays)
    live, describer = mask_of(reading.unseen), Describer(reading)

    def promise(card: Card) -> float:
        outs = (outs_of(hand ^ 1 << card) & live).bit_count()
        return left[card] - _OUT * outs + _DANGER * reading.wanted[card]

    least = min(left.values())
    cards = sorted([card for card in left if left[card] <= least + _MOST_GIVEN_UP], key=promise)
    lowest = next(card for card in cards if left[card] == least)
    cards = [lowest, *[card for card in cards if card != lowest][: _JUDGED - 1]]
    rows = [describer.row(hand ^ 1 << card, card) for card in cards]
    plans = []
    if least <= reading.notes.limit:
        plans.append(Plan(lowest, True, judge.knock(rows[:1])[0], rows[0]))
    if least:
        rated = zip(cards, judge.play(rows), rows, strict=True)
        plans += [Plan(card, False, points, row) for card, points, row in rated]
    return plans


def drawing(reading: Reading, judge: Judge, upcard: Card) -> Plan:
    """Judge leaving the upcard, which was read as the eleventh card."""
    row = Describer(reading).row(reading.hand ^ 1 << upcard, None)
    return Plan(None, False, judge.play([row])[0], row)
