"""The best layout of a hand, in a game or on its own."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from engine.cards import NAMES, RANKS, Card, parse_card
from engine.catalog import describe_variant, find_variant, make_rules, variant_of
from engine.melds import written_names
from engine.refusal import Refusal
from engine.table import shown
from engine.variant import Variant
from engine.wording import counted, listed

MAX_CHECKED_CARDS = 30
_PACK_OPTIONS = ("decks", "jokers")


class Arrangement(Struct, frozen=True, gc=False):
    """A hand's layout with the least deadwood; above 20 cards maybe only a good one."""

    melds: tuple[tuple[str, ...], ...]
    deadwood: tuple[str, ...]
    points: int
    exact: bool


def arrangement_of(variant: Variant, cards: Sequence[Card], wild_rank: int | None) -> Arrangement:
    layout, rules = variant.arrange(cards, wild_rank), variant.meld_rules(wild_rank)
    melds = tuple([written_names(meld.written(rules)) for meld in layout.melds])
    return Arrangement(melds, shown(layout.deadwood), layout.points, layout.exact)


def check_hand(
    variant: str,
    cards: Sequence[str],
    wild_rank: str | None = None,
    options: Mapping[str, object] | None = None,
) -> Arrangement:
    """Lay out exactly these cards. They must fit the largest pack that the options leave open."""
    chosen = _with_largest_pack(variant, options)
    return arrangement_of(chosen, _read_cards(chosen, cards), _read_rank(chosen, wild_rank))


def _with_largest_pack(key: str, options: Mapping[str, object] | None) -> Variant:
    make_rules(key, None, options)
    info = describe_variant(find_variant(key))
    largest = {each.name: each.maximum for each in info.options if each.name in _PACK_OPTIONS}
    return variant_of(make_rules(key, info.max_seats, {**largest, **(options or {})}))


def _read_cards(variant: Variant, names: Sequence[str]) -> list[Card]:
    shaped = isinstance(names, list | tuple) and 1 <= len(names) <= MAX_CHECKED_CARDS
    if not shaped or not all(isinstance(name, str) for name in names):
        message = f"Give from 1 to {MAX_CHECKED_CARDS} cards, as a list of strings."
        raise Refusal("invalid_request", message, field="cards")
    try:
        cards = sorted(parse_card(name) for name in names)
    except Refusal as refusal:
        refusal.field = "cards"
        raise
    pack = Counter(variant.pack())
    for card, copies in Counter(cards).items():
        if copies > pack[card]:
            times = counted(copies, "time")
            message = f"The hand names {NAMES[card]} {times}; the pack has {pack[card]}."
            raise Refusal("invalid_request", message, field="cards")
    return cards


def _read_rank(variant: Variant, text: str | None) -> int | None:
    ranks = {RANKS[rank]: rank for rank in variant.wild_ranks()}
    if text is None and len(ranks) < 2:
        return next(iter(ranks.values()), None)
    name = text.strip().upper().replace("10", "T") if isinstance(text, str) else ""
    if name in ranks:
        return ranks[name]
    if ranks:
        message = f"In {variant.name}, wild_rank is {listed(list(ranks), 'or')}."
    else:
        message = f"No rank is wild in {variant.name}."
    raise Refusal("invalid_request", message, field="wild_rank")
