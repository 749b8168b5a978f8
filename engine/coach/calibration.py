"""From the expert's gap between two moves to the points that the worse one really loses.

`python -m benchmarks.training.coach` measures the figures, and docs/coach.md says what they mean.
"""

from functools import cache
from math import exp, hypot
from pathlib import Path

import msgspec
from msgspec import Struct

from engine import Variant
from engine.bots.profiles import profile_of
from engine.coach.sorts import broad

FIGURES = Path(__file__).with_name("calibration.json")

_Z = 1.96  # standard deviations to either end of a 95% interval
# What is supposed of a variant until it is measured. The last two are in slips.
_DOUBT, _NOISE, _CEILING = 0.5, 0.5, 20
# How far one move's true loss strays from its cost, in standard deviations: a share of the ceiling,
# and the logarithm of a factor. `python -m benchmarks.training.coach_coverage` checks them.
_ERROR, _SPREAD = 0.03, 0.6


class Interval(Struct, frozen=True):
    """A 95% interval for the points that a move loses on average."""

    low: float
    """The least. At zero or below, the move may be as good as the coach's."""
    high: float
    """The most."""

    def grade(self, slip: float) -> str:
        """Fault a move only by what it surely loses."""
        return "good" if self.low <= 0 else "inaccuracy" if self.low < slip else "mistake"


class Calibration(Struct, frozen=True):
    """How far one variant's gaps, in one sort of decision, can be believed."""

    slope: float  # the points that are really lost for each point of a wide gap
    noise: float  # the standard deviation of the expert's error in one gap
    doubt: float  # the standard deviation of the logarithm of `slope`
    ceiling: float  # from a very bad deal's lead to a very good one's: all that a move can lose

    def cost(self, gap: float) -> float:
        """Return the mean loss. The best of several rough values is partly best by its error.

        So a gap within the noise counts for little, and a wide one nearly in full. The curve is
        Tweedie's formula, for normal errors and gaps that follow a Cauchy distribution.
        """
        return min(self.slope * gap**3 / (gap**2 + 2 * self.noise**2), self.ceiling)

    def interval(self, cost: float) -> Interval:
        """Return the bounds of a cost, to a tenth of a point."""
        error, factor = _Z * _ERROR * self.ceiling, exp(_Z * hypot(self.doubt, _SPREAD))
        below, above = hypot(error, cost - cost / factor), hypot(error, cost * factor - cost)
        low = round(cost - below, 1) or 0.0  # never -0.0
        return Interval(low, round(min(cost + above, self.ceiling), 1))


def calibration_of(variant: Variant, sort: str) -> Calibration:
    """Return the figures of a sort. A kind of plan that has none of its own has those of plans."""
    figures = measured().get(variant.key, {})
    return figures.get(sort) or figures.get(broad(sort)) or unmeasured(variant)


def unmeasured(variant: Variant) -> Calibration:
    """Return the figures that a fit starts from, and that a variant has without one."""
    slip = profile_of(variant).slip
    return Calibration(slope=1, noise=_NOISE * slip, doubt=_DOUBT, ceiling=_CEILING * slip)


@cache
def measured() -> dict[str, dict[str, Calibration]]:
    """Return the figures by variant, and then by sort of decision."""
    return msgspec.json.decode(FIGURES.read_bytes(), type=dict[str, dict[str, Calibration]])
