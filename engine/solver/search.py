"""Branch and bound for the least deadwood, with wilds as a budget that groups draw on."""

from collections.abc import Sequence

from engine.cards import JOKER, Card
from engine.melds import LONGEST_RUN, SMALLEST_SET, Meld, MeldRules
from engine.solver.groups import ONES, Group, groups_for
from engine.solver.layout import Draft, Values, build_meld, lone_run

EXACT_UP_TO = 20  # cards
NEVER = 1 << 30  # points
_WORK_BOUND = 1500  # positions, for a larger hand
_EVERY_SUBSET = 1 << 112

Trail = tuple[Group, "Trail"] | None


class Search:
    """Finds the groups that leave least, over one or more calls of `run`.

    The highest card is always the next to be placed: it leads a group or is deadwood. `stray`
    counts the wilds for which no meld has room so far. With `need_run` it is instead 1 until a run
    is laid, and a layout without one does not count.
    """

    def __init__(
        self, rules: MeldRules, values: Values, size: int, *, below: int = NEVER, need_run: bool
    ) -> None:
        self.points = below
        self.trail: Trail = None
        self.exact = True
        self._groups = groups_for(rules)
        self._rules = rules
        self._values = values
        self._need_run = need_run
        self._work = NEVER if size <= EXACT_UP_TO else _WORK_BOUND
        self._seen: dict[int, int] = {}
        self._wilds_alone = NEVER  # how many wilds make a meld by themselves
        self._stray_points: list[int] = []

    def run(self, plain: Sequence[Card], wilds: Sequence[Card]) -> bool:
        """Search one hand, and tell whether it beats `points`; `trail` then holds its groups."""
        before = self.points
        alone = NEVER
        if wilds and wilds[0] != JOKER and self._rules.wild_rank_natural:
            alone = self._rules.shortest_run if self._need_run else SMALLEST_SET
        if alone != self._wilds_alone:
            self._wilds_alone, self._seen = alone, {}
        self._stray_points = [0, NEVER] if self._need_run else sorted_sums(wilds, self._values)
        stray = 1 if self._need_run else len(wilds)
        self._visit(self._groups.pack(plain), len(wilds), stray, 0, None)
        return self.points < before

    def _visit(self, hand: int, wilds: int, stray: int, points: int, trail: Trail) -> None:
        groups, seen = self._groups, self._seen
        while hand:
            key = hand << 12 | wilds << 6 | stray
            if points >= self.points or seen.get(key, NEVER) <= points:
                return
            seen[key] = points
            self._work -= 1
            if self._work < 0 and self.points < NEVER:
                self.exact = False
                return
            top = hand.bit_length() - 1 & ~1
            for group in self._groups_led(hand, top, stray and wilds > 1):
                cost, _, packed, room, _, places = group
                if cost > wilds or points >= self.points:
                    break
                if not stray or places:
                    left = 0
                else:
                    left = 1 if self._need_run else max(0, stray - room)
                self._visit(hand - packed, wilds - cost, left, points, (group, trail))
            points += self._values[groups.card_at[top]]
            hand -= 1 << top
        if wilds < self._wilds_alone:
            points += self._stray_points[stray]
        if points < self.points:
            self.points, self.trail = points, trail

    def _groups_led(self, hand: int, top: int, every_subset: int) -> list[Group]:
        groups = self._groups
        near = (hand | hand >> 1) & ONES & groups.reach[top]
        rank = hand & 255 << (top & ~7) | (_EVERY_SUBSET if every_subset else 0)
        runs = groups.runs.get(near) or groups.add_runs(near)
        return sorted(runs + (groups.sets.get(rank) or groups.add_sets(rank)))

    def drafts(self) -> list[Draft]:
        drafts, trail = [], self.trail
        while trail is not None:
            group, trail = trail
            drafts.append(group.draft())
        return drafts


def sorted_sums(cards: Sequence[Card], values: Values) -> list[int]:
    """Return what the cheapest 0, 1, 2... of the cards count."""
    sums = [0]
    for value in sorted([values[card] for card in cards]):
        sums.append(sums[-1] + value)
    return sums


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
