"""Packed hands, and the groups of plain cards that a hand's highest card can lead.

A packed hand has two bits for the count of each plain card, four suits to a place, so that its
highest bit is its highest card. An ace that may be high is packed above the king.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from engine.cards import Card
from engine.melds import LONGEST_RUN, SMALLEST_SET, MeldRules
from engine.solver.layout import Draft

ONES = int("01" * 56, 2)  # one copy of every card
ANY_NUMBER = 63  # of wilds
_MOST_COPIES = 3


class Group(NamedTuple):
    """The plain cards of one meld. Groups sort as a search should try them."""

    cost: int  # the wilds that it needs
    order: int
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
        self._largest_set = largest_set
        self._distinct_suits = distinct_suits
        self.card_at = {
            8 * (card % 13 or 13 * ace_high) + 2 * (card // 13): Card(card) for card in range(52)
        }
        self.unit = tuple(1 << shift for shift in self.card_at)
        # A longer run splits into two that need no more wilds.
        self._longest = 2 * shortest_run - 1
        self.reach = {shift: self._reach(shift) for shift in self.card_at}
        self.runs: dict[int, list[Group]] = {}
        self.sets: dict[int, list[Group]] = {}

    def pack(self, cards: Iterable[Card]) -> int:
        packed = 0
        for card in cards:
            unit = self.unit[card]
            if packed & unit and packed & unit << 1:
                raise ValueError(f"A hand holds at most {_MOST_COPIES} copies of a card.")
            packed += unit
        return packed

    def add_runs(self, near: int) -> list[Group]:
        """Fill the row of `runs` for the cards within `reach` of the highest."""
        groups = self.runs[near] = sorted(self.runs_led(near, self._longest))
        return groups

    def add_sets(self, key: int) -> list[Group]:
        """Fill the row of `sets` for one place's packed cards, plus 1 << 112 for every subset."""
        place = ((key & ~(1 << 112)).bit_length() - 1) // 8
        held = [
            self.card_at[shift]
            for shift in range(8 * place + 6, 8 * place - 2, -2)
            for _ in range(min(key >> shift & 3, 1 if self._distinct_suits else _MOST_COPIES))
        ]
        largest = self._largest_set or ANY_NUMBER
        # A set that uses a wild may as well take every card that fits: see docs/solver.md.
        smallest = 1 if key >> 112 else min(len(held), SMALLEST_SET)
        subsets = {
            (held[0], *others)
            for size in range(smallest, min(len(held), largest, 2 * SMALLEST_SET - 1) + 1)
            for others in combinations(held[1:], size - 1)
        }
        groups = self.sets[key] = sorted(
            self._group(cards, (), max(len(cards), SMALLEST_SET), largest - len(cards))
            for cards in subsets
        )
        return groups

    def runs_led(self, present: int, longest: int = LONGEST_RUN) -> Iterator[Group]:
        """Yield the runs that the highest card leads, each with every card that lies in it."""
        shift = present.bit_length() - 1
        base = self.card_at[shift] // 13 * 13
        for path in self._paths(shift // 8):
            places: list[int] = []
            for length, place in enumerate(path[:longest], 1):
                held = present & self.unit[base + place % 13]
                if held:
                    places.append(place)
                if length == min(self._shortest_run, len(path)) or (
                    held and length > self._shortest_run
                ):
                    cards = tuple([Card(base + each % 13) for each in places])
                    size = max(length, self._shortest_run)
                    yield self._group(cards, tuple(places), size, ANY_NUMBER)

    def _paths(self, place: int) -> list[range]:
        """The places that a run passes from its leading card. Aces that may be high lead first."""
        down = range(place, 0 if self._ace_high else -1, -1)
        return [down, range(13)] if place == 13 else [down]

    def _reach(self, shift: int) -> int:
        base = self.card_at[shift] // 13 * 13
        places = {place % 13 for path in self._paths(shift // 8) for place in path[: self._longest]}
        return sum(self.unit[base + place] for place in places)

    def _group(
        self, cards: tuple[Card, ...], places: tuple[int, ...], size: int, room: int
    ) -> Group:
        return Group(size - len(cards), -len(cards), self.pack(cards), room, cards, places)


_groups = lru_cache(maxsize=16)(Groups)


def groups_for(rules: MeldRules) -> Groups:
    return _groups(rules.ace_high, rules.shortest_run, rules.largest_set, rules.distinct_suits)
