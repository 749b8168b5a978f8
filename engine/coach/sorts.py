"""The sorts of decision. An expert may judge one well and another badly, so each has its figures.

A sort follows from the position and the two moves, never from who played.
"""

from engine import Declare, Drop, Knock
from engine.bots.laying import cards_laid
from engine.bots.position import Move, Position
from engine.cards import Card

CARDS = "cards"  # Both moves lay the same, and both or neither end the deal.
PLANS = "plans"  # They differ in that. The next three are plans of a special kind.
OPENING = "opening"  # whether, or with what, to lay the side's first meld
SPENDING = "spending"  # The move lays more wilds than the coach's.
SAVING = "saving"  # It lays fewer, and a later turn can still lay them.

BROAD_SORTS = CARDS, PLANS
SORTS = *BROAD_SORTS, OPENING, SPENDING, SAVING

_TO_GO_ON = 2  # cards that a turn does not lay: one to discard, and one to hold


def sort_of(position: Position, played: Move, best: Move) -> str:
    yours, coachs = _laid(played), _laid(best)
    if _ends_deal(played) != _ends_deal(best):
        return PLANS
    if yours == coachs:
        return CARDS
    if position.starting or len(position.hand) - max(len(yours), len(coachs)) < _TO_GO_ON:
        return PLANS
    if position.me.opened is False:
        return OPENING
    wilds = sum(map(position.rules.is_wild, yours)) - sum(map(position.rules.is_wild, coachs))
    return SPENDING if wilds > 0 else SAVING if wilds < 0 else PLANS


def broad(sort: str) -> str:
    return sort if sort in BROAD_SORTS else PLANS


def _laid(move: Move) -> list[Card]:
    return sorted([card for action in move for card in cards_laid(action)])


def _ends_deal(move: Move) -> bool:
    return isinstance(move[-1], Knock | Declare | Drop)
