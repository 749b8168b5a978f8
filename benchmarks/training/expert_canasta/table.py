"""A deal between copies of the expert, played on counts alone, and what it teaches.

Every seat is shown a sight, as the bot is. Each sight that it chooses becomes a lesson, whose
target is the lambda-return of that seat's later choices and of the deal's result.
"""

from typing import NamedTuple

import numpy as np

from benchmarks.training.expert_canasta.eager import eager_turn
from engine.bots.expert._canasta_family import inputs
from engine.bots.expert._canasta_family import places as at
from engine.bots.expert._canasta_family.backdrop import backdrop
from engine.bots.expert._canasta_family.features import describe
from engine.bots.expert._canasta_family.plans import after_taking
from engine.bots.expert._canasta_family.search import (
    DOUBT_UNIT,
    LEAD_UNIT,
    SUM_UNIT,
    after_turn,
    best_of,
    lead,
    likeliest_takes,
    standing,
    turns,
)
from engine.bots.expert._canasta_family.sight import (
    declining,
    gain,
    laid_points,
    look,
    points,
    scored_points,
    zeros,
)
from engine.variants.canasta import OUT_BONUS

MOST_LESSONS = 1024  # of a deal
MOST_TURNS = 300
WHIM = 0.02  # the share of choices that are made at random, so that bad moves are valued too
START_WHIM = 0.04
EAGER_TAKE = 100  # points by which an eager seat overrates the pile

# What is noted of a lesson. A SPARE one is a draw that was not made; an ENDED one is not fitted.
SEAT, SORT, VALUE, BEST, STANDING, LAID, NOTES = range(7)
CHOSEN, SPARE, ENDED = range(3)
DRAWN, DEPTH, LESSONS, TURNS, COUNTERS = range(5)
LEAVES, TAKES, ENDS = range(3)  # what a move does with the pile, or with the turn


class Table(NamedTuple):
    terms: np.ndarray
    sides: np.ndarray
    seats: np.ndarray
    hands: np.ndarray
    feet: np.ndarray
    stock: np.ndarray  # kinds, from the top
    pile: np.ndarray  # kinds from the bottom, with room to spare
    counters: np.ndarray
    haze: np.ndarray  # by how many points each seat misjudges a move
    eager: np.ndarray  # whether each seat plays as a beginner does
    learning: bool  # Without it, no choice is made at random and no lesson is noted.
    rows: np.ndarray
    notes: np.ndarray
    targets: np.ndarray


def play(table, network, seed, trace):
    """Play the deal and fill in its lessons. Return each side's points."""
    np.random.seed(seed)
    scores, teams = _play_on(table, network, at.WAITING), table.terms[at.SIDES]
    for each in range(table.terms[at.SEATS]):
        own = scores[each % teams]
        _teach(table, each, own, (sum(scores) - own) / (teams - 1), trace)
    return scores


def resume(table, network, sight, stage, after):
    """Play on from a move of the seat whose number is the count of turns. Return the points.

    `after` is its sight after a take, or after the rest of a turn that leaves any foot alone.
    """
    seat = table.counters[TURNS]
    if stage == ENDS:
        _store(table, seat, sight, after)
        _throw(table, seat, after[at.TOP])
        phase = after[at.PHASE]
    elif stage == TAKES:
        _fade(table.seats[seat])
        _take(table, seat, sight, after)
        tried = turns(after, network)
        phase = _finish(table, network, seat, after, tried, best_of(tried)[0])
    else:
        _fade(table.seats[seat])
        phase = _leave(table, network, seat, sight)
    table.counters[TURNS] += 1
    return _play_on(table, network, phase)


def _play_on(table, network, phase):
    while phase < at.OUT and table.counters[TURNS] < MOST_TURNS:
        phase = _turn(table, network, table.counters[TURNS] % table.terms[at.SEATS])
        table.counters[TURNS] += 1
    seat = table.counters[TURNS] - 1
    teams = table.terms[at.SIDES]
    scores = zeros(teams)
    for side in range(teams):
        scores[side] = scored_points(table.sides[side])
    scores[seat % teams] += OUT_BONUS * (phase == at.OUT)
    for each in range(table.terms[at.SEATS]):
        reds = table.hands[each, at.RED_THREE] + table.feet[each, at.RED_THREE]
        stuck = points(table.hands[each], 0) + points(table.feet[each], 0)
        scores[each % teams] -= stuck + reds * table.terms[at.RED_PENALTY]
    return scores


def _teach(table, seat, own, rival, trace):
    """Work back from the result. A choice that was not the best is valued as if it had been."""
    result = back = own - rival
    for index in range(table.counters[LESSONS] - 1, -1, -1):
        note, target = table.notes[index], table.targets[index]
        if note[SEAT] == seat:
            target[0] = ((note[BEST] if note[SORT] == SPARE else back) - note[STANDING]) / LEAD_UNIT
            target[1] = (own + rival - note[LAID]) / SUM_UNIT
            target[2] = abs(result - note[VALUE]) / DOUBT_UNIT
            if note[SORT] != SPARE:
                back = note[BEST] + trace * (back - note[VALUE])


def _note(table, seat, sight, value, best, sort):
    if not table.learning:
        return
    index = table.counters[LESSONS]
    table.counters[LESSONS] += 1
    note, row = table.notes[index], describe(sight, backdrop(sight))
    note[SEAT], note[SORT] = seat, ENDED if sight[at.PHASE] >= at.OUT else sort
    note[VALUE], note[BEST], note[STANDING] = value, best, standing(sight)
    note[LAID] = laid_points(sight) + sight[at.RIVALS_LAID]
    for place in range(inputs.WIDTH):
        table.rows[index, place] = row[place]


def _sight_of(table, seat):
    unseen = zeros(at.KINDS)
    for index in range(table.counters[DRAWN], len(table.stock)):
        unseen[table.stock[index]] += 1
    for other in range(table.terms[at.SEATS]):
        for kind in range(at.KINDS):
            unseen[kind] += table.feet[other, kind]
            if other != seat:
                unseen[kind] += table.hands[other, kind] - table.seats[other, at.KNOWN + kind]
    pile, stock = table.pile[: table.counters[DEPTH]], len(table.stock) - table.counters[DRAWN]
    return look(table.terms, table.sides, table.seats, seat, table.hands[seat], unseen, pile, stock)


def _turn(table, network, seat):
    """Play one turn, and return the phase that it leaves."""
    sight = _sight_of(table, seat)
    _fade(table.seats[seat])
    declined = declining(sight)
    leaving = best = lead(declined, backdrop(sight), network)
    for plan in likeliest_takes(sight, network):
        taken = after_taking(sight, plan)
        tried = turns(taken, network)
        taking = best_of(tried)[0]
        best = max(leaving, taking)
        keenness = taking + EAGER_TAKE * table.eager[seat]
        wants = keenness + _blur(table, seat) > leaving + _blur(table, seat)
        forced = not sight[at.STOCK] and plan[at.LAYS + sight[at.TOP]] == 1
        if forced or wants != (np.random.random() < START_WHIM * table.learning):
            drawn = _draw(table, declined)
            if table.learning and sight[at.STOCK] and drawn[at.PHASE] < at.OUT:
                _note(table, seat, declined, leaving, best_of(turns(drawn, network))[0], SPARE)
            _take(table, seat, sight, taken)
            return _finish(table, network, seat, taken, tried, taking if forced else best)
    _note(table, seat, declined, leaving, best, CHOSEN)
    return _leave(table, network, seat, sight)


def _fade(record):
    for place in range(at.PASSED, at.CARDS):
        record[place] = max(record[place] - 1, 0)


def _leave(table, network, seat, sight):
    """Play a turn that leaves the pile, and return the phase that it leaves."""
    if not sight[at.STOCK]:
        return at.STALEMATE
    if sight[at.TOP] != at.NO_CARD and not sight[at.MINIMUM]:
        table.seats[seat, at.PASSED + sight[at.TOP]] = at.FRESH
    drawn = _draw(table, declining(sight))
    table.counters[DRAWN] = len(table.stock) - drawn[at.STOCK]
    if drawn[at.PHASE] >= at.OUT:
        _store(table, seat, drawn, drawn)
        return at.STALEMATE
    tried = turns(drawn, network)
    return _finish(table, network, seat, drawn, tried, best_of(tried)[0])


def _draw(table, sight):
    after = sight.copy()
    wanted = sight[at.HELD] + min(sight[at.DRAWS], sight[at.STOCK])
    while after[at.HELD] < wanted and after[at.STOCK]:
        _reveal(after, table.stock[len(table.stock) - after[at.STOCK]], 1)
        after[at.STOCK] -= 1
    after[at.PHASE] = at.STALEMATE if after[at.HELD] < wanted else at.WAITING
    return after


def _reveal(sight, kind, count):
    gain(sight, kind, count)
    sight[at.UNSEEN + kind] -= count
    sight[at.HIDDEN] -= count


def _take(table, seat, sight, taken):
    table.counters[DEPTH] = max(table.counters[DEPTH] - sight[at.REACH], 0)
    for kind in range(at.KINDS):
        rest = sight[at.OFFER + kind] - (kind == sight[at.TOP])
        known = table.seats[seat, at.KNOWN + kind] + taken[at.HAND + kind] - sight[at.HAND + kind]
        table.seats[seat, at.KNOWN + kind] = min(max(known, rest), taken[at.HAND + kind])


def _blur(table, seat):
    return -table.haze[seat] * np.log(-np.log(np.random.random() + 1e-300))


def _pick(table, seat, tried):
    pick, highest, whim = 0, -np.inf, np.random.random() < WHIM * table.learning
    for index in range(len(tried)):
        seen = _blur(table, seat) + (0.0 if whim else tried[index][0])
        if seen > highest:
            pick, highest = index, seen
    return tried[pick]


def _finish(table, network, seat, sight, tried, best):
    """Play one of the turns that were tried, and go on if it picks up the foot."""
    while True:
        eager = table.eager[seat]
        value, plan = eager_turn(sight, network, tried) if eager else _pick(table, seat, tried)
        after = after_turn(sight, plan)
        _note(table, seat, after, value, best, CHOSEN)
        _store(table, seat, sight, after)
        _throw(table, seat, plan[at.DISCARD])
        if after[at.OWN_FOOT] and not after[at.HELD]:
            _pick_up(table, seat, after)
        if after[at.PHASE] != at.PICKING_UP:
            return after[at.PHASE]
        sight, tried = after, turns(after, network)
        best = best_of(tried)[0]


def _throw(table, seat, kind):
    if kind != at.NO_CARD:
        table.pile[table.counters[DEPTH]] = kind
        table.counters[DEPTH] += 1
        table.seats[seat, at.THROWN + kind] = at.FRESH


def _store(table, seat, before, after):
    """Write a seat's move back to the table."""
    side, record = table.sides[seat % after[at.SIDES]], table.seats[seat]
    for place in range(at.SIDE_LENGTH):
        side[place] = after[place]
    for kind in range(at.KINDS):
        spent = before[at.HAND + kind] - after[at.HAND + kind]
        record[at.KNOWN + kind] = max(record[at.KNOWN + kind] - spent, 0)
        table.hands[seat, kind] = after[at.HAND + kind]
    record[at.CARDS] = after[at.HELD]


def _pick_up(table, seat, sight):
    for kind in range(at.KINDS):
        _reveal(sight, kind, table.feet[seat, kind])
        table.hands[seat, kind], table.feet[seat, kind] = table.feet[seat, kind], 0
    for place in range(at.SEAT_LENGTH):
        table.seats[seat, place] = 0
    table.seats[seat, at.CARDS], sight[at.OWN_FOOT] = sight[at.HELD], 0
