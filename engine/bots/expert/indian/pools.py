"""The expert's chance of winning a pool for two, at every score, if both drop when it pays."""

from functools import cache

import numpy as np

from engine.bots.expert.network import Doubles
from engine.variants.indian import (
    DROP_COSTS,
    LEAST_POINTS,
    LONG_POOL,
    LONG_POOL_DROP_COSTS,
    MOST_POINTS,
)

# These figures are rounded from deals that were played out in the trainer's simulator.
# The hands that may be worth dropping: how often a player is dealt one, and how often it wins.
_POOR_HANDS = np.array([(0.045, 0.15), (0.07, 0.25), (0.09, 0.35)])
_FAIR_WINS = 0.56  # the expert's share of the other deals, against the field that it trained with
# How often a loser's count is in each band: with a poor hand, and with any other.
_BANDS = (LEAST_POINTS, 6, 11, 21, 31, 41, 51, 61, 71, MOST_POINTS, MOST_POINTS + 1)
_POOR_COUNTS = (9, 8, 16, 8, 20, 6, 7, 9, 7, 10)
_FAIR_COUNTS = (20, 14, 20, 10, 6, 4, 5, 7, 6, 8)


@cache
def pool_chances(pool: int) -> Doubles:
    """Return the chance of winning, by the points that would put the seat out, and its rival."""
    drop = (LONG_POOL_DROP_COSTS if pool == LONG_POOL else DROP_COSTS)[0]
    poor, fair, (shares, wins) = _by_points(_POOR_COUNTS), _by_points(_FAIR_COUNTS), _POOR_HANDS.T
    chances, points = np.zeros((pool + 1, pool + 1)), np.arange(MOST_POINTS + 1)
    chances[1:, 0] = 1
    # A deal only uses room up, so the scores are worked out by the room that both have left.
    for room in range(2, 2 * pool + 1):
        ours = np.arange(max(room - pool, 1), min(room, pool + 1))[:, None]
        theirs = room - ours
        paying = chances[(ours - points).clip(0), theirs]
        paid = chances[ours, (theirs - points).clip(0)]
        our_poor = np.outer(paying @ poor, 1 - wins) + np.outer(paid @ fair, wins)
        their_poor = np.outer(paid @ poor, 1 - wins) + np.outer(paying @ fair, wins)
        either = np.maximum(our_poor, paying[:, [drop]]) + np.minimum(their_poor, paid[:, [drop]])
        neither = (_FAIR_WINS * paid + (1 - _FAIR_WINS) * paying) @ fair
        chances[ours[:, 0], theirs[:, 0]] = either @ shares + neither * (1 - 2 * shares.sum())
    return chances


def _by_points(counts: tuple[float, ...]) -> Doubles:
    widths = np.diff(_BANDS)
    chances = np.repeat(np.divide(counts, widths), widths) / sum(counts)
    return np.append(np.zeros(LEAST_POINTS), chances)
