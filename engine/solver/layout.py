"""A hand laid out, and the drafts from which the searches build its melds."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from engine.cards import JOKER, Card
from engine.melds import LONGEST_RUN, Meld, MeldRules

Values = tuple[int, ...]


class Layout(Struct, frozen=True):
    """Melds, and the cards outside them in ascending order. If `exact`, none counts less."""

    melds: tuple[Meld, ...]
    deadwood: tuple[Card, ...]
    points: int
    exact: bool = True


class Draft(Struct):
    """A meld whose natural cards and size are chosen, but not yet its wilds."""

    naturals: list[Card]
    size: int
    places: list[int] | None = None  # of a run's natural cards; a set has none

    @property
    def wilds(self) -> int:
        return self.size - len(self.naturals)


def split_wilds(cards: Iterable[Card], rules: MeldRules) -> tuple[list[Card], list[Card]]:
    """Return the plain cards and the wilds, each in ascending order, so with jokers last."""
    plain, wilds = [], []
    wild_rank = rules.wild_rank
    for card in sorted(cards):
        if card == JOKER or card % 13 == wild_rank:
            wilds.append(card)
        else:
            plain.append(card)
    return plain, wilds


def without(cards: Iterable[Card], used: Iterable[Card]) -> list[Card]:
    """Return the cards less one copy of each that is used."""
    left = list(cards)
    for card in used:
        left.remove(card)
    return left


def lone_run(card: Card, size: int) -> Draft:
    """Draft a run whose only natural card is `card`."""
    return Draft([card], size, [card % 13])


def build_meld(draft: Draft, wilds: list[Card], rules: MeldRules) -> Meld:
    """Complete a draft with cards that it takes out of `wilds`, the last ones first."""
    first = draft.naturals[0]
    if draft.places is None:
        filling = [wilds.pop() for _ in range(draft.wilds)]
        return Meld("set", (*sorted(draft.naturals), *filling), first % 13)
    suit = first // 13
    low = min(*draft.places, rules.top_place + 1 - draft.size)
    if draft.size == LONGEST_RUN:
        low = int(rules.ace_high)  # An ace that fits both ends goes high.
    naturals = draft.naturals
    cards = [Card(13 * suit + place % 13) for place in range(low, low + draft.size)]
    if draft.wilds:
        own = [card for card in cards if card in wilds and card not in naturals]
        for card in own:
            wilds.remove(card)
        cards = [card if card in naturals or card in own else wilds.pop() for card in cards]
    return Meld("run", tuple(cards), low, suit)


def join_runs(melds: Sequence[Meld]) -> tuple[Meld, ...]:
    """Join runs that adjoin, and order the melds: runs by suit and rank, then sets by rank."""
    joined: list[Meld] = []
    for meld in sorted(melds, key=_table_order):
        last = joined[-1] if joined else None
        if (
            last is not None
            and (last.kind, last.suit, last.rank + len(last.cards)) == ("run", meld.suit, meld.rank)
            and meld.kind == "run"
            and len(last.cards) + len(meld.cards) < LONGEST_RUN
        ):
            joined[-1] = Meld("run", last.cards + meld.cards, last.rank, last.suit)
        else:
            joined.append(meld)
    return tuple(joined)


def _table_order(meld: Meld) -> tuple[str, int, int]:
    return meld.kind, meld.suit, meld.rank
