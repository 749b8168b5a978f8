"""Fits the coach's calibration to what `easy` and `medium` really lose to `expert`.

    python -m benchmarks.training.coach [--deals N] [--keep FOLDER] [VARIANT ...]

Run it for a variant whenever its expert changes. A player's losses over a deal's decisions add up
to its loss in the deal, so each level gives one equation. `expert` gives a third: it loses nothing.
The fit tries a grid of noises, and of slopes for each sort of decision, against them.

Three equations say little of which sort loses the points. So some variants are fitted to playouts
of single moves instead, which need the `training` extra.
"""

import argparse
import pickle
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace

import engine
from benchmarks.training.coach_games import charge, play_levels, real_loss, reviews_by_level
from benchmarks.training.coach_playouts import play_out
from engine.coach.calibration import FIGURES, Calibration, measured, unmeasured
from engine.coach.sorts import BROAD_SORTS, SORTS, broad

SEED = 4101
GRID = np.linspace(-3.2, 3.2, 81)  # the logarithms of a figure over its unmeasured value
# Standard deviations before any deal is seen: of the slopes' mean, their difference, and the noise
SLOPES_PRIOR, APART_PRIOR, NOISE_PRIOR = 0.8, 1.2, 0.7
MISFIT = 0.1  # of a level's loss, by which so simple a curve may miss it
# In the last of two deals, an expert gives up points to make sure of the game.
FIRST_DEAL_ONLY = {"indian"}
BY_PLAYOUTS = {"knock", "canasta"}
SCATTER = 0.4  # of its gap, by which one move's loss may miss the curve


def fit(key, played):
    """Return the likeliest figures for each sort of decision."""
    usual = unmeasured(engine.VARIANTS[key])
    ceiling = _ceiling([deal.lead for each in played["medium"] for deal in each])
    losses = {level: _mean_and_error(real_loss(rounds)) for level, rounds in played.items()}
    noises, cards, plans = np.meshgrid(GRID, GRID, GRID, indexing="ij")
    surprises = ((cards + plans) / 2 / SLOPES_PRIOR) ** 2 + ((cards - plans) / APART_PRIOR) ** 2
    surprises += (noises / NOISE_PRIOR) ** 2
    for level, reviewed in reviews_by_level(played).items():
        loss, error = losses.get(level, (0, 0))
        size = sum(map(abs, losses.get(level, losses["medium"])))
        gaps, gaps_error = _mean_and_error(charge(reviewed, lambda decision: decision.gap))
        variance = error**2 + (loss * gaps_error / (gaps or 1)) ** 2 + (MISFIT * size) ** 2
        for_cards, for_plans = (_charges(reviewed, sort, usual, ceiling) for sort in BROAD_SORTS)
        surprises += (for_cards[:, :, None] + for_plans[:, None, :] - loss) ** 2 / variance
    likeliest, weights = surprises.argmin(), np.exp((surprises.min() - surprises) / 2)
    noise, fitted = usual.noise * np.exp(noises.flat[likeliest]), {}
    for sort, slopes in zip(BROAD_SORTS, (cards, plans), strict=True):
        fitted[sort] = _figures(slopes, slopes.flat[likeliest], weights, noise, ceiling)
    return fitted


def fit_playouts(key, trials, leads):
    """Return the likeliest figures for every sort, scaled so that costs add up to the losses."""
    usual, ceiling = unmeasured(engine.VARIANTS[key]), _ceiling(leads)
    variance = np.average(
        [each.variance for each in trials], weights=[each.pairs for each in trials]
    )
    noises, slopes = np.meshgrid(GRID, GRID, indexing="ij")
    fitted = {}
    for sort in sorted({each.decision.sort for each in trials}, key=SORTS.index):
        own = [(t.decision.gap, t.loss, t.pairs) for t in trials if t.decision.sort == sort]
        gaps, losses, pairs = np.transpose(own)
        variances = variance / pairs + (SCATTER * gaps) ** 2
        misses = [
            ((each - losses) ** 2 / variances).sum(1) for each in _costs(gaps, usual, ceiling)
        ]
        surprises = misses + (slopes / SLOPES_PRIOR) ** 2 + (noises / NOISE_PRIOR) ** 2
        likeliest, weights = surprises.argmin(), np.exp((surprises.min() - surprises) / 2)
        noise = usual.noise * np.exp(noises.flat[likeliest])
        fitted[sort] = _figures(slopes, slopes.flat[likeliest], weights, noise, ceiling)
    # The wide gaps decide those figures, but the many narrow ones make up much of a deal's cost.
    charged = sum(fitted[each.decision.sort].cost(each.decision.gap) for each in trials)
    share = sum(each.loss for each in trials) / charged
    return {sort: replace(it, slope=_rounded(share * it.slope)) for sort, it in fitted.items()}


def _figures(slopes, likeliest, weights, noise, ceiling):
    """The slopes are logarithms."""
    doubt = np.average((slopes - likeliest) ** 2, weights=weights) ** 0.5
    return Calibration(*map(_rounded, (np.exp(likeliest), noise, doubt)), ceiling)


def _rounded(figure):
    return float(f"{figure:.3g}")


def _ceiling(leads):
    return round(float(np.ptp(np.percentile(leads, [2.5, 97.5]))))


def _costs(gaps, usual, ceiling):
    """Yield, for each noise, the cost of each gap (a column) at each slope (a row)."""
    for noise in usual.noise * np.exp(GRID):
        costs = list(map(Calibration(1, noise, 0, np.inf).cost, gaps))
        yield np.minimum(np.outer(np.exp(GRID), costs), ceiling)


def _charges(reviewed, sort, usual, ceiling):
    """Return a deal's charge for one sort, at each noise (a row) and slope (a column)."""
    deals = [deal for each in reviewed for deal in each]
    gaps = [d.gap for deal in deals for d in deal if d.gap and broad(d.sort) == sort]
    return np.array([costs.sum(axis=1) for costs in _costs(gaps, usual, ceiling)]) / len(deals)


def _mean_and_error(estimate):
    return estimate.mean, (estimate.high - estimate.mean) / 2


def _kept(keep, name, play):
    """Call `play` with what the folder kept of an earlier run, or None, and keep its result."""
    path = keep and Path(keep, f"{name}.pickle")
    played = play(pickle.loads(path.read_bytes()) if path and path.exists() else None)
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(played))
    return played


def playouts_of(key, seed, keep, deals=None):
    return _kept(keep, f"{key}-{seed}-{deals or 0}", lambda old: old or play_out(key, seed, deals))


def by_playouts(key, deals, keep):
    trials, leads = playouts_of(key, SEED, keep, deals)
    fitted = fit_playouts(key, trials, leads)
    print(key)
    for sort, figures in fitted.items():
        print(f"  {sort}: {sum(each.decision.sort == sort for each in trials)} moves, {figures}")
    return fitted


def by_deals(key, deals, keep):
    rules, most = engine.make_rules(key), 1 if key in FIRST_DEAL_ONLY else None
    played = _kept(keep, key, lambda old: play_levels(rules, deals, SEED, most=most, so_far=old))
    print(key, fitted := fit(key, played))
    for level, reviews in reviews_by_level(played).items():
        gaps = charge(reviews, lambda decision: decision.gap).mean
        charged = charge(reviews, lambda d: fitted[broad(d.sort)].cost(d.gap)).mean
        loss, error = _mean_and_error(real_loss(played[level])) if level in played else (0, 0)
        print(
            f"  {level}: gaps {gaps:.1f}, charged {charged:.1f}, lost {loss:.1f} ± {2 * error:.1f}"
        )
    return fitted


def main(variants, deals, keep):
    figures = dict(measured())
    for key in variants or engine.VARIANTS:
        figures[key] = (by_playouts if key in BY_PLAYOUTS else by_deals)(key, deals, keep)
        text = msgspec.json.format(msgspec.json.encode(dict(sorted(figures.items()))))
        FIGURES.write_bytes(text + b"\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("variants", nargs="*")
    parser.add_argument("--deals", type=int, help="medium's, in place of each variant's usual")
    parser.add_argument("--keep", help="a folder for the games, so that a new fit need not play")
    main(**vars(parser.parse_args()))
