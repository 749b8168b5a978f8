"""Bots that count cards. Each weighs the moves of a position, and the best one is played."""

from collections.abc import Callable, Mapping

from engine.bots.hard.choice import Choice
from engine.bots.position import Position

HARD: Mapping[str, Callable[[Position], list[Choice]]] = {}

__all__ = ["HARD", "Choice"]
