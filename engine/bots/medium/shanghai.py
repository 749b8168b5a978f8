"""Shanghai Rummy: build the nearest contract, lay it at once, then lay off all that fits."""

from collections.abc import Sequence

from engine import MAX_ACTIONS, Contract, Take
from engine.actions import DISCARDS, DRAW, PASS, TAKE
from engine.bots.contracts import Plan, contract_plans
from engine.bots.laying import Laying, finish, fits_any, lay_off_all
from engine.bots.position import Move, Position
from engine.cards import JOKER, Card

LAST_DEAL = 7
_ANY_OUTS = (2,) * JOKER


def play(position: Position) -> Move:
    if position.starting:
        return _start(position)
    if contracts := position.legal("meld"):
        return (contracts[0],)
    if position.me.opened:
        return _lay_off(position)
    return (DISCARDS[_spare_card(position)] if position.may("discard") else PASS,)


def contract_of(position: Position) -> Contract:
    contract = position.view.table.contract
    if contract is None:
        raise ValueError("Every deal of Shanghai Rummy has a contract.")
    return contract


def cards_to_keep(position: Position) -> int:
    return int(position.view.table.deal < LAST_DEAL)


def _start(position: Position) -> Move:
    takes = [take for take in position.legal("take") if isinstance(take, Take)]
    if TAKE not in takes:
        return (takes[0] if takes else DRAW,)
    top = position.pile[-1]
    if position.me.opened:
        wanted = bool(fits_any(position.melds, position.rules) >> top & 1)
    else:
        nearer = _plans(position, [*position.hand, top])[0].missing
        wanted = len(takes) > 1 or nearer < _plans(position, position.hand)[0].missing
    return (TAKE if wanted or position.rules.is_wild(top) else DRAW,)


def _lay_off(position: Position) -> Move:
    start = Laying((), position.hand, position.melds)
    laying = lay_off_all(position, start, keep=cards_to_keep(position))
    if len(laying.actions) >= MAX_ACTIONS or not laying.left:
        return laying.actions[:MAX_ACTIONS]
    if not position.may("discard"):
        return (*laying.actions, PASS)
    return finish(laying, max(position.discards(laying.left), key=position.values.__getitem__))


def _plans(position: Position, hand: Sequence[Card]) -> list[Plan]:
    return contract_plans(hand, position.rules, contract_of(position), _ANY_OUTS, slack=0)


def _spare_card(position: Position) -> Card:
    """Return the dearest card among those that the fewest of the nearest plans need."""
    plans = _plans(position, position.hand)

    def merit(card: Card) -> tuple[int, int]:
        return sum([plan.spare >> card & 1 for plan in plans]), position.values[card]

    return max(position.discards(position.hand), key=merit)
