"""What single moves really lose: experts play the deal out after the move, and after the coach's.

One pair of playouts says next to nothing, so this takes a trainer's compiled simulator, and with it
the `training` extra. Both playouts of a pair have the same hidden cards, dealt anew for each pair.
"""

from importlib import import_module
from itertools import chain, count, islice
from random import Random
from typing import NamedTuple

import numpy as np

import engine
from benchmarks.training.coach_deals import play_game
from engine.arena.games import count_sides
from engine.bots.expert import one_thread
from engine.bots.position import Position
from engine.coach import Decision

LEVELS = "easy", "medium"


class Setting(NamedTuple):
    """How a variant is played out."""

    simulator: str  # a module of this package
    first_deals_only: bool  # where the simulator knows no score
    deals: int  # of each level
    pairs_a_point: float  # of a move's gap
    fewest_pairs: int
    most_pairs: int

    def pairs(self, gap):
        return int(np.clip(gap * self.pairs_a_point, self.fewest_pairs, self.most_pairs))


SETTINGS = {
    "gin": Setting("gin", True, 11, 0, 450, 450),
    "knock": Setting("gin", True, 120, 100, 200, 500),
    "canasta": Setting("canasta", False, 200, 0.2, 3, 48),
}


class Trial(NamedTuple):
    """A decision, and what the move lost against the coach's in so many pairs of playouts."""

    decision: Decision
    loss: float
    variance: float  # of one pair
    pairs: int


def play_out(key, seed, deals=None):
    """Return trials of `easy`'s and `medium`'s moves against experts, and `medium`'s leads."""
    setting = SETTINGS[key]
    deals, most = deals or setting.deals, 1 if setting.first_deals_only else None
    played = {level: list(islice(_deals(key, level, seed, most), deals)) for level in LEVELS}
    judged = [
        (deal.moments[decision.key], decision)
        for side, deal in chain(*played.values())
        for decision in deal.decisions(side)
    ]
    moments, chance = [moment for moment, _ in judged], np.random.default_rng(seed)
    module, trials = import_module(f"{__name__}.{setting.simulator}"), []
    simulator = module.Simulator(key, moments, chance)
    with one_thread():
        for moment, decision in judged:
            if decision.gap and _names_cards(decision):
                pairs = setting.pairs(decision.gap)
                position = Position(engine.view(moment.before, moment.seat), moment.seen, Random(0))
                leads = simulator.leads(position, (decision.best, decision.played), pairs)
                losses = leads[:, 0] - leads[:, 1]
                trials.append(Trial(decision, losses.mean(), losses.var(ddof=1), pairs))
    return trials, [deal.lead(side) for side, deal in played["medium"]]


def _deals(key, level, seed, most_deals):
    rules = engine.make_rules(key)
    for game in count():
        side = game % count_sides(rules)
        for deal in islice(play_game(rules, level, side, f"out {level} {seed}/{game}"), most_deals):
            yield side, deal


def _names_cards(decision):
    """The simulators know no knock without a discard."""
    return engine.Knock() not in (*decision.played, *decision.best)
