"""A slow search that shares no code or shortcut with the solver: it tries every meld of a hand."""

from functools import cache, lru_cache
from itertools import combinations

from engine.cards import JOKER

IMPOSSIBLE = 10**6


def is_set(cards, rules):
    if not 3 <= len(cards) <= (rules.largest_set or len(cards)):
        return False
    for rank in {card % 13 for card in cards if card != JOKER}:
        naturals = [card for card in cards if card != JOKER and card % 13 == rank]
        if rank == rules.wild_rank and not rules.wild_rank_natural:
            continue
        if rules.distinct_suits:
            naturals = set(naturals)
        others = list(cards)
        for card in naturals:
            others.remove(card)
        most_wilds = 0 if rank == rules.pure_rank else rules.most_wilds
        if (
            all(rules.is_wild(card) for card in others)
            and len(naturals) >= rules.least_naturals
            and (most_wilds is None or len(others) <= most_wilds)
            and not rules.barred & set(cards)
        ):
            return True
    return False


@cache
def all_runs(size, ace_high, *holding):
    runs = [
        frozenset(13 * suit + place % 13 for place in range(low, low + size))
        for suit in range(4)
        for low in range(14 + ace_high - size)
    ]
    return [run for run in runs if run.issuperset(holding)]


@lru_cache(maxsize=200_000)
def kinds_of(cards, rules):
    """Return which of "set", "run" and "pure" (a run too) the cards can be."""
    plain = [card for card in cards if not rules.is_wild(card)]
    kinds = {"set"} if len({card % 13 for card in plain}) < 2 and is_set(cards, rules) else set()
    if rules.runs and rules.shortest_run <= len(cards) <= 13 and len(set(plain)) == len(plain):
        for run in all_runs(len(cards), rules.ace_high, *plain[:1]):
            if run.issuperset(plain) and not run.isdisjoint(cards):
                kinds |= {"run", "pure"} if run == set(cards) else {"run"}
    return kinds


def subsets(items):
    return [each for size in range(len(items) + 1) for each in combinations(items, size)]


class Oracle:
    """All melds of one hand. A part of the hand is a mask over `cards`."""

    def __init__(self, cards, rules):
        self.cards = sorted(cards, key=lambda card: (rules.is_wild(card), card))
        self.rules = rules
        self.whole = (1 << len(cards)) - 1
        wilds = [i for i, card in enumerate(self.cards) if rules.is_wild(card)]
        plain = range(len(cards) - len(wilds))
        alike = [[i for i in plain if self.cards[i] % 13 == rank] for rank in range(13)]
        if rules.runs:
            alike += [[i for i in plain if self.cards[i] // 13 == suit] for suit in range(4)]
        self.led_by = [[] for _ in cards]
        wild_parts = [self.part(each) for each in subsets(wilds)]
        for naturals in {each for family in alike for each in subsets(family)}:
            mask, held = self.part(naturals)
            for wild_mask, extra in wild_parts:
                if len(held) + len(extra) > 2 and (kinds := kinds_of(held + extra, rules)):
                    meld = mask | wild_mask
                    self.led_by[(meld & -meld).bit_length() - 1].append((meld, kinds))
        self.melds = [meld for melds in self.led_by for meld in melds]
        self.pure_runs = [meld for meld, kinds in self.melds if "pure" in kinds]

    def part(self, indexes):
        return sum([1 << i for i in indexes]), tuple([self.cards[i] for i in indexes])

    def holding(self, card):
        return sum(1 << i for i, each in enumerate(self.cards) if each == card)

    def count(self, part, values):
        return sum(values[card] for i, card in enumerate(self.cards) if part >> i & 1)

    def solver(self, values):
        """Return a function for the least deadwood of a part, with a run among its melds or not."""

        @cache
        def least(part, need_run=False):
            if not part:
                return IMPOSSIBLE if need_run else 0
            first = (part & -part).bit_length() - 1
            best = values[self.cards[first]] + least(part & part - 1, need_run)
            for meld, kinds in self.led_by[first]:
                if best and meld & part == meld:
                    # Without runs a rank has one meld, so the rest of the rank is deadwood.
                    dead = 0 if self.rules.runs else self.same_rank(first) & part & ~meld
                    rest = least(part ^ meld ^ dead, need_run and "run" not in kinds)
                    best = min(best, rest + (dead and self.count(dead, values)))
            return best

        return least

    def same_rank(self, index):
        rank = self.cards[index] % 13
        return sum(self.holding(13 * suit + rank) for suit in range(4))

    def behind_both_runs(self, part, least):
        """Return the least count of a part by layouts with a pure run and a second run."""
        counts = [least(part ^ meld, True) for meld in self.pure_runs if meld & part == meld]
        return min(counts, default=IMPOSSIBLE)

    def has_contract(self, sets, runs, *, using=None, whole=False):
        wanted = 0 if using is None else self.holding(using)

        @cache
        def possible(part, sets, runs, used):
            if not sets and not runs:
                return used and not (whole and part)
            if not part:
                return False
            for meld, kinds in self.led_by[(part & -part).bit_length() - 1]:
                if meld & part == meld:
                    now = used or bool(meld & wanted)
                    if sets and "set" in kinds and possible(part ^ meld, sets - 1, runs, now):
                        return True
                    if runs and "run" in kinds and possible(part ^ meld, sets, runs - 1, now):
                        return True
            return not whole and possible(part & part - 1, sets, runs, used)

        return possible(self.whole, sets, runs, using is None)
