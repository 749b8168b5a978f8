"""Deals against a mixed field, written down as lessons for the two networks.

Beside the hand that a seat keeps, it follows for one round two that it might have kept, against the
same play and the same draw. Their luck is shared, so their differences teach far more than results.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from benchmarks.training.afterstates import as_row
from benchmarks.training.compiling import make_callable
from benchmarks.training.expert_indian.moves import (
    as_held,
    best_after,
    best_move,
    make_move,
    moves_of,
    plain_turn,
    scene_of,
)
from benchmarks.training.expert_indian.plain import loser_pays, plain_takes
from benchmarks.training.expert_indian.tables import (
    MOST_TURNS,
    PAYS,
    VALUES,
    drop_cost,
    may_take,
    new_table,
    next_seat,
)
from engine.bots.expert.card_masks import adjacent, count_in, same_ranks, two_apart
from engine.bots.expert.indian.features import CAUGHT, GAINED, HAND_FEATURES, OUTPUTS, UNIT, outcome
from engine.bots.expert.indian.plans import NO_CARD
from engine.bots.expert.indian.reading import HOLDS, TAKES, THROWS, clues_to
from engine.cards import JOKER

ROUND, READINGS = 10_000, 500  # lessons between two fits, for the valuer and for the reader
LINES = 3  # hands in a lesson, of which the first is the real one
TRACE = 0.5  # λ
CROWDED, BOTH_RUNS = 0.08, 0.08  # shares of the tables
PLAIN = 0.75  # the share of rivals who are not the network
CARELESS, STUBBORN = 0.2, 0.5  # shares of the network's seats: they err, or never drop
NOISE, CARELESS_NOISE, BLIND = 0.1, 1.5, 100.0  # points
BLUNDERS = 0.04  # the share of a careless seat's moves that are made blindly
LINE_NOISE = 1.0  # points, in choosing the hands that might have been kept
BLIND_LINES, OTHER_STARTS = 0.1, 0.15  # the shares of them chosen blindly, and from a take
CLEARLY = 3.0  # points by which a take is too poor to be tried with those hands
PROBES = 0.3  # the share of a seat's cards of which the rival is asked whether they would take it


class Diary(NamedTuple):
    rows: np.ndarray  # by lesson and line
    targets: np.ndarray
    foretold: np.ndarray  # for the real hand
    earlier: np.ndarray  # the lesson of the seat's previous discard, or -1
    clues: np.ndarray  # by reading and card
    truths: np.ndarray  # NaN where it is not known
    counts: np.ndarray  # of the lessons, the readings and the deals


class Seats(NamedTuple):
    plain: np.ndarray
    careless: np.ndarray
    stubborn: np.ndarray
    lines: np.ndarray  # copies, by seat, line and card
    lesson: np.ndarray  # the one that awaits its targets, or -1
    reading: np.ndarray  # likewise


def put(into, numbers):
    """Copy numbers. Numba is slow to compile an assignment to a slice."""
    for index in range(len(numbers)):
        into[index] = numbers[index]


def noisy_move(moves, noise, first, second):
    """Return the best of the moves to a seat that errs, avoiding two discards if it can."""
    liked, most = moves[0], -1e9
    for move in moves:
        appeal = move.worth + noise * np.random.gumbel(0.0, 1.0)
        if appeal > most and move.card != first and move.card != second:
            liked, most = move, appeal
    return liked


def note_reading(mind, diary, table, seats, seat, seen):
    at, rival, values = diary.counts[1], next_seat(table, seat), VALUES[table.wild_rank]
    diary.counts[1] += 1
    seats.reading[seat], wilds = at, 0
    for card in range(JOKER + 1):
        put(diary.clues[at, card], clues_to(card, seen, values))
        hidden = table.hands[rival, card] - (seen.known >> card & 1)
        if not values[card]:
            wilds += hidden
        elif count_in(seen.unseen, 1 << card):
            diary.truths[at, card, HOLDS] = hidden / count_in(seen.unseen, 1 << card)
        if values[card] and table.hands[seat, card] and np.random.random() < PROBES:
            diary.truths[at, card, TAKES] = would_take(mind, table, seats, rival, card)
    if seen.wild_outs:
        diary.truths[at, JOKER, HOLDS] = wilds / seen.wild_outs


def would_take(mind, table, seats, seat, card):
    if seats.plain[seat]:
        return plain_takes(table, seat, card)
    scene, copies = scene_of(mind, table, seat, False), table.hands[seat]
    return best_after(mind, scene, copies, card, True).worth > as_held(mind, scene, copies).worth


def note_offer(diary, table, seats, seat):
    at, seats.reading[seat] = seats.reading[seat], -1
    for card in range(JOKER if at >= 0 else 0):
        if VALUES[table.wild_rank, card]:
            diary.truths[at, card, THROWS] = card == table.pile[-1]


def note_move(diary, table, seats, seat, move, moves, take):
    """Open the lesson of a move, and choose the hands that might have been kept."""
    at, other = diary.counts[0], move
    diary.counts[0] += 1
    diary.earlier[at], seats.lesson[seat] = seats.lesson[seat], at
    put(diary.foretold[at], move.outputs)
    for line in range(LINES):
        if line and not move.declares:
            noise = BLIND if np.random.random() < BLIND_LINES else LINE_NOISE
            other = noisy_move(moves, noise, move.card, other.card)
            if take.card != NO_CARD and np.random.random() < OTHER_STARTS:
                other = take
        put(diary.rows[at, line], move.row)
        put(diary.rows[at, line], other.row[:HAND_FEATURES])
        put(seats.lines[seat, line], table.hands[seat])
        if not move.declares:
            seats.lines[seat, line, other.added] += 1
            seats.lines[seat, line, other.card] -= 1


def close_lesson(mind, diary, table, seats, seat, scenes, real):
    """Play each line's turn for the last discard's targets, and write the lesson of the draw."""
    (before, after), (held, take, drawn) = scenes, real
    at, lesson, top = diary.counts[0], seats.lesson[seat], table.pile[-1]
    diary.counts[0] += 1
    near, cost = 1 << top, drop_cost(table, seat)
    near |= adjacent(near) | two_apart(near) | same_ranks(near)
    tempting, luck = take.worth > held.worth - CLEARLY, np.zeros(OUTPUTS, np.float32)
    for line in range(LINES):
        if line and lesson >= 0:
            copies, fits = seats.lines[seat, line], tempting
            for card in range(JOKER):
                fits |= near >> card & 1 > 0 and copies[card] > table.hands[seat, card]
            held = take = as_held(mind, before, copies)
            if fits and may_take(table):
                take = best_after(mind, before, copies, top, True)
            drawn = best_after(mind, after, copies, table.stock[-1], False)
        put(diary.rows[at, line], held.row)
        put(diary.targets[at, line], drawn.outputs)
        diary.targets[at, line, CAUGHT] = 0
        if lesson < 0:
            continue
        start, end = (take, take) if take.worth > held.worth else (held, drawn)
        drops = start.worth < mind.paying[cost]
        outputs = as_row(outcome(cost, 0.0)) if drops else end.outputs
        for index in range(CAUGHT + 1, OUTPUTS):
            if not line and not drops:
                luck[index] = end.outputs[index] - start.outputs[index]
            diary.targets[lesson, line, index] = outputs[index] - (1 - TRACE) * luck[index]


def learner_turn(mind, diary, table, seats, seat):
    """Play a turn of the network's, and tell whether it declared."""
    note_offer(diary, table, seats, seat)
    copies, cost = table.hands[seat], drop_cost(table, seat)
    before, after = scene_of(mind, table, seat, False), scene_of(mind, table, seat, True)
    held = as_held(mind, before, copies)
    draws, takes = moves_of(mind, after, copies, table.stock[-1], False, True), [held]
    if may_take(table):
        takes = moves_of(mind, before, copies, table.pile[-1], True, True)
    take = best_move(takes)
    close_lesson(mind, diary, table, seats, seat, (before, after), (held, take, best_move(draws)))
    if max(held.worth, take.worth) < mind.paying[cost] and not seats.stubborn[seat]:
        table.notes[seat, PAYS] = cost
        return False
    if diary.counts[1] < READINGS:
        note_reading(mind, diary, table, seats, seat, before.seen)
    noise = NOISE
    if seats.careless[seat]:
        noise = BLIND if np.random.random() < BLUNDERS else CARELESS_NOISE
    taking = may_take(table) and take.worth + noise * np.random.randn() > held.worth
    moves = takes if taking else draws
    move = noisy_move(moves, noise, -1, -1)
    note_move(diary, table, seats, seat, move, moves, held if taking else take)
    make_move(table, seat, move, taking)
    return move.declares


def play_turns(mind, diary, table, seats):
    """Play until a seat has won, and return it; or -1 for a stalemate."""
    seat = 0
    for _ in range(MOST_TURNS):
        if seats.plain[seat]:
            declared = plain_turn(table, seat, True)
        else:
            declared = learner_turn(mind, diary, table, seats, seat)
        if declared:
            return seat
        seat = next_seat(table, seat)
        if next_seat(table, seat) == seat:
            return seat
    return -1


def settle(diary, table, seats, winner):
    """Give each seat's last lesson the deal's result, and pass a part of each error back."""
    count, gained = len(table.hands), 0.0
    for seat in range(count):
        if winner >= 0 and seat != winner:
            paid = table.notes[seat, PAYS] or loser_pays(table, seat, table.hands[seat])
            gained += paid / (count - 1)
    for seat in range(count):
        at = seats.lesson[seat]
        for line in range(LINES if at >= 0 and not table.notes[seat, PAYS] else 0):
            if seat == winner or winner < 0:
                put(diary.targets[at, line], outcome(0, gained))
            else:
                paid = loser_pays(table, seat, seats.lines[seat, line])
                put(diary.targets[at, line], outcome(paid, 0.0))
                diary.targets[at, line, CAUGHT] = 1
        while at >= 0 and diary.earlier[at] >= 0:
            for index in range(CAUGHT + 1, OUTPUTS):
                error = diary.targets[at, 0, index] - diary.foretold[at, index]
                for line in range(LINES):
                    diary.targets[diary.earlier[at], line, index] += TRACE * error
            at = diary.earlier[at]


def new_seats(count, plain):
    seats = Seats(
        np.zeros(count, np.bool_),
        np.zeros(count, np.bool_),
        np.zeros(count, np.bool_),
        np.zeros((count, LINES, JOKER + 1), np.int64),
        np.full(count, -1),
        np.full(count, -1),
    )
    learner = np.random.randint(0, count)
    for seat in range(count):
        seats.plain[seat] = seat != learner and np.random.random() < plain
        seats.careless[seat] = np.random.random() < CARELESS
        seats.stubborn[seat] = np.random.random() < STUBBORN
    return seats


make_callable(__name__, allocating=True)


@njit
def play(mind, plain, seed, diary):
    """Fill a diary. `plain` is the share of the rivals who are not the network."""
    np.random.seed(seed)
    while diary.counts[0] < ROUND:
        count = np.random.randint(3, 7) if np.random.random() < CROWDED else 2
        table, seats = new_table(count, np.random.random() < BOTH_RUNS), new_seats(count, plain)
        mind.prices[GAINED] = UNIT / (count - 1)
        settle(diary, table, seats, play_turns(mind, diary, table, seats))
        diary.counts[2] += 1
