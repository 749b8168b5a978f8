"""Bots that count cards. Each weighs the moves of a position, and the best one is played."""

from collections.abc import Callable, Mapping

from engine.bots.hard import canasta, gin, indian, knock, rummy, rummy500, shanghai
from engine.bots.hard.choice import Choice
from engine.bots.position import Position

HARD: Mapping[str, Callable[[Position], list[Choice]]] = {
    "rummy": rummy.weigh,
    "gin": gin.weigh,
    "knock": knock.weigh,
    "rummy500": rummy500.weigh,
    "indian": indian.weigh,
    "shanghai": shanghai.weigh,
    "canasta": canasta.weigh,
}

__all__ = ["HARD", "Choice"]
