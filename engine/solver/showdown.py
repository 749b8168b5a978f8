"""A knock with lay-offs, for one deck with no wilds and a low ace."""

from collections.abc import Sequence

from msgspec import Struct

from engine.cards import Card
from engine.melds import Meld
from engine.solver.layout import Layout
from engine.solver.one_deck import best_layouts, cards_of, least_deadwood, mask_of


class Answer(Struct, frozen=True):
    """The defender's own layout, and the cards laid off, by index into the knocker's melds."""

    layout: Layout
    lay_offs: tuple[tuple[int, tuple[Card, ...]], ...]


def best_answer(hand: Sequence[Card], melds: Sequence[Meld]) -> Answer:
    """Search own melds and lay-offs on `melds` together, for the least deadwood."""
    mask = mask_of(hand)
    choices = _lay_off_choices(mask, melds)
    left = min(choices, key=least_deadwood)
    lay_offs = [(index, cards_of(laid)) for index, laid in enumerate(choices[left]) if laid]
    return Answer(next(best_layouts(left)), tuple(lay_offs))


def knock_layout(kept: Sequence[Card], defender: Sequence[Card]) -> Layout:
    """Lay a hand out for least deadwood, in the way that leaves the defender most."""
    mask = mask_of(defender)
    return max(
        best_layouts(mask_of(kept)),
        key=lambda layout: min(map(least_deadwood, _lay_off_choices(mask, layout.melds))),
    )


def _lay_off_choices(mask: int, melds: Sequence[Meld]) -> dict[int, tuple[int, ...]]:
    """Map each hand that lay-offs can leave to the cards that go on each meld."""
    choices: dict[int, tuple[int, ...]] = {mask: ()}
    for meld in melds:
        additions = _additions(mask, meld)
        choices = {
            left ^ addition: (*laid, addition)
            for left, laid in choices.items()
            for addition in additions
            if left & addition == addition
        }
    return choices


def _additions(mask: int, meld: Meld) -> list[int]:
    if meld.kind == "set":
        return [0, mask & mask_of(Card(13 * suit + meld.rank) for suit in range(4))]
    ace = 13 * meld.suit
    below = _chains(mask, range(ace + meld.rank - 1, ace - 1, -1))
    above = _chains(mask, range(ace + meld.rank + len(meld.cards), ace + 13))
    return [low | high for low in below for high in above]


def _chains(mask: int, outwards: range) -> list[int]:
    chains = [0]
    for card in outwards:
        if not mask >> card & 1:
            break
        chains.append(chains[-1] | 1 << card)
    return chains
