"""Canasta: open, take the pile, save wilds for canastas, and feed the other side nothing."""

from engine import Action
from engine.actions import DISCARDS, DRAW, PASS
from engine.bots.position import Move, Position
from engine.bots.sides import THREE, Sides
from engine.cards import Card

_WORTH_A_WILD = 4  # cards in the pile
_PARTNER_LOADED = 12  # cards, too many to be left with


def play(position: Position) -> Move:
    sides = Sides(position)
    if position.starting:
        return (_start(position, sides),)
    return (_lay(position, sides) or DISCARDS[_discard(position, sides)],)


def _start(position: Position, sides: Sides) -> Action:
    takes = sorted(position.legal("take"), key=sides.wilds_in)
    otherwise = DRAW if position.may("draw") else PASS if position.may("pass") else takes[0]
    for take in takes:
        cheap = not sides.wilds_in(take) or not sides.ours or sides.completes(take)
        if (cheap or len(position.pile) >= _WORTH_A_WILD) and _spares_partner(sides, take):
            return take
    return otherwise


def _spares_partner(sides: Sides, action: Action) -> bool:
    """Tell whether an action stops short of going out on a partner with a handful of cards."""
    partner, position = sides.partner, sides.position
    loaded = partner is not None and partner.cards >= _PARTNER_LOADED
    return sides.left_after(action) > 1 or not loaded or not position.view.table.stock


def _lay(position: Position, sides: Sides) -> Action | None:
    actions = [each for each in position.legal("meld", "lay_off") if _spares_partner(sides, each)]
    for action in actions:
        if sides.left_after(action) <= 1:
            return action
    if not sides.ours:
        return min(actions, key=sides.wilds_in, default=None)
    natural = [action for action in actions if not sides.wilds_in(action)]
    completing = [action for action in actions if sides.completes(action)]
    only_wilds_left = sides.held.total() == 0
    return next(iter(natural or completing or (actions if only_wilds_left else [])), None)


def _discard(position: Position, sides: Sides) -> Card:
    open_pile = not position.view.table.frozen

    def merit(card: Card) -> tuple[bool, bool, bool, int, int]:
        rank = card % 13
        feeds = open_pile and rank in sides.theirs
        return rank != THREE, feeds, rank in sides.ours, sides.held[rank], position.values[card]

    return min(position.discards(position.hand), key=merit)
