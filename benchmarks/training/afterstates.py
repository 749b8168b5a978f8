"""Learning the worth of the positions that moves leave, by TD(λ), in deals that Numba plays.

A variant's trainer gives a compiled function that plays whole deals into a `Diary`. It describes
each move's result with the bot's own functions, which `make_callable` opens to Numba.
"""

from collections import deque
from time import process_time
from typing import NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable

from benchmarks.training.learning import Learner, new_network
from engine.bots.expert.network import Network

TRACE = 0.6  # λ
ROUND = 30_000  # positions played between two fits
DEAL_ROOM = 2_000  # positions, more than any one deal has
REMEMBERED = 4  # rounds that each fit covers
GUIDED = 8  # rounds in which a rule of thumb helps the network to finish deals
LAST_RATE = 0.03  # of the first


class Diary(NamedTuple):
    """The positions that the seats chose, in order."""

    rows: np.ndarray
    seats: np.ndarray
    chosen: np.ndarray  # the outputs for the move made
    best: np.ndarray  # and for the best one, which differs where the seat explored
    targets: np.ndarray
    counts: np.ndarray  # of the positions and the deals so far


@njit(fastmath=True, cache=True)
def _layer(inputs, weights, biases, floor):
    """Apply a layer to the inputs that are not zero, four at a time, which halves its cost."""
    sums, live, count = biases.copy(), np.empty(len(inputs), np.uint32), 0
    for index in range(len(inputs)):
        live[count] = index
        count += inputs[index] != 0
    for first in range(0, count - 3, 4):
        a, b, c, d = live[first], live[first + 1], live[first + 2], live[first + 3]
        w, x, y, z = inputs[a], inputs[b], inputs[c], inputs[d]
        for at in range(len(sums)):
            sums[at] += (
                w * weights[a, at] + x * weights[b, at] + y * weights[c, at] + z * weights[d, at]
            )
    for rest in range(count - count % 4, count):
        a = live[rest]
        w = inputs[a]
        for at in range(len(sums)):
            sums[at] += w * weights[a, at]
    for unit in range(len(sums)):
        sums[unit] = max(sums[unit], floor)
    return sums


@register_jitable
def foretell(weights, row):
    """Run a network with two hidden layers on one row."""
    zero, no_floor = np.float32(0), np.float32(-1e9)
    hidden = _layer(_layer(row, weights[0], weights[1], zero), weights[2], weights[3], zero)
    return _layer(hidden, weights[4], weights[5], no_floor)


@register_jitable
def as_row(numbers):
    row = np.empty(len(numbers), np.float32)
    for index in range(len(row)):
        row[index] = numbers[index]
    return row


@register_jitable
def shuffled(cards):
    for index in range(len(cards) - 1, 0, -1):
        other = np.random.randint(0, index + 1)
        cards[index], cards[other] = cards[other], cards[index]
    return cards


@register_jitable
def reshuffle(stock, pile, shown):
    """Make a new stock of the pile under its top card, and count those cards as no longer shown."""
    top = pile.pop()
    while pile:
        stock.append(pile.pop())
        shown[stock[-1]] -= 1
    shuffled(stock)
    pile.append(top)


@njit(cache=True)
def note(diary, seat, row, chosen, best):
    """Write a position down, and return its number."""
    at = diary.counts[0]
    diary.counts[0] += 1
    diary.seats[at] = seat
    for index in range(len(row)):
        diary.rows[at, index] = row[index]
    for index in range(len(best)):
        diary.chosen[at, index], diary.best[at, index] = chosen[index], best[index]
    return at


@njit(cache=True)
def look_back(diary, first, seat, outcome):
    """Set a seat's targets since position `first`, with its exploring moves' losses taken out.

    The first output says whether a discard is taken, and the player of the deals sets that one.
    """
    for index in range(1, len(outcome)):
        later = outcome[index]
        for at in range(diary.counts[0] - 1, first - 1, -1):
            if diary.seats[at] == seat:
                diary.targets[at, index] = later
                later = diary.best[at, index] + TRACE * (later - diary.chosen[at, index])


def train(play, sizes, rounds, rate, seed, path, start=None):
    """Fit a network of these sizes to what `play(weights, guidance, seed, diary)` finds.

    It goes on from the network `start`, if there is one.
    """
    chance = np.random.default_rng(seed)
    learner, recent = Learner(new_network(sizes, chance)), deque(maxlen=REMEMBERED)
    mean, spread, deals = np.zeros(sizes[0], np.float32), np.full(sizes[0], 100, np.float32), 0
    for number in range(rounds):
        diary, playing = _new_diary(sizes), on_raw_rows(learner.smooth, mean, spread)
        playing = start if start and number == 0 else playing
        guidance = 0.0 if start else max(1 - number / GUIDED, 0.0)
        play(playing.weights, guidance, int(chance.integers(2**31)), diary)
        count, deals = diary.counts[0], deals + diary.counts[1]
        rows, targets = diary.rows[:count], diary.targets[:count]
        if number == 0:
            mean, spread = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.3)
            if start:  # Standardising by these figures undoes the standardising by the others.
                learner = Learner(on_raw_rows(start, -mean / spread, 1 / spread))
        recent.append(((rows - mean) / spread, targets))
        now = rate * max(1 - number / rounds, LAST_RATE)
        learner.fit(*map(np.concatenate, zip(*recent, strict=True)), now, chance)
        if number % 20 == 0 or number == rounds - 1:
            on_raw_rows(learner.smooth, mean, spread).save(path)
            error = ((diary.chosen[:count] - targets) ** 2).mean(axis=0)[:3].round(3)
            print(
                f"round {number}: {deals} deals, {count / diary.counts[1]:.1f} positions a deal,",
                f"squared errors {error}, {process_time():.0f} s",
                flush=True,
            )


def _new_diary(sizes):
    room = ROUND + DEAL_ROOM
    rows, seats = np.zeros((room, sizes[0]), np.float32), np.zeros(room, np.int64)
    return Diary(rows, seats, *np.zeros((3, room, sizes[-1]), np.float32), np.zeros(2, np.int64))


def on_raw_rows(network, mean, spread):
    """Fold the standardising of the rows into the first layer."""
    first = network.weights[0] / spread[:, None]
    return Network((first, network.weights[1] - mean @ first, *network.weights[2:]))
