"""The cards that loose cards are waiting for."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from engine.bots.hard.memory import partners
from engine.cards import Card


@cache
def _thirds(ace_high: bool) -> dict[tuple[Card, Card], list[Card]]:
    thirds: dict[tuple[Card, Card], list[Card]] = {}
    for card, pairs in enumerate(partners(ace_high)):
        for pair in pairs:
            thirds.setdefault(pair, []).append(Card(card))
    return thirds


def waits(loose: Sequence[Card], ace_high: bool) -> list[tuple[Card, Card, Card]]:
    """Return each pair of the cards, with each card that would make it a meld."""
    thirds = _thirds(ace_high)
    pairs = combinations(sorted(set(loose)), 2)
    return [(*pair, third) for pair in pairs for third in thirds.get(pair, ())]


def prospects(card: Card, outs: Sequence[int], ace_high: bool) -> int:
    """Count the ways in which two cards still to come could meld with this one."""
    return sum([outs[a] * outs[b] for a, b in partners(ace_high)[card]])
