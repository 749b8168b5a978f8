"""Computer players. A bot is given one seat's view and events, and never a state."""

from engine.bots.hard import Choice
from engine.bots.registry import LEVELS, choose_move, weigh_moves

__all__ = ["LEVELS", "Choice", "choose_move", "weigh_moves"]
