"""One seat's view, read into cards and melds that a bot can compute with."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from random import Random

from engine import Action, EventView, SeatView, View, parse_move, variant_for
from engine.cards import NAMES, RANKS, Card
from engine.melds import Meld, MeldRules, named_rank, parse_written

Move = tuple[Action, ...]

CARD_NAMED = {name: Card(index) for index, name in enumerate(NAMES)}


class Position:
    """All that the seat in turn knows. It is built from a view, so it holds no hidden card."""

    def __init__(self, view: View, events: Sequence[EventView], rng: Random) -> None:
        if view.you is None or view.turn is None or not view.you.legal:
            raise ValueError("A bot needs the view of the seat in turn.")
        self.view, self.you, self.events, self.rng = view, view.you, events, rng
        self.seat = view.you.seat
        self.me = view.seats[self.seat]
        self.starting = view.turn.phase != "play"
        self.variant = variant_for(view.variant, len(view.seats), view.options)
        wild = view.table.wild_rank
        self.wild_rank = None if wild is None else RANKS.index(wild)
        self.rules = self.variant.meld_rules(self.wild_rank)
        self.values = self.variant.card_values(self.wild_rank)
        self.hand = sorted(read_cards(view.you.hand))
        self.pile = read_cards(view.table.discard)

    def may(self, kind: str) -> bool:
        """Tell whether any action of this type is legal."""
        return any(entry.type == kind for entry in self.you.legal)

    def legal(self, *kinds: str) -> list[Action]:
        """Return the listed actions of these types, best first."""
        return [_action(entry.text) for entry in self.you.legal if entry.type in kinds]

    def cards_for(self, kind: str) -> list[Card]:
        """Return the cards with which the seat may discard, knock or declare."""
        return [CARD_NAMED[e.card] for e in self.you.legal if e.type == kind and e.card]

    def discards(self, cards: Sequence[Card]) -> list[Card]:
        """Return which of the cards left after laying may end the turn. Wilds are a last resort."""
        allowed = [card for card in dict.fromkeys(cards) if card in self._discardable]
        plain = [card for card in allowed if not self.rules.is_wild(card)]
        return plain or allowed or list(cards[:1])

    def worth(self, cards: Sequence[Card]) -> int:
        return sum([self.values[card] for card in cards])

    @cached_property
    def _discardable(self) -> set[Card]:
        return set(self.cards_for("discard"))

    @cached_property
    def melds(self) -> tuple[Meld, ...]:
        """The table's melds. Meld number `n` has the index `n - 1`."""
        return tuple([_meld(each.kind, each.cards, self.rules) for each in self.view.table.melds])

    @cached_property
    def rivals(self) -> list[SeatView]:
        """The other sides' seats that are still in the deal, in the order in which they play."""
        after = self.view.seats[self.seat + 1 :] + self.view.seats[: self.seat]
        return [each for each in after if each.team != self.me.team and each.state == "playing"]

    @cached_property
    def shortest_rival_hand(self) -> int:
        return min(rival.cards for rival in self.rivals)


def read_cards(names: Sequence[str]) -> list[Card]:
    return [CARD_NAMED[name] for name in names]


@lru_cache(maxsize=4096)
def _action(text: str) -> Action:
    return parse_move(text)[0]


@lru_cache(maxsize=4096)
def _meld(kind: str, names: tuple[str, ...], rules: MeldRules) -> Meld:
    written = [parse_written(name) for name in names]
    cards = tuple([each.card for each in written])
    if kind == "set":
        rank = named_rank(written, rules)
        return Meld("set", cards, (rules.wild_rank or 0) if rank is None else rank)
    suit, rank = divmod(written[0].card if written[0].pin is None else written[0].pin, 13)
    return Meld("run", cards, rank, suit)
