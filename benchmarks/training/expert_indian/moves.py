"""The expert's choices in a compiled deal, and whole turns by it or by its sparring partner."""

from typing import NamedTuple

import numpy as np

from benchmarks.training.afterstates import as_row, foretell
from benchmarks.training.compiling import make_callable
from benchmarks.training.expert_indian.plain import plain_discard, plain_drops, plain_takes
from benchmarks.training.expert_indian.tables import (
    PAYS,
    VALUES,
    discard,
    drop_cost,
    may_take,
    pick_up,
    seen_by,
)
from engine.bots.expert.indian.features import CAUGHT, declared_row, outlook, row_of
from engine.bots.expert.indian.plans import FAR, HAND, NO_CARD, hand_of, plans_of
from engine.bots.expert.indian.reading import TAKES, Reading, Seen, clues_to, reading_of
from engine.cards import JOKER

DECLARING = 1e6  # what a declaration is worth, so that no noise outweighs it


class Mind(NamedTuple):
    """The two networks' weights, and what the score makes of the outputs."""

    valuer: tuple
    reader: tuple
    prices: np.ndarray
    errors: np.ndarray  # by a hand's count, what the prices miss of the worth of paying it
    paying: np.ndarray  # the worth of paying so many points


class Scene(NamedTuple):
    seen: Seen
    reading: Reading
    wild_rank: int
    odds: np.ndarray


class Move(NamedTuple):
    added: int  # the card picked up
    card: int  # the one thrown
    declares: bool
    worth: float
    row: np.ndarray
    outputs: np.ndarray


def scene_of(mind, table, seat, drawing):
    seen, values = seen_by(table, seat, drawing), VALUES[table.wild_rank]
    odds = np.zeros((JOKER + 1, TAKES + 1))
    for card in range(JOKER + 1):
        if not seen.wild >> card & 1:
            found = foretell(mind.reader, as_row(clues_to(card, seen, values)))
            for index in range(len(found)):
                odds[card, index] = found[index]
    return Scene(seen, reading_of(seen, odds), table.wild_rank, odds)


def worth_of(mind, outputs):
    worth = 0.0
    for index in range(len(outputs)):
        worth += outputs[index] * mind.prices[index]
    return worth


def moves_of(mind, scene, copies, added, taken, every):
    """Weigh 13 cards as they stand, or each discard after one is `added`.

    Unless `every` one is wanted, a discard that spoils a needed meld is left out.
    """
    seen, reading, values = scene.seen, scene.reading, VALUES[scene.wild_rank]
    barred = 1 << added if taken and not copies[added] else 0
    if added != NO_CARD:
        copies = copies.copy()
        copies[added] += 1
    hand = hand_of(copies, scene.wild_rank, values)
    plans = plans_of(hand, seen.unseen, values)
    allowed = 1 << NO_CARD if hand.size == HAND else hand.plain.once & ~barred
    cards = [card for card in range(NO_CARD + 1) if allowed >> card & 1]
    afters = [outlook(hand, plans, card, seen, values) for card in cards]
    nearest, melded = FAR + 2, 0
    for after in afters:
        if after.missing < nearest:
            nearest, melded = after.missing, after.likeliest.melded
    if not nearest and added != NO_CARD:
        row = as_row(declared_row(seen, reading))
        return [Move(added, NO_CARD, True, DECLARING, row, foretell(mind.valuer, row))]
    moves = []
    for index, card in enumerate(cards):
        after = afters[index]
        if every or after.missing == nearest or not melded >> card & 1:
            row = as_row(row_of(hand, after, card, seen, reading, values))
            outputs = foretell(mind.valuer, row)
            worth = worth_of(mind, outputs) + outputs[CAUGHT] * mind.errors[after.counts]
            moves.append(Move(added, card, False, worth, row, outputs))
    return moves


def as_held(mind, scene, copies):
    return moves_of(mind, scene, copies, NO_CARD, False, True)[0]


def best_move(moves):
    best = moves[0]
    for move in moves:
        if move.worth > best.worth:
            best = move
    return best


def best_after(mind, scene, copies, added, taken):
    return best_move(moves_of(mind, scene, copies, added, taken, False))


def make_move(table, seat, move, takes):
    pick_up(table, seat, takes)
    if not move.declares:
        discard(table, seat, move.card)


def expert_turn(mind, table, seat):
    """Play a turn, and return the move made, and the one foreseen before any draw."""
    scene, copies = scene_of(mind, table, seat, False), table.hands[seat]
    move = start = as_held(mind, scene, copies)
    if may_take(table):
        move = start = best_move([start, best_after(mind, scene, copies, table.pile[-1], True)])
    if start.worth < mind.paying[drop_cost(table, seat)]:
        table.notes[seat, PAYS] = drop_cost(table, seat)
        return move, start
    takes = start.added != NO_CARD
    if not takes:
        scene = scene_of(mind, table, seat, True)
        move = best_after(mind, scene, copies, table.stock[-1], False)
    make_move(table, seat, move, takes)
    return move, start


def plain_turn(table, seat, may_drop):
    """Play a turn, and tell whether it declared."""
    top = table.pile[-1]
    takes = may_take(table) and plain_takes(table, seat, top)
    if not takes and may_drop and plain_drops(table, seat):
        table.notes[seat, PAYS] = drop_cost(table, seat)
        return False
    barred = 1 << top if takes and not table.hands[seat, top] else 0
    pick_up(table, seat, takes)
    card, declares = plain_discard(table, seat, barred)
    if not declares:
        discard(table, seat, card)
    return declares


make_callable(__name__, allocating=True)
