"""A deal of Indian Rummy as arrays, and what a seat has seen of it."""

from typing import NamedTuple

import numpy as np

from benchmarks.training.afterstates import reshuffle, shuffled
from benchmarks.training.compiling import make_callable
from engine.bots.expert import card_masks
from engine.bots.expert.card_masks import ACES, count_in, pack_from
from engine.bots.expert.indian import features, plans, reading
from engine.bots.expert.indian.plans import HAND
from engine.bots.expert.indian.reading import Seen
from engine.cards import JOKER
from engine.variants.indian import DROP_COSTS, VARIANT

VALUES = np.array([VARIANT.card_values(rank) for rank in range(13)])
PACK = 2 * (JOKER + 1)
MOST_TURNS = 150
KNOWN, THROWN, PASSED_OVER, TURNS, DRAWS, TOOK, LAST, LAST_POINTS, EARLIER_POINTS, PAYS = range(10)


class Table(NamedTuple):
    hands: np.ndarray  # copies, by seat and card
    notes: np.ndarray  # by seat, what is public of it
    shown: np.ndarray  # copies in the pile, and the cut card
    stock: list
    pile: list
    wild_rank: int
    both_runs_needed: bool


def new_table(seats, both_runs_needed):
    stock = shuffled([card // 2 for card in range(PACK)])
    hands, shown = np.zeros((seats, JOKER + 1), np.int64), np.zeros(JOKER + 1, np.int64)
    for index in range(seats * HAND):
        hands[index % seats, stock.pop()] += 1
    cut, pile = stock.pop(), [stock.pop()]
    shown[cut] += 1
    shown[pile[0]] += 1
    notes = np.zeros((seats, PAYS + 1), np.int64)
    return Table(hands, notes, shown, stock, pile, cut % 13, both_runs_needed)


def next_seat(table, seat):
    rival = (seat + 1) % len(table.hands)
    while table.notes[rival, PAYS]:
        rival = (rival + 1) % len(table.hands)
    return rival


def seen_by(table, seat, drawing):
    """Return what a seat knows at the start of its turn, or would know after `drawing`."""
    copies, rivals, most_known = np.empty(JOKER + 1, np.int64), 0, 0
    for card in range(JOKER + 1):
        copies[card] = 2 - table.hands[seat, card] - table.shown[card]
    if drawing:
        copies[table.stock[-1]] -= 1
    for other in range(len(table.hands)):
        if other != seat:
            known = table.notes[other, KNOWN]
            for card in range(JOKER + 1):
                copies[card] -= known >> card & 1
            if not table.notes[other, PAYS]:
                rivals, most_known = rivals + 1, max(most_known, known.bit_count())
    unseen, rival = pack_from(copies), table.notes[next_seat(table, seat)]
    wild = ACES << table.wild_rank
    return Seen(
        unseen,
        wild,
        count_in(unseen, wild) + copies[JOKER],
        table.notes[seat, TURNS],
        rivals,
        rival[TURNS],
        rival[DRAWS],
        rival[TOOK] > 0,
        rival[KNOWN],
        rival[THROWN],
        rival[PASSED_OVER],
        rival[LAST],
        rival[LAST_POINTS],
        rival[EARLIER_POINTS],
        most_known,
        table.both_runs_needed,
    )


def may_take(table):
    """A wild may be taken only before anybody has played."""
    return VALUES[table.wild_rank, table.pile[-1]] > 0 or not table.notes[:, TURNS].any()


def drop_cost(table, seat):
    return DROP_COSTS[min(table.notes[seat, TURNS], 1)]


def pick_up(table, seat, takes):
    """Take or draw. A take buries a card, so that later draws are the same after either."""
    notes, top, card = table.notes[seat], table.pile[-1], table.stock.pop()
    notes[TOOK] = takes
    if takes:
        table.stock.insert(0, card)
        card = table.pile.pop()
        table.shown[top] -= 1
        notes[KNOWN] |= 1 << top
    else:
        notes[PASSED_OVER] |= 1 << top
        notes[DRAWS] += 1
    table.hands[seat, card] += 1


def discard(table, seat, card):
    notes = table.notes[seat]
    table.hands[seat, card] -= 1
    table.shown[card] += 1
    table.pile.append(card)
    notes[KNOWN] &= ~(1 << card)
    notes[THROWN] |= 1 << card
    notes[TURNS] += 1
    notes[LAST], notes[EARLIER_POINTS] = 1 << card, notes[LAST_POINTS]
    notes[LAST_POINTS] = VALUES[table.wild_rank, card]
    if not table.stock:
        reshuffle(table.stock, table.pile, table.shown)


make_callable(card_masks.__name__)
make_callable(plans.__name__, reading.__name__, features.__name__, __name__, allocating=True)
