"""Which bot plays each variant at each level."""

from collections.abc import Callable, Sequence
from random import Random

from engine import EventView, View
from engine.actions import Action
from engine.bots import default

Move = tuple[Action, ...]
Bot = Callable[[View, Sequence[EventView], Random], Move]

LEVELS: tuple[str, ...] = ("easy", "medium")


def choose_move(level: str, view: View, events: Sequence[EventView], rng: Random) -> Move:
    """Return one move for the seat in turn. `events` are that seat's view of the running deal."""
    return default.play(view, rng, level == "easy")
