"""Gin and Knock Rummy: keep the least deadwood, and knock as soon as it is low enough."""

from engine import Knock
from engine.actions import DISCARDS, DRAW, KNOCKS, PASS, TAKE
from engine.bots.neighbours import mates
from engine.bots.position import Move, Position
from engine.cards import Card
from engine.solver import least_after_discard, least_deadwood, mask_of

_LOW = 2  # points of deadwood for each card held
_WORTH_TAKING = 7  # points saved by a card that melds with nothing


def play_gin(position: Position) -> Move:
    limit = position.view.table.knock_limit or 0
    if position.starting:
        return _start(position, limit, saving=None)
    if position.may("knock") and not least_deadwood(mask_of(position.hand)):
        return (Knock(),)
    return _end_turn(position, limit)


def play_knock(position: Position) -> Move:
    held = position.variant.hand_size(position.view.table.deal)
    # Every round improves the other hands too, so the same deadwood wins less often.
    rounds = len(position.pile) // len(position.view.seats)
    limit = max(_LOW * held - rounds, held // 2)
    if position.starting:
        return _start(position, limit, saving=_WORTH_TAKING)
    return _end_turn(position, limit)


def _start(position: Position, limit: int, saving: int | None) -> Move:
    if position.may("take"):
        hand = mask_of(position.hand)
        both = hand | 1 << position.pile[-1]
        before, after = least_deadwood(hand), least_after_discard(both)
        melds = least_deadwood(both) <= before
        saves = saving is not None and before - after >= saving
        if after < before and (melds or saves or after <= limit < before):
            return (TAKE,)
    return (DRAW if position.may("draw") else PASS,)


def _end_turn(position: Position, limit: int) -> Move:
    hand = mask_of(position.hand)

    def cost(card: Card) -> tuple[int, float]:
        return least_deadwood(hand ^ 1 << card), mates(card, position.hand, position.rules)

    card = min(position.cards_for("discard"), key=cost)
    return (KNOCKS[card] if cost(card)[0] <= limit else DISCARDS[card],)
