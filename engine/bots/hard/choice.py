"""A move that a hard bot has weighed."""

from typing import NamedTuple

from engine.bots.position import Move


class Choice(NamedTuple):
    """A legal move, its estimated worth in the game's points, and a sentence in its favour.

    More points are better, in every variant. Only differences within one decision mean anything.
    """

    move: Move
    points: float
    reason: str
