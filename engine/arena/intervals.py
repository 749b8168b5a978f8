"""95% intervals over rounds. The games of a round share their cards, so they are one sample."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, variance

from msgspec import Struct

_Z = 1.959964
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


class Estimate(Struct, frozen=True):
    """A mean and its 95% interval. A single round gives no interval."""

    mean: float
    low: float | None
    high: float | None


def share(samples: Sequence[float]) -> Estimate:
    """Estimate a share by Wilson's interval, at the sample size that its variance implies."""
    mean, rounds = fmean(samples), len(samples)
    if rounds < 2:
        return Estimate(mean, None, None)
    spread = variance(samples)
    size = rounds * mean * (1 - mean) / spread if spread else rounds
    width = _quantile(rounds) ** 2 / size
    middle = (mean + width / 2) / (1 + width)
    half = sqrt(width * mean * (1 - mean) + width**2 / 4) / (1 + width)
    return Estimate(mean, max(middle - half, 0.0), min(middle + half, 1.0))


def ratio(amounts: Sequence[float], counts: Sequence[int]) -> Estimate:
    """Estimate the amount for each thing counted, where rounds count different numbers of them."""
    mean, rounds = sum(amounts) / sum(counts), len(counts)
    if rounds < 2:
        return Estimate(mean, None, None)
    errors = [amount - mean * count for amount, count in zip(amounts, counts, strict=True)]
    half = _quantile(rounds) * sqrt(variance(errors) / rounds) / fmean(counts)
    return Estimate(mean, mean - half, mean + half)


def _quantile(rounds: int) -> float:
    """Return Student's t for a two-sided 95% interval: from a table, then by its series."""
    freedom = rounds - 1
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2
