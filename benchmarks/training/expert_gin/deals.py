"""One deal at every table, played by the networks as they stand, and the lessons that it gives."""

from dataclasses import astuple, fields
from typing import NamedTuple

import numpy as np

from benchmarks.training.expert_gin import moves
from benchmarks.training.expert_gin.compiling import compiled, record_type
from benchmarks.training.expert_gin.games import showdowns
from benchmarks.training.expert_gin.moves import FINISH, NOBODY, OFFER, OVER, START, Table
from engine.bots.expert._gin_duel.clues import HAND, Odds, clues, progress, settle
from engine.bots.expert._gin_duel.endings import ENDINGS, WINS, aims, scaled
from engine.bots.expert._gin_duel.hands import describe
from engine.bots.expert._gin_duel.trails import Sight, Trail
from engine.bots.expert._gin_duel.weighing import chances

_ODDS = [each.name for each in fields(Odds)]
READINGS, _SOON = _ODDS.index("stock"), _ODDS.index("soon")
_STOCK = 31
_NOTED = 0.1  # the share of tables that the reader learns from
_WIDE, _BLUNDERS = 0.06, 0.2  # the share of decisions that weigh all moves; of those, by chance
# Points, by which a worse discard, draw or knock is about e times less likely to be tried.
_WAVERING, _WAVERING_TO_DRAW, _WAVERING_TO_KNOCK = 0.08, 0.25, 0.6
_KNOCK = 52  # among a table's moves, after the cards
_CHUNK = 768  # rows that stay in the processor's cache


def _widths():
    sight, trail, odds = Sight(2047, 0, 0, 0, 0, 0, 0.0), Trail(), [Odds()] * 52
    deal = len(progress(sight, trail))
    move = len(describe(0, sight, trail, odds)) + deal + len(settle(sight, trail, odds))
    return len(clues(0, sight, trail, trail)) + deal, move, move + len(aims(np.ones(ENDINGS)))


CLUES, _BEFORE_AIMS, INPUTS = _widths()


class Step(NamedTuple):
    """One decision at each of some tables."""

    tables: np.ndarray
    seats: np.ndarray
    rows: np.ndarray  # of the moves that were made
    chosen: np.ndarray  # the endings foretold for those,
    best: np.ndarray  # and for the best moves
    takes: np.ndarray
    goes_on: np.ndarray
    may_knock: np.ndarray
    kept: np.ndarray
    defenders: np.ndarray


def _run(network, rows):
    return np.concatenate([network(rows[at : at + _CHUNK]) for at in range(0, len(rows), _CHUNK)])


class Deals:
    def __init__(self, games):
        self.games, self.chance, self.count = games, games.chance, len(games.seats)
        self.tables = np.zeros(self.count, record_type(Table))
        self.trails = np.zeros((self.count, 2), record_type(Trail))
        self.sights = np.zeros(self.count, record_type(Sight))
        self.odds = np.zeros((self.count, 52, len(_ODDS)))
        self.thrown_at = np.zeros((self.count, 2, 52), np.int64)  # in which of the seat's turns
        self.clues = np.zeros((self.count * 52, CLUES), np.float32)
        self.rows = np.zeros((self.count * (HAND + 1), INPUTS), np.float32)
        self.places = np.zeros((self.count * 52, 3), np.int64)

    def play(self, reader, judge, guide, trace):
        """Return the reader's lessons, the judge's, and the first seats' leads.

        `guide` is a cost for each point of deadwood, which steers a judge that knows nothing yet.
        """
        noted, steps = self._play_on(self._deal(), reader, judge, guide, _WIDE)
        ended, knockers, outputs, deadwoods = self._showdowns()
        endings = np.zeros((self.count, 2, ENDINGS), np.float32)
        endings[ended, knockers], endings[ended, 1 - knockers] = outputs, np.roll(outputs, WINS, 1)
        lessons = self._readers_lessons(noted), self._judges_lessons(steps, endings, trace)
        return *lessons, self.games.score(ended, knockers, outputs, deadwoods)

    def resume(self, decks, reader, judge):
        """Play on from where the tables stand, with no blunders. Return the first seats' leads."""
        self._play_on(decks, reader, judge, guide=0, wide_share=0)
        return self.games.score(*self._showdowns())

    def _play_on(self, decks, reader, judge, guide, wide_share):
        tables, seats = self.tables, self.games.seats
        self.worths, noted, steps = self.games.worths(), [], []
        while True:
            tables["wide"] = self.chance.random(self.count) < wide_share
            compiled(moves.advance)(tables, seats, self.trails, decks, self.thrown_at, self.sights)
            playing = np.flatnonzero(tables["phase"] != OVER)
            if not len(playing):
                return noted, steps
            noted.append(self._read(playing, reader))
            steps.append(self._decide(playing, judge, guide))

    def _showdowns(self):
        ended = np.flatnonzero(self.tables["knocker"] != NOBODY)
        knockers, hands = self.tables["knocker"][ended], self.games.seats["hand"]
        kept, defenders = hands[ended, knockers], hands[ended, 1 - knockers]
        return ended, knockers, *showdowns(self.games.course, kept, defenders)

    def _deal(self):
        tables, course = self.tables, self.games.course
        decks = self.chance.permuted(np.tile(np.arange(52), (self.count, 1)), axis=1)
        self.games.seats["hand"] = (1 << decks[:, _STOCK + 1 :]).reshape(-1, 2, HAND).sum(axis=2)
        tables["turn"] = self.chance.integers(2, size=self.count)
        tables["phase"], tables["stock"] = OFFER if course.is_gin else START, _STOCK
        tables["top"], tables["pile"] = decks[:, _STOCK], 1 << decks[:, _STOCK]
        tables["limit"], tables["wall"] = self.games.limits(), max(course.duel.wall, 0)
        tables["knocker"] = tables["card"] = NOBODY
        self.trails[:], self.thrown_at[:] = astuple(Trail()), 0
        return decks

    def _read(self, playing, reader):
        state = playing, self.tables, self.trails, self.sights
        count = compiled(moves.write_clues)(*state, self.clues, self.places)
        at, cards, _ = self.places[:count].T
        self.odds[at, cards, :READINGS] = chances(_run(reader, self.clues[:count]))
        count = np.searchsorted(at, _NOTED * self.count)
        at, truths = at[:count], np.zeros((count, READINGS), np.float32)
        compiled(moves.write_truths)(self.places[:count], self.tables, self.games.seats, truths)
        rivals = 1 - self.tables["turn"][at]
        moments = np.column_stack([at, rivals, cards[:count], self.trails["turns"][at, rivals]])
        return self.clues[:count].copy(), truths, moments

    def _readers_lessons(self, noted):
        rows, truths, moments = map(np.concatenate, zip(*noted, strict=True))
        at, rivals, cards, turns = moments.T
        wait = self.thrown_at[at, rivals, cards] - turns
        truths[:, _SOON] = (wait > 0) & (wait <= 2)
        return rows, truths

    def _decide(self, playing, judge, guide):
        tables, turns = self.tables[playing], self.tables["turn"][playing]
        odds, worths = self.odds.view(record_type(Odds))[..., 0], self.worths[playing, turns]
        state = playing, self.tables, self.trails, self.sights, odds
        count = compiled(moves.write_moves)(*state, self.rows, self.places)
        at, cards, left = self.places[:count].T
        at, each, rows = np.searchsorted(playing, at), np.arange(len(playing)), self.rows[:count]
        rows[:, _BEFORE_AIMS:] = aims(worths)[at]
        outputs = _run(judge, rows).reshape(count, 2, ENDINGS)
        leaves = (self.sights["stays"][playing][at] >> cards & 1) > 0
        at_wall = ~leaves & (tables["stock"] <= tables["wall"])[at]
        outputs[at_wall, 0] = 0

        # Each table's moves in a line: the row of each, and its worth.
        row_of, least = np.zeros((len(each), _KNOCK + 1), int), np.full((len(each), 52), 1000)
        row_of[at, cards], least[at, cards] = np.arange(count), left + 1000 * leaves
        row_of[:, _KNOCK], least = row_of[each, least.argmin(axis=1)], least.min(axis=1)
        values = np.full(row_of.shape, -np.inf)
        values[at, cards] = np.einsum("ij,ij->i", outputs[:, 0], worths[at])
        knock = np.einsum("ij,ij->i", outputs[row_of[:, _KNOCK], 1], worths)
        values[:, _KNOCK] = np.where(least <= tables["limit"], knock, -np.inf)
        best = np.where(least == 0, _KNOCK, values.argmax(axis=1))
        values[at, cards] += _WAVERING * self.chance.gumbel(size=count) - guide * left
        values[at[leaves], cards[leaves]] += 4 * guide
        chosen = self._choose(playing, values, least)

        row, knocks, starts = row_of[each, chosen], chosen == _KNOCK, tables["phase"] != FINISH
        self.tables["card"][playing], self.tables["knocks"][playing] = cards[row], knocks
        takes = starts & ~leaves[row]
        return Step(
            playing,
            turns,
            rows[row],
            outputs[row, 1 * knocks],
            outputs[row_of[each, best], 1 * (best == _KNOCK)],
            takes,
            ~knocks & ~takes & ~at_wall[row],
            ~starts & (left[row] <= tables["limit"]),
            self.sights["hand"][playing] ^ 1 << cards[row],
            self.games.seats["hand"][playing, 1 - turns],
        )

    def _choose(self, playing, values, least):
        """Choose as each seat's style has it, and now and then a worse move, to learn its cost."""
        tables, each = self.tables[playing], np.arange(len(playing))
        seats = self.games.seats[playing, tables["turn"]]
        noise = self.chance.logistic(size=(2, len(each)))
        values[each, tables["top"]] += _WAVERING_TO_DRAW * noise[0]
        always = seats["always"] - seats["fall"] * self.trails["turns"][playing, tables["turn"]]
        values[:, _KNOCK] += _WAVERING_TO_KNOCK * noise[1] + seats["bias"]
        values[least <= np.maximum(always, 0), _KNOCK] += 1e6
        blunders = np.flatnonzero(tables["wide"] * (self.chance.random(len(each)) < _BLUNDERS))
        any_move = self.chance.random((len(blunders), _KNOCK + 1))
        any_move[np.arange(len(blunders)), tables["top"][blunders]] += 0.3
        values[blunders] = np.where(np.isfinite(values[blunders]), any_move, -np.inf)
        return values.argmax(axis=1)

    def _judges_lessons(self, steps, endings, trace):
        """Return rows, and for each: the endings after play and a knock, whether each of those
        counts, and the scaled worths. The first is the TD(lambda) return of the best later moves.
        """
        returns = []
        for step in reversed(steps):
            returns.append(endings[step.tables, step.seats])
            carried = np.where(step.takes, 1, trace).astype(np.float32)[:, None]
            endings[step.tables, step.seats] = step.best + carried * (returns[-1] - step.chosen)
        all_ = Step(*map(np.concatenate, zip(*steps, strict=True)))
        returns, knocks = np.concatenate(returns[::-1]), all_.may_knock
        shown = np.zeros_like(returns)
        shown[knocks], _ = showdowns(self.games.course, all_.kept[knocks], all_.defenders[knocks])
        worths = scaled(self.worths)[all_.tables, all_.seats]
        targets, counts = (
            np.column_stack([returns, shown, all_.goes_on, knocks, worths]),
            ~all_.takes,
        )
        return all_.rows[counts], targets[counts]
