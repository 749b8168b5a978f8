"""Computer players. A bot is given one seat's view and events, and never a state."""

from engine.bots.registry import LEVELS, Bot, choose_move

__all__ = ["LEVELS", "Bot", "choose_move"]
