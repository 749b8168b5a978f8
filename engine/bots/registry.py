"""Which bot plays each variant at each level."""

import logging
from collections.abc import Sequence
from random import Random

from engine import EventView, View
from engine.bots import default, easy
from engine.bots.hard import HARD, Choice
from engine.bots.medium import MEDIUM
from engine.bots.position import Move, Position

LEVELS: tuple[str, ...] = ("easy", "medium", "hard")

logger = logging.getLogger(__name__)


def choose_move(level: str, view: View, events: Sequence[EventView], rng: Random) -> Move:
    """Return one move for the seat in turn. `events` are that seat's view of the running deal.

    The same view, events and state of `rng` always give the same move.
    """
    if level not in LEVELS:
        raise ValueError(f"There is no bot {level!r}. The levels are {', '.join(LEVELS)}.")
    if view.variant not in MEDIUM:
        return default.play(view)
    position = Position(view, events, rng)
    if level == "easy":
        return easy.play(position)
    if level == "hard" and view.variant in HARD:
        try:
            return weigh_moves(view, events, rng)[0].move
        except Exception:
            logger.exception("The hard bot failed at %s, so the medium one moves.", view.variant)
    return MEDIUM[view.variant](position)


def weigh_moves(view: View, events: Sequence[EventView], rng: Random) -> list[Choice]:
    """Return the moves that the hard bot considers, best first; none if the variant has none."""
    if view.variant not in HARD:
        return []
    choices = HARD[view.variant](Position(view, events, rng))
    return sorted(choices, key=lambda choice: -choice.points)
