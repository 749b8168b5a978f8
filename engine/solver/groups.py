"""Packed hands, and the groups of plain cards that a hand's highest card can lead.

A packed hand has two bits for the count of each plain card, four suits to a place, so that its
highest bit is its highest card. An ace that may be high is packed above the king.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from operator import attrgetter

from msgspec import Struct

from engine.cards import Card
from engine.melds import SMALLEST_SET, MeldRules
from engine.solver.layout import Draft

ONES = int("01" * 56, 2)  # one copy of every card
ANY_NUMBER = 63  # of wilds
_MOST_COPIES = 3
_PLACES = int("01" * 14, 16)  # the lowest bit of every place
_PAIRS, _NIBBLES, _THIRTEENS = 0x33 * _PLACES, 0x0F * _PLACES, 13 * _PLACES
_SUITS = tuple(3 * _PLACES << 2 * suit for suit in range(4))
_ACES_APART = 8 * 13
_EVERY_SUBSET = 1 << 8 * 14
_ORDER = attrgetter("order")


class Group(Struct, frozen=True, order=True):
    """The plain cards of one meld. Groups sort as a search should try them."""

    order: int
    cost: int  # the wilds that it needs
    packed: int
    room: int  # the wilds that it can hold, those that it needs included
    cards: tuple[Card, ...]
    places: tuple[int, ...]  # of a run's cards; a set has none

    def draft(self) -> Draft:
        return Draft(list(self.cards), len(self.cards) + self.cost, list(self.places) or None)


class Groups:
    """Tables of groups for one kind of meld. They fill on use, to some thousands of rows."""

    def __init__(
        self, ace_high: bool, shortest_run: int, largest_set: int | None, distinct_suits: bool
    ) -> None:
        self._ace_high = ace_high
        self._shortest_run = shortest_run
        self._further_steps = tuple(range(24, 8 * shortest_run, 8))
        self._largest_set = largest_set
        self._distinct_suits = distinct_suits
        self.card_at = {
            8 * (card % 13 or 13 * ace_high) + 2 * (card // 13): Card(card) for card in range(52)
        }
        self.unit = tuple(1 << shift for shift in self.card_at)
        # A longer run splits into two that need no more wilds.
        self._longest = 2 * shortest_run - 1
        self._reaches = {shift: self._reach(shift) for shift in self.card_at}
        self._runs: dict[int, list[Group]] = {}
        self._sets: dict[int, list[Group]] = {}

    def pack(self, cards: Iterable[Card]) -> int:
        packed = 0
        for card in cards:
            unit = self.unit[card]
            if packed & unit and packed & unit << 1:
                raise ValueError(f"A hand holds at most {_MOST_COPIES} copies of a card.")
            packed += unit
        return packed

    def led(self, hand: int, top: int, every_subset: bool) -> list[Group]:
        """Return the groups led by the highest card, at bit `top`, with the fewest wilds first.

        A group that uses a wild takes every card that fits it, since the wild could stand in for
        that card elsewhere. `every_subset` adds the sets that do not, for when wilds need homes.
        """
        near = (hand | hand >> 1) & self._reaches[top]
        rank = hand & 255 << (top & ~7)
        if every_subset:
            rank |= _EVERY_SUBSET
        runs = self._runs.get(near) or self._add_runs(near)
        groups = runs + (self._sets.get(rank) or self._add_sets(rank))
        groups.sort(key=_ORDER)
        return groups

    def loose(self, hand: int) -> int:
        """Return the part of a hand that lies in no meld without a wild."""
        present = (hand | hand >> 1) & ONES
        counts = present if self._distinct_suits else hand
        counts = (counts & _PAIRS) + (counts >> 2 & _PAIRS)
        three_or_more = (counts + (counts >> 4) & _NIBBLES) + _THIRTEENS >> 4 & _PLACES
        present |= present >> _ACES_APART
        starts = present & present >> 8 & present >> 16
        for step in self._further_steps:
            starts &= present >> step
        in_runs = starts | starts << 8 | starts << 16
        for step in self._further_steps:
            in_runs |= starts << step
        return hand & ~(255 * three_or_more | 3 * (in_runs | (in_runs & 255) << _ACES_APART))

    def _add_runs(self, near: int) -> list[Group]:
        groups = self._runs[near] = list(self.runs_led(near, self._longest, ANY_NUMBER))
        return groups

    def _add_sets(self, key: int) -> list[Group]:
        place = ((key & ~_EVERY_SUBSET).bit_length() - 1) // 8
        held = [
            self.card_at[shift]
            for shift in range(8 * place + 6, 8 * place - 2, -2)
            for _ in range(min(key >> shift & 3, 1 if self._distinct_suits else _MOST_COPIES))
        ]
        largest = self._largest_set or ANY_NUMBER
        smallest = 1 if key & _EVERY_SUBSET else min(len(held), SMALLEST_SET)
        subsets = {
            (held[0], *others)
            for size in range(smallest, min(len(held), largest, 2 * SMALLEST_SET - 1) + 1)
            for others in combinations(held[1:], size - 1)
        }
        groups = self._sets[key] = sorted(
            _group(max(0, SMALLEST_SET - len(cards)), self.pack(cards), largest - len(cards), cards)
            for cards in subsets
        )
        return groups

    def runs_led(self, present: int, longest: int, wilds: int) -> Iterator[Group]:
        """Yield the runs that the highest card leads, each with every card that lies in it."""
        shift = present.bit_length() - 1
        base = self.card_at[shift] // 13 * 13
        for path in self._paths(shift // 8):
            shortest = min(self._shortest_run, len(path))
            cards: list[Card] = []
            places: list[int] = []
            packed = 0
            for length, place in enumerate(path[:longest], 1):
                if held := present & self.unit[base + place % 13]:
                    cards.append(Card(base + place % 13))
                    places.append(place)
                    packed += held
                cost = max(length, self._shortest_run) - len(cards)
                if length >= shortest and cost > wilds:
                    break
                if length == shortest or (held and length > shortest):
                    yield _group(cost, packed, ANY_NUMBER, cards, places)

    def _paths(self, place: int) -> list[range]:
        """The places that a run passes from its leading card. Aces that may be high lead first."""
        down = range(place, 0 if self._ace_high else -1, -1)
        return [down, range(13)] if place == 13 else [down]

    def _reach(self, shift: int) -> int:
        base = self.card_at[shift] // 13 * 13
        places = {place % 13 for path in self._paths(shift // 8) for place in path[: self._longest]}
        return sum(self.unit[base + place] for place in places)


def _group(
    cost: int, packed: int, room: int, cards: Sequence[Card], places: Sequence[int] = ()
) -> Group:
    return Group(16 * cost - len(cards), cost, packed, room, tuple(cards), tuple(places))


def fewest_runs(hand: int) -> int:
    """Return how many runs a packed hand needs at least: in each suit, one for each copy."""
    runs = 0
    for suit in _SUITS:
        if held := hand & suit:
            runs += 3 if held & held >> 1 else 2 if held & ~ONES else 1
    return runs


_groups = lru_cache(maxsize=16)(Groups)


def groups_for(rules: MeldRules) -> Groups:
    return _groups(rules.ace_high, rules.shortest_run, rules.largest_set, rules.distinct_suits)
