"""What each way of ending a deal is worth, by the options and the score of the match."""

from functools import lru_cache
from math import erf, sqrt
from statistics import fmean
from typing import NamedTuple

# The chance of each ending, then the points of deadwood that are won and lost beside any bonus.
ENDINGS = ("knock", "undercut", "gin")
_USUAL_MARGINS = (12, 3, 14)
_SPREAD = (0.3, 1.0, 1.7)  # of a margin around its usual size
_POINTS_A_DEAL = 22
_VARIANCE = 36  # of the lead, for each point that either player scores
_EDGE = 0.1  # the lead that the bot counts on gaining, for each such point
_PLAIN = 0.2  # Points always count for something, so that a decided game is still played well.


class Match(NamedTuple):
    """The score before this deal, and the terms that it is played on."""

    own: int = 0
    other: int = 0
    target: int | None = 100
    deals_after: int | None = None
    gin_bonus: int = 25
    undercut_bonus: int = 25
    doubled: bool = False


@lru_cache(maxsize=256)
def stakes(match: Match) -> tuple[float, ...]:
    """Return the worth in points of our three endings, of theirs, and of each side's margin."""
    swing = _chance(match, 25) - _chance(match, -25)
    times = 1 + match.doubled

    def worth(points: float) -> float:
        gain = _chance(match, times * points) - _chance(match, 0)
        return _PLAIN * times * points + (1 - _PLAIN) * 50 * gain / max(swing, 0.05)

    bonuses = (0, match.undercut_bonus, match.gin_bonus)
    endings, slopes = [], []
    for sign in (1, -1):
        slope = (worth(sign * 24) - worth(sign * 4)) / 20
        slopes.append(slope)
        endings += [
            fmean([worth(sign * (bonus + margin * part)) for part in _SPREAD]) - slope * margin
            for bonus, margin in zip(bonuses, _USUAL_MARGINS, strict=True)
        ]
    return (*endings, *slopes)


def _chance(match: Match, points: float) -> float:
    """Estimate the chance of winning the game, if this deal wins or loses so many points."""
    own, other = match.own + max(points, 0), match.other + max(-points, 0)
    to_come = 100.0 * _POINTS_A_DEAL
    if match.deals_after is not None:
        to_come = match.deals_after * _POINTS_A_DEAL
    if match.target is not None:
        left = 2 * match.target - own - other + _POINTS_A_DEAL
        to_come = min(to_come, left if max(own, other) < match.target else 0)
    if not to_come:
        return 0.5 if own == other else float(own > other)
    return (1 + erf((own - other + _EDGE * to_come) / sqrt(2 * _VARIANCE * to_come))) / 2
