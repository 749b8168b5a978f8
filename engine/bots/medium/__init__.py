"""Bots that play for least deadwood and to each game's purpose, from the table as it lies."""

from collections.abc import Callable, Mapping

from engine.bots.medium import canasta, indian, knocking, rummy, rummy500, shanghai
from engine.bots.position import Move, Position

MEDIUM: Mapping[str, Callable[[Position], Move]] = {
    "rummy": rummy.play,
    "gin": knocking.play_gin,
    "knock": knocking.play_knock,
    "rummy500": rummy500.play,
    "indian": indian.play,
    "shanghai": shanghai.play,
    "canasta": canasta.play,
}
