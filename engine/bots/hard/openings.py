"""A canasta side's first melds, from as few cards and wilds as reach the minimum."""

from engine.actions import Group
from engine.bots.sides import THREE, Sides
from engine.cards import Card
from engine.melds import SMALLEST_SET, Written

WILD_COST = 2.0  # natural cards
_MOST_RANKS = 6


def cheapest_opening(sides: Sides, top: Card | None) -> tuple[Group, ...] | None:
    """Return first melds that reach the minimum, with the pile's top card if one is given."""
    position = sides.position
    by_rank: dict[int, list[Card]] = {}
    for card in [*([] if top is None else [top]), *position.hand]:
        if not position.rules.is_wild(card) and card % 13 != THREE:
            by_rank.setdefault(card % 13, []).append(card)
    stacks = sorted(
        (cards for cards in by_rank.values() if len(cards) > 1),
        key=lambda cards: (top not in cards, -position.worth(cards)),
    )
    if top is not None and len(by_rank.get(top % 13, ())) < SMALLEST_SET:
        return None
    found: list[list[list[Card]]] = []
    _extend(sides, stacks[:_MOST_RANKS], [], sides.wilds, found, forced=top is not None)
    best = min(found, key=lambda melds: opening_cost(sides, melds), default=None)
    return None if best is None else tuple([tuple(map(Written, meld)) for meld in best])


def opening_cost(sides: Sides, melds: list[list[Card]]) -> float:
    is_wild = sides.position.rules.is_wild
    return sum(WILD_COST if is_wild(card) else 1 for meld in melds for card in meld)


def _extend(
    sides: Sides,
    stacks: list[list[Card]],
    melds: list[list[Card]],
    wilds: list[Card],
    found: list[list[list[Card]]],
    *,
    forced: bool = False,
) -> None:
    position = sides.position
    if sum(map(position.worth, melds)) >= (position.me.opening_minimum or 0) and melds:
        found.append(melds)
        return
    for index, cards in enumerate(stacks[:1] if forced else stacks, start=1):
        for count in sorted({min(len(cards), SMALLEST_SET), len(cards)}):
            for used in range(int(count < SMALLEST_SET), min(len(wilds), 2) + 1):
                # Jokers sort last, and reach the minimum soonest.
                kept = len(wilds) - used
                meld = cards[:count] + wilds[kept:]
                _extend(sides, stacks[index:], [*melds, meld], wilds[:kept], found)
