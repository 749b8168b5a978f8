"""Train the Indian expert's two networks: `python -m benchmarks.training.expert_indian`."""

from collections import deque
from time import process_time

import numpy as np

from benchmarks.training.afterstates import on_raw_rows
from benchmarks.training.expert_indian.lessons import LINES, PLAIN, READINGS, ROUND, Diary, play
from benchmarks.training.expert_indian.moves import Mind
from benchmarks.training.expert_indian.tables import MOST_TURNS
from benchmarks.training.learning import Learner, logistic, new_network
from engine.bots.expert.indian.features import OUTPUTS
from engine.bots.expert.indian.reading import TAKES
from engine.bots.expert.indian.worth import lead_prices
from engine.bots.expert.network import MODELS
from engine.cards import JOKER
from engine.variants.indian import MOST_POINTS

VALUER, READER = (103, 192, 64, OUTPUTS), (36, 32, 16, TAKES + 1)
ROUNDS, RATE, LAST_RATE, SEED = 140, 0.002, 0.03, 1  # The last rate is a share of the first.
NURSED = 6  # rounds with only plain rivals, who end the deals, and with no drops
REMEMBERED = 6  # rounds that each fit covers
BATCH = 192  # lessons
SHARED = 0.2  # the weight of the error that a lesson's lines share, against their differences


class Pupil:
    """A network that learns from standardised rows, of the last few rounds."""

    def __init__(self, sizes, chance):
        self.learner, self.recent = Learner(new_network(sizes, chance)), deque(maxlen=REMEMBERED)
        self.mean, self.spread = np.zeros(sizes[0], np.float32), np.full(sizes[0], 100, np.float32)

    @property
    def network(self):
        return on_raw_rows(self.learner.smooth, self.mean, self.spread)

    def lessons(self, rows, targets):
        """Add a round, and return all that is remembered."""
        if not self.recent:
            flat = rows.reshape(-1, rows.shape[-1])
            self.mean, self.spread = flat.mean(axis=0), np.maximum(flat.std(axis=0), 0.3)
        self.recent.append(((rows - self.mean) / self.spread, targets))
        return map(np.concatenate, zip(*self.recent, strict=True))


def fit_reader(pupil, diary, rate, chance):
    clues, truths = (each.reshape(-1, each.shape[-1]) for each in (diary.clues, diary.truths))
    pupil.learner.fit(*pupil.lessons(clues, truths), rate, chance, where_known)


def where_known(outputs, truths):
    return np.nan_to_num(logistic(outputs, truths))


def fit_valuer(pupil, diary, rate, chance):
    count, learner = diary.counts[0], pupil.learner
    rows, targets = pupil.lessons(diary.rows[:count], diary.targets[:count])
    order = chance.permutation(len(rows))
    for start in range(0, len(rows) - BATCH + 1, BATCH):
        picked = order[start : start + BATCH]
        layers = learner.network.layers(rows[picked].reshape(BATCH * LINES, -1))
        errors = layers[-1].reshape(BATCH, LINES, -1) - targets[picked]
        errors -= (1 - SHARED) * errors.mean(axis=1, keepdims=True)
        learner.step(layers, errors.reshape(BATCH * LINES, -1) / BATCH, rate)


def play_round(valuer, reader, nursed, chance):
    room = ROUND + 2 * MOST_TURNS
    diary = Diary(
        rows=np.zeros((room, LINES, VALUER[0]), np.float32),
        targets=np.zeros((room, LINES, OUTPUTS), np.float32),
        foretold=np.zeros((room, OUTPUTS), np.float32),
        earlier=np.full(room, -1),
        clues=np.zeros((READINGS, JOKER + 1, READER[0]), np.float32),
        truths=np.full((READINGS, JOKER + 1, READER[-1]), np.nan, np.float32),
        counts=np.zeros(3, np.int64),
    )
    points = np.arange(MOST_POINTS + 1.0)
    paying = -points - 1000 * nursed
    mind = Mind(valuer.network.weights, reader.network.weights, lead_prices(2), 0 * points, paying)
    play(mind, 1.0 if nursed else PLAIN, int(chance.integers(2**31)), diary)
    return diary


def train(rounds=ROUNDS, folder=MODELS):
    chance, deals = np.random.default_rng(SEED), 0
    valuer, reader = Pupil(VALUER, chance), Pupil(READER, chance)
    for number in range(rounds):
        diary = play_round(valuer, reader, number < NURSED, chance)
        rate, deals = RATE * max(1 - number / rounds, LAST_RATE), deals + diary.counts[2]
        for _ in range(1 if number else 20):
            fit_reader(reader, diary, rate, chance)
        if number:  # The first round's rows were made with a reader that knew nothing.
            fit_valuer(valuer, diary, rate, chance)
        if number % 20 == 0 or number == rounds - 1:
            valuer.network.save(folder / "indian.npz")
            reader.network.save(folder / "indian_reader.npz")
            print(f"round {number}: {deals} deals, {process_time():.0f} s", flush=True)


if __name__ == "__main__":
    train()
