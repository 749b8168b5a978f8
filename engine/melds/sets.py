"""Reading cards as a set. A reading that fails gives its reason, as text for the player."""

from collections.abc import Sequence

from engine.cards import NAMES, RANKS, Card
from engine.melds.meld import SMALLEST_SET, Meld, MeldRules, Written


def named_rank(written: Sequence[Written], rules: MeldRules) -> int | None:
    """Return the rank of the first card that is not wild, else of the first pin, else None."""
    for each in written:
        if not rules.is_wild(each.card):
            return each.card % 13
    return next((each.pin % 13 for each in written if each.pin is not None), None)


def read_set(written: Sequence[Written], rules: MeldRules) -> Meld | str:
    rank = named_rank(written, rules)
    if rank is None:
        rank = rules.wild_rank if rules.wild_rank_natural else None
    if rank is None:
        return _too_few_naturals(rules)
    return _grow(Meld("set", (), rank), written, rules, rules.largest_set)


def grow_set(meld: Meld, written: Sequence[Written], rules: MeldRules) -> Meld | str:
    return _grow(meld, written, rules, rules.largest_grown_set)


def _grow(
    meld: Meld, written: Sequence[Written], rules: MeldRules, largest: int | None
) -> Meld | str:
    for each in written:
        meant = each.pin if rules.is_wild(each.card) else each.card
        if meant is not None and meant % 13 != meld.rank:
            return f"{each} is not of rank {RANKS[meld.rank]}"
    cards = (*meld.cards, *[each.card for each in written])
    if largest is not None and len(cards) > largest:
        when = "" if largest == rules.largest_grown_set else " when it is laid"
        return f"a set holds at most {largest} cards{when}"
    if len(cards) < SMALLEST_SET:
        return f"a set needs at least {SMALLEST_SET} cards"
    grown = Meld("set", cards, meld.rank)
    return _card_fault(cards, rules) or _wild_fault(grown, rules) or grown


def _card_fault(cards: Sequence[Card], rules: MeldRules) -> str | None:
    for card in cards:
        if card in rules.barred:
            return f"{NAMES[card]} cannot be melded"
        if rules.distinct_suits and not rules.is_wild(card) and cards.count(card) > 1:
            return f"{NAMES[card]} is there twice, and a set's suits must differ"
    return None


def _wild_fault(meld: Meld, rules: MeldRules) -> str | None:
    never_natural = meld.rank == rules.wild_rank and not rules.wild_rank_natural
    naturals = 0 if never_natural else meld.naturals(rules)
    wilds = len(meld.cards) - naturals
    if naturals < rules.least_naturals:
        return _too_few_naturals(rules)
    if wilds and meld.rank == rules.pure_rank:
        return f"a set of rank {RANKS[meld.rank]} takes no wilds"
    if rules.most_wilds is not None and wilds > rules.most_wilds:
        return f"a set holds at most {rules.most_wilds} wilds"
    return None


def _too_few_naturals(rules: MeldRules) -> str:
    if rules.least_naturals == 1:
        return "it needs a natural card"
    return f"it needs at least {rules.least_naturals} natural cards"
