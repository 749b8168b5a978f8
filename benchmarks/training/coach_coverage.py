"""How often a cost's interval holds what the move really loses, and how often a fault loses at all.

    python -m benchmarks.training.coach_coverage [--seed N] [--keep FOLDER] [VARIANT ...]

It needs the `training` extra. Even hundreds of playouts leave a move's loss in doubt, so the shares
are estimated. A true loss is taken to be the cost times a lognormal factor, plus a normal error.
All the moves together show how wide those two are, and so where each one's loss probably lies.
"""

import argparse
import sys
from itertools import product

import numpy as np

import engine
from benchmarks.coach import FAULTS
from benchmarks.training.coach import SEED, playouts_of
from benchmarks.training.coach_playouts import SETTINGS
from engine.bots.expert.stakes import normal_chance, normal_quantiles
from engine.bots.profiles import profile_of
from engine.coach.calibration import calibration_of

LEAST_COVERAGE = 0.9
FEWEST_PAIRS = 40  # With fewer, even the playouts' own error is in doubt.

_SCALES = np.geomspace(0.5, 2, 15)  # the mean loss for each point of cost
_SPREADS = np.linspace(0, 1.2, 13)  # the standard deviation of the factor's logarithm
_ERRORS = np.linspace(0.05, 1.5, 30)  # that of the error, in mean costs
_QUANTILES = normal_quantiles(24)


class Truths:
    """Where the true losses of some trials probably lie, given their costs."""

    def __init__(self, trials, costs):
        losses, variances, pairs = np.array([each[1:] for each in trials]).T[:, :, None]
        self.costs, self.losses, self._variances = np.c_[costs], losses, variances / pairs + 1e-9
        models = product(_SCALES, _SPREADS, _ERRORS * self.costs.mean())
        self.model = max(models, key=lambda each: np.log(self._weigh(*each)[0].sum(axis=1)).sum())

    def _weigh(self, scale, spread, error):
        """Return how well each factor (a column) suits each trial, and the loss that it implies."""
        implied = scale * self.costs * np.exp(spread * _QUANTILES - spread**2 / 2)
        variances = self._variances + error**2
        fits = np.exp(-((self.losses - implied) ** 2) / variances / 2) / variances**0.5
        return fits + 1e-12 / self.costs.mean(), implied

    def chances(self, lows, highs):
        """Return the chance that each trial's true loss is within its bounds."""
        (fits, implied), error = self._weigh(*self.model), self.model[-1]
        trust = error**2 / (self._variances + error**2)
        means, doubts = implied + trust * (self.losses - implied), (trust * self._variances) ** 0.5
        low, high = ((np.reshape(each, (-1, 1)) - means) / doubts for each in (lows, highs))
        return np.average(normal_chance(high) - normal_chance(low), axis=1, weights=fits)


def report(variant, trials):
    """Print what the trials show, and return the share of intervals that hold their true loss."""
    costs, intervals = [], []
    for decision, *_ in trials:  # Kept ones were judged with the figures of that time.
        figures = calibration_of(variant, decision.sort)
        costs.append(round(figures.cost(decision.gap), 1))
        intervals.append(figures.interval(costs[-1]))
    truths, grades = Truths(trials, costs), [it.grade(profile_of(variant).slip) for it in intervals]
    held = truths.chances([each.low for each in intervals], [each.high for each in intervals])
    lose = truths.chances(0, np.inf)
    print("  scale {:.2f}, spread {:.2f}, error {:.1f}".format(*truths.model))
    for wanted in (("good", *FAULTS), FAULTS, FAULTS[1:]):
        if (chosen := np.isin(grades, wanted)).any():
            losses = truths.losses[chosen]
            print(
                f"  {len(losses)} {', '.join(wanted)}: cost {truths.costs[chosen].mean():.1f},"
                f" lost {losses.mean():.1f}; the interval holds {held[chosen].mean():.0%};"
                f" {lose[chosen].mean():.0%} really lose, and {(losses > 0).mean():.0%} did so here"
            )
    return held.mean()


def main(variants, seed, keep):
    if unknown := set(variants) - set(SETTINGS):
        return f"There is no simulator of {min(unknown)!r}, only of {', '.join(SETTINGS)}."
    missed = []
    for key in variants or SETTINGS:
        trials = [each for each in playouts_of(key, seed, keep)[0] if each.pairs >= FEWEST_PAIRS]
        print(f"{key}, seed {seed}, {np.mean([each.pairs for each in trials]):.0f} pairs a move")
        if report(engine.VARIANTS[key], trials) < LEAST_COVERAGE:
            missed.append(key)
    return f"The intervals are too narrow in: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("variants", nargs="*")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--keep", help="a folder for the playouts, which the fit can share")
    sys.exit(main(**vars(parser.parse_args())))
