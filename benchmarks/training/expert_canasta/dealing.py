"""Dealing a training table."""

from functools import cache

import numpy as np

from benchmarks.training.expert_canasta.table import COUNTERS, DEPTH, MOST_LESSONS, NOTES, Table
from engine.bots.expert._canasta_family import inputs
from engine.bots.expert._canasta_family import places as at
from engine.bots.expert._canasta_family.terms import KIND, terms_of

HAZES, HAZE_SHARES = (3.0, 12.0, 40.0), (0.6, 0.28, 0.12)  # so the field has weaker players too
MOST_CLOGGED = 6  # cards


@cache
def _parts(variant):
    pack = np.array([KIND[card] for card in variant.pack()])
    return np.array(terms_of(variant)), pack


def _clog(hand, cards, chance):
    """Put some of a hand's cards back among those not dealt, and give it some threes instead."""
    held = np.repeat(np.arange(at.KINDS), hand)
    for kind in chance.permutation(held)[: chance.integers(MOST_CLOGGED + 1)].tolist():
        hand[kind] -= 1
        cards.append(kind)
    reds = chance.choice((0, 0.5, 1), p=(0.2, 0.3, 0.5))
    for _ in range(chance.integers(MOST_CLOGGED + 1)):
        kind = at.RED_THREE if chance.random() < reds else at.BLACK_THREE
        if kind in cards:
            hand[kind] += 1
            cards.remove(kind)
    chance.shuffle(cards)


def deal(variant, minimums, chance, eager_share=0, clogged_share=0):
    """Return a table at which seat 0 starts. `minimums` are those of the sides, in order.

    At an `eager_share` of tables, one side plays as beginners do. At a `clogged_share`, one hand
    is full of threes: usual deals have too few of those to teach what they cost.
    """
    terms, pack = _parts(variant)
    cards, count = chance.permutation(pack).tolist(), variant.seats
    sides = np.zeros((terms[at.SIDES], at.SIDE_LENGTH), np.int64)
    sides[:, at.MINIMUM] = minimums[: len(sides)]
    seats = np.zeros((count, at.SEAT_LENGTH), np.int64)
    seats[:, at.CARDS], seats[:, at.FOOT] = variant.hand_size(1), variant.foot_size
    hands, feet = np.zeros((2, count, at.KINDS), np.int64)
    for seat in range(count):
        for _ in range(variant.hand_size(1)):
            while (kind := cards.pop()) == at.RED_THREE and not variant.foot_size:
                sides[seat % len(sides), at.THREES] += 1
            hands[seat, kind] += 1
        for _ in range(variant.foot_size):
            feet[seat, cards.pop()] += 1
    if clogged_share and chance.random() < clogged_share:
        _clog(hands[chance.integers(count)], cards, chance)
        seats[:, at.CARDS] = hands.sum(axis=1)
    pile, counters = np.zeros(len(pack), np.int64), np.zeros(COUNTERS, np.int64)
    turned = [cards.pop()]
    while turned[-1] >= at.RED_THREE and not variant.foot_size:
        turned.append(cards.pop())
    pile[: len(turned)], counters[DEPTH] = turned, len(turned)
    eager = np.zeros(count, np.bool_)
    if eager_share and chance.random() < eager_share:
        eager[chance.integers(len(sides)) :: len(sides)] = True
    return Table(
        *(terms, sides, seats, hands, feet, np.array(cards), pile, counters),
        haze=chance.choice(HAZES, count, p=HAZE_SHARES),
        eager=eager,
        learning=True,
        rows=np.empty((MOST_LESSONS, inputs.WIDTH), np.float32),
        notes=np.empty((MOST_LESSONS, NOTES)),
        targets=np.empty((MOST_LESSONS, 3), np.float32),
    )
