"""Each kind of pack, with its meld rules and values, and seeded hands from it."""

import random
from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import DECK, JOKER, parse_cards
from engine.melds import MeldRules
from engine.solver import PIPS

PLAIN = MeldRules()
ACE_HIGH = MeldRules(ace_high=True)
INDIAN = MeldRules(ace_high=True, wild_rank=4, largest_set=None, largest_grown_set=None)
SHANGHAI = MeldRules(
    ace_high=True, wild_rank=4, shortest_run=4, largest_grown_set=None, distinct_suits=False
)
CANASTA = MeldRules(
    wild_rank=1,
    wild_rank_natural=False,
    runs=False,
    largest_set=None,
    largest_grown_set=None,
    distinct_suits=False,
    least_naturals=2,
    most_wilds=3,
    pure_rank=2,
    barred=frozenset(parse_cards("3d 3h")),
)
CANASTA_VALUES = (*(20, 20, 5, 5, 5, 5, 5, 10, 10, 10, 10, 10, 10) * 4, 50)


def values_for(rules, *, ace, wild):
    return tuple(
        wild if rules.is_wild(card) else PIPS[card] if card % 13 else ace for card in range(53)
    )


class Pack(NamedTuple):
    decks: int
    jokers: int
    rules: MeldRules
    ace: int = 1
    wild: int = 15

    def with_wild_rank(self, rng):
        """Return the rules and values of one deal."""
        if self.rules is CANASTA:
            return CANASTA, CANASTA_VALUES
        rules = self.rules
        if rules.wild_rank is not None:
            rules = replace(rules, wild_rank=rng.randrange(13))
        return rules, values_for(rules, ace=self.ace, wild=self.wild)

    def cards(self):
        return [*DECK * self.decks, *[JOKER] * self.jokers]


PACKS = {
    "one deck": Pack(1, 0, PLAIN),
    "two decks, four jokers, ace low": Pack(2, 4, PLAIN),
    "two decks, two jokers, ace high": Pack(2, 2, ACE_HIGH, ace=15),
    "indian": Pack(2, 2, INDIAN, ace=10, wild=0),
    "shanghai, two decks": Pack(2, 4, SHANGHAI, ace=15, wild=50),
    "shanghai, three decks": Pack(3, 6, SHANGHAI, ace=15, wild=50),
    "canasta": Pack(2, 4, CANASTA),
}
STYLES = ("random", "few ranks", "few suits", "wild-rich")


def deal_hand(pack, rules, rng: random.Random, size, style, wilds=None):
    """Deal a hand. Meld-rich styles draw on five adjacent ranks, or on one or two suits."""
    cards = pack.cards()
    if style == "wild-rich":
        wilds = rng.randint(2, 5) if wilds is None else wilds
        style = rng.choice(STYLES[:3])
    if style == "few ranks":
        first = rng.randrange(13)
        cards = [card for card in cards if card == JOKER or (card - first) % 13 < 5]
    elif style == "few suits":
        suits = rng.sample(range(4), rng.choice((1, 2, 2)))
        cards = [card for card in cards if card == JOKER or card // 13 in suits]
    if wilds is None:
        return rng.sample(cards, min(size, len(cards)))
    in_pack = [card for card in pack.cards() if rules.is_wild(card)]
    hand = rng.sample(in_pack, min(wilds, size, len(in_pack)))
    plain = [card for card in cards if not rules.is_wild(card)]
    return hand + rng.sample(plain, min(size - len(hand), len(plain)))
