"""Which cards belong together: the near misses that a player sees at a glance."""

from collections.abc import Sequence

from engine.cards import DECK, JOKER, Card
from engine.melds import MeldRules
from engine.solver import mask_of

RANK_MASKS = tuple(mask_of(DECK[rank::13]) for rank in range(13))


def run_masks(length: int, *, ace_high: bool) -> list[int]:
    """Return every run of this length, as a mask."""
    return [
        mask_of(Card(ace + place % 13) for place in range(low, low + length))
        for ace in range(0, JOKER, 13)
        for low in range(14 + ace_high - length)
    ]


def set_mates(card: Card, hand: Sequence[Card], rules: MeldRules) -> int:
    """Count the other cards of a hand that could share a set with a card of it."""
    mates = [other for other in hand if other % 13 == card % 13 and other != JOKER]
    return (len(set(mates)) if rules.distinct_suits else len(mates)) - 1


def run_mates(card: Card, hand: Sequence[Card], rules: MeldRules) -> float:
    """Count the neighbours in suit of a card of the hand; one across a gap counts half."""
    if not rules.runs or card == JOKER or hand.count(card) > 1:
        return 0
    ace, rank = card - card % 13, card % 13
    places = (0, 13) if rules.ace_high and rank == 0 else (rank,)
    return sum(
        1 / abs(step)
        for place in places
        for step in (-2, -1, 1, 2)
        if 0 <= place + step <= rules.top_place and ace + (place + step) % 13 in hand
    )


def mates(card: Card, hand: Sequence[Card], rules: MeldRules) -> float:
    return set_mates(card, hand, rules) + run_mates(card, hand, rules)
