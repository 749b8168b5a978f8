"""A search that plays close moves out on sampled cards, and a measure of what it would gain.

These are deals for two, against the sparring partner.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from benchmarks.training.afterstates import as_row, shuffled
from benchmarks.training.compiling import make_callable
from benchmarks.training.expert_indian.moves import (
    as_held,
    best_after,
    best_move,
    expert_turn,
    make_move,
    moves_of,
    plain_turn,
    scene_of,
    worth_of,
)
from benchmarks.training.expert_indian.plain import loser_pays, plain_discard
from benchmarks.training.expert_indian.tables import (
    DRAWS,
    KNOWN,
    MOST_TURNS,
    PAYS,
    Table,
    drop_cost,
    may_take,
    new_table,
)
from engine.bots.expert.indian.features import outcome
from engine.bots.expert.indian.plans import NO_CARD
from engine.bots.expert.indian.reading import HOLDS
from engine.cards import JOKER

CANDIDATES = 3
CHECKS = 12  # times that a move which the search prefers is played to the end, beside the other
# What a deal's record holds: the points that each side pays, whether by a drop, the expert's turns,
# the decisions searched and overruled, and the gain by the search alone and by its mean with the
# network's own values.
OURS, THEIRS, DROPPED, OUR_TURNS, SEARCHED, OVERRULED, GAIN, BLENDED_GAIN = range(8)


class Search(NamedTuple):
    samples: int  # none for no search
    within: float  # points from the best move
    peeks: bool  # at the rival's hand


def copy_of(table):
    arrays = table.hands.copy(), table.notes.copy(), table.shown.copy()
    return Table(*arrays, table.stock.copy(), table.pile.copy(), table.wild_rank, False)


def redeal(table, rival, odds):
    """Give the rival hidden cards by the reader's odds, improved by as many draws as they made."""
    hand, stock, known, hidden = table.hands[rival], table.stock, table.notes[rival, KNOWN], 0
    for card in range(JOKER + 1):
        while hand[card] > known >> card & 1:
            hand[card] -= 1
            stock.append(card)
            hidden += 1
    while hidden:
        at = np.random.randint(0, len(stock))
        card = JOKER if stock[at] % 13 == table.wild_rank else stock[at]
        if np.random.random() * (1 + np.exp(-odds[card, HOLDS])) < 1:
            hand[stock.pop(at)] += 1
            hidden -= 1
    for _ in range(table.notes[rival, DRAWS]):
        at = np.random.randint(0, len(stock))
        hand[stock[at]] += 1
        card, _ = plain_discard(table, rival, known)
        stock[at] = stock[at] if card == NO_CARD else card
        hand[stock[at]] -= 1


def sample_of(table, seat, scene, drawn, peeks):
    """Return a table that the seat cannot tell from this one. It may have `drawn` the top card."""
    sample = copy_of(table)
    top = sample.stock.pop() if drawn else NO_CARD
    if not peeks:
        redeal(sample, 1 - seat, scene.odds)
    shuffled(sample.stock)
    if drawn:
        sample.stock.append(top)
    return sample


def result_for(mind, table, seat, winner):
    loser = 1 - winner
    points = table.notes[loser, PAYS] or loser_pays(table, loser, table.hands[loser])
    if winner == seat:
        return worth_of(mind, as_row(outcome(0, float(points))))
    return mind.paying[points]


def played_out(mind, sample, seat, move, takes, rounds):
    """Return what a move comes to after so many rounds, less the luck of the later draws."""
    table, luck = copy_of(sample), 0.0
    if move.added == NO_CARD:
        scene = scene_of(mind, table, seat, True)
        move = best_after(mind, scene, table.hands[seat], table.stock[-1], False)
    make_move(table, seat, move, takes)
    for _ in range(rounds):
        if move.declares:
            break
        if plain_turn(table, 1 - seat, True):
            return result_for(mind, table, seat, 1 - seat) - luck
        if table.notes[1 - seat, PAYS]:
            return result_for(mind, table, seat, seat) - luck
        move, start = expert_turn(mind, table, seat)
        if table.notes[seat, PAYS]:
            return result_for(mind, table, seat, 1 - seat) - luck
        if rounds > 1:
            luck += worth_of(mind, move.outputs) - worth_of(mind, start.outputs)
    return worth_of(mind, move.outputs) - luck


def mean_results(mind, table, seat, scene, moves, drawn, peeks, samples, rounds):
    """Play every move out on the same samples."""
    means = np.zeros(len(moves))
    for _ in range(samples):
        sample = sample_of(table, seat, scene, drawn, peeks)
        for index, move in enumerate(moves):
            takes = not drawn and move.added != NO_CARD
            means[index] += played_out(mind, sample, seat, move, takes, rounds) / samples
    return means


def close_moves(moves, within):
    """Return the few best moves, from the best."""
    worths = np.array([move.worth for move in moves])
    least, close = worths.max() - within, moves[:0]
    while len(close) < CANDIDATES and worths.max() > least:
        close.append(moves[worths.argmax()])
        worths[worths.argmax()] = least
    return close


def second_guess(mind, table, seat, scene, moves, drawn, search, record):
    """Search a decision. If that overrules the network, check it against the rival's real hand."""
    close = close_moves(moves, search.within)
    if len(close) == 1:
        return
    record[SEARCHED] += 1
    means = mean_results(mind, table, seat, scene, close, drawn, search.peeks, search.samples, 1)
    liked = means.argmax()
    if liked:
        pair = [close[0], close[liked]]
        checked = mean_results(mind, table, seat, scene, pair, drawn, True, CHECKS, MOST_TURNS)
        record[OVERRULED] += 1
        record[GAIN] += checked[1] - checked[0]
        if means[liked] + close[liked].worth > means[0] + close[0].worth:
            record[BLENDED_GAIN] += checked[1] - checked[0]


def search_turn(mind, table, seat, search, record):
    scene, copies = scene_of(mind, table, seat, False), table.hands[seat]
    moves = [as_held(mind, scene, copies)]
    if may_take(table):
        moves.extend(moves_of(mind, scene, copies, table.pile[-1], True, False))
    if best_move(moves).worth < mind.paying[drop_cost(table, seat)]:
        return
    second_guess(mind, table, seat, scene, moves, False, search, record)
    if best_move(moves).added == NO_CARD:
        scene = scene_of(mind, table, seat, True)
        moves = moves_of(mind, scene, copies, table.stock[-1], False, False)
        second_guess(mind, table, seat, scene, moves, True, search, record)


make_callable(__name__, allocating=True)


@njit
def play_deal(mind, seed, ours, rival_may_drop, search):
    """Play a deal with the expert in seat `ours`. Return its record, and its first outputs."""
    np.random.seed(seed)
    table, record, first = new_table(2, False), np.zeros(BLENDED_GAIN + 1), np.zeros(0, np.float32)
    for turn in range(MOST_TURNS):
        seat = turn % 2
        if seat == ours:
            if search.samples:
                search_turn(mind, table, seat, search, record)
            move, start = expert_turn(mind, table, seat)
            first = first if record[OUR_TURNS] else start.outputs
            declared = move.declares
            record[OUR_TURNS] += 1
        else:
            declared = plain_turn(table, seat, rival_may_drop)
        if declared or table.notes[seat, PAYS]:
            loser = 1 - seat if declared else seat
            paid = table.notes[loser, PAYS] or loser_pays(table, loser, table.hands[loser])
            record[OURS if loser == ours else THEIRS], record[DROPPED] = paid, not declared
            break
    return record, first
