"""Branch and bound for the least deadwood, with wilds as a budget that groups draw on."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from engine.cards import JOKER, Card
from engine.melds import LONGEST_RUN, SMALLEST_SET, Meld, MeldRules
from engine.solver.groups import Group, groups_for
from engine.solver.layout import Draft, Values, build_meld, lone_run

EXACT_UP_TO = 20  # cards
NEVER = 1 << 30  # points
_WORK_BOUND = 800  # positions, for a larger hand

Trail = tuple[Group, "Trail"] | None


class Search:
    """Finds the groups that leave least. The highest card always leads a group or is deadwood.

    A position is the packed plain cards, the wilds left, and `stray`: how many wilds no meld has
    room for so far. When a run is needed, `stray` is instead 1 until one is laid.
    """

    def __init__(self, rules: MeldRules, values: Values, size: int, below: int = NEVER) -> None:
        self.points = below
        self.trail: Trail = None
        self.exact = True
        self.groups = groups_for(rules)
        self._rules = rules
        self._values = values
        self._work = NEVER if size <= EXACT_UP_TO else _WORK_BOUND
        self._seen: dict[int, int] = {}
        self._need_run = False
        self._wilds_alone = NEVER  # how many wilds make a meld by themselves
        self._stray_points = [0]

    def least(self, plain: Sequence[Card], wilds: Sequence[Card]) -> None:
        """Find the least deadwood of a hand, given as `split_wilds` gives it."""
        hand = self.groups.pack(plain)
        # Spare wilds nearly always find room, so the first pass takes that for granted.
        self._visit(hand, len(wilds), 0, 0, None)
        if wilds and len(wilds) > sum([group.room for group in self._laid()]):
            if wilds[0] != JOKER and self._rules.wild_rank_natural:
                self._wilds_alone = SMALLEST_SET
            self._stray_points = [0, *accumulate(sorted([self._values[card] for card in wilds]))]
            self.points, self._seen, self._work = NEVER, {}, max(self._work, _WORK_BOUND // 3)
            self._visit(hand, len(wilds), len(wilds), 0, None)

    def least_with_run(self, hand: int, wilds: int, wild_can_lead: bool) -> bool:
        """Tell whether a packed hand beats `points` by a layout with a run. Spare wilds are free.

        `wild_can_lead` says that a wild can stand for itself, and so make a run with other wilds.
        """
        before = self.points
        alone = self._rules.shortest_run if wild_can_lead else NEVER
        if alone != self._wilds_alone:
            self._wilds_alone, self._seen = alone, {}
        self._need_run, self._stray_points = True, [0, NEVER]
        self._visit(hand, wilds, 1, 0, None)
        return self.points < before

    def drafts(self) -> list[Draft]:
        return [group.draft() for group in self._laid()]

    def _laid(self) -> Iterator[Group]:
        trail = self.trail
        while trail is not None:
            group, trail = trail
            yield group

    def _visit(self, hand: int, wilds: int, stray: int, points: int, trail: Trail) -> None:
        groups, seen, values = self.groups, self._seen, self._values
        if not wilds:
            loose = groups.loose(hand)
            hand -= loose
            while loose and points < self.points:
                top = loose.bit_length() - 1 & ~1
                points += values[groups.card_at[top]]
                loose -= 1 << top
        spent = wilds << 6 | stray
        while hand:
            key = hand << 12 | spent
            if points >= self.points or seen.get(key, NEVER) <= points or self._out_of_work():
                return
            seen[key] = points
            top = hand.bit_length() - 1 & ~1
            for group in groups.led(hand, top, stray > 0 and wilds > 1):
                if group.cost > wilds or points >= self.points:
                    break
                left = stray and self._stray_after(stray, group)
                self._visit(hand - group.packed, wilds - group.cost, left, points, (group, trail))
            points += values[groups.card_at[top]]
            hand -= 1 << top
        if stray and wilds < self._wilds_alone:
            points += self._stray_points[stray]
        if points < self.points:
            self.points, self.trail = points, trail

    def _stray_after(self, stray: int, group: Group) -> int:
        if group.places:
            return 0
        return 1 if self._need_run else max(0, stray - group.room)

    def _out_of_work(self) -> bool:
        self._work -= 1
        if self._work < 0 and self.points < NEVER:
            self.exact = False
            return True
        return False


def fill_drafts(
    drafts: list[Draft], wilds: Sequence[Card], rules: MeldRules, values: Values
) -> list[Meld]:
    """Build the drafts' melds, and find room for as many wilds as can have it, dearest first."""
    pool = sorted(wilds, key=values.__getitem__)
    spare = len(pool) - sum(draft.wilds for draft in drafts)
    if spare > sum(_room(draft, rules) for draft in drafts):
        spare = _add_wild_melds(drafts, pool, spare, rules)
    for draft in sorted(drafts, key=lambda draft: draft.places is None):
        added = min(spare, _room(draft, rules))
        draft.size += added
        spare -= added
    return [build_meld(draft, pool, rules) for draft in drafts]


def _add_wild_melds(drafts: list[Draft], pool: list[Card], spare: int, rules: MeldRules) -> int:
    """Draft melds of wilds alone, each around one that stands for itself; return the spare."""
    room = sum(_room(draft, rules) for draft in drafts)
    while rules.wild_rank_natural and spare >= SMALLEST_SET and spare > room and min(pool) != JOKER:
        natural = min(pool)
        pool.remove(natural)
        if spare >= rules.shortest_run:
            draft = lone_run(natural, rules.shortest_run)
        else:
            draft = Draft([natural], SMALLEST_SET)
        drafts.append(draft)
        spare -= draft.size
        room += _room(draft, rules)
    return spare


def _room(draft: Draft, rules: MeldRules) -> int:
    if draft.places is not None:
        return LONGEST_RUN - draft.size
    return NEVER if rules.largest_set is None else rules.largest_set - draft.size
