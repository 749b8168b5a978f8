"""The ways in which a hand could grow into a contract, and the cards that each way lacks."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Contract
from engine.bots.neighbours import RANK_MASKS, run_masks
from engine.cards import Card
from engine.melds import SMALLEST_SET, MeldRules
from engine.solver.one_deck import cards_of

WHOLE_HAND = 14  # the cards that the last deal's runs must hold
GAP_BITS = 4
MOST_OUTS = 12
_END_OUTS = 7  # for a card that may go on any end of any run
_RUNS = {length: run_masks(length, ace_high=True) for length in (4, 5, 6)}


class Plan(NamedTuple):
    """One choice of melds to build. Wilds are left out of it: any gap can take one."""

    missing: int
    gaps: int  # the sum of `gap(outs)` over the missing cards
    spare: int  # a mask of the cards that the hand could lose at no cost to this plan


def gap(outs: int) -> int:
    """Encode a missing card by its outs, so that a sum of gaps tells how many there are of each."""
    return 1 << GAP_BITS * min(outs, MOST_OUTS)


def layers(hand: Sequence[Card], rules: MeldRules) -> tuple[int, int, int]:
    """Return masks of the plain cards that a hand holds at least once, twice and three times."""
    once = twice = thrice = 0
    for card in hand:
        if not rules.is_wild(card):
            bit = 1 << card
            once, twice, thrice = once | bit, twice | once & bit, thrice | twice & bit
    return once, twice, thrice


def contract_plans(
    hand: Sequence[Card], rules: MeldRules, contract: Contract, outs: Sequence[int], slack: int
) -> list[Plan]:
    """Return the plans that lack at most `slack` cards more than the nearest does.

    `outs` says how many copies of each card might still come.
    """
    return _Planner(layers(hand, rules), contract, outs, slack).plans()


class _Planner:
    def __init__(
        self, held: tuple[int, int, int], contract: Contract, outs: Sequence[int], slack: int
    ) -> None:
        self._held, self._contract, self._outs, self._slack = held, contract, outs, slack
        least = contract.sets * SMALLEST_SET + contract.runs * contract.shortest_run
        self._size = WHOLE_HAND if contract.whole_hand else least
        self._spare_room = self._size - least
        self._runs = self._promising_runs() if contract.runs else []
        self._ranks = [mask for mask in RANK_MASKS if mask & held[0]] or list(RANK_MASKS[:1])
        most = sorted(self._count(mask, held) for mask in self._ranks)
        self._most_in_sets = sum(most[::-1][: contract.sets])
        self._rank_gaps = {
            mask: gap(sum(outs[card] for card in cards_of(mask))) for mask in self._ranks
        }
        self._gaps = {0: 0}
        self._most_used = 0
        self._found: list[Plan] = []

    def plans(self) -> list[Plan]:
        self._add_runs(0, self._contract.runs, self._held, 0, 0, self._spare_room)
        most_missing = self._size - self._most_used + self._slack
        return [plan for plan in self._found if plan.missing <= most_missing]

    @staticmethod
    def _count(mask: int, held: tuple[int, int, int]) -> int:
        return (mask & held[0]).bit_count() + (mask & held[1]).bit_count()

    def _promising_runs(self) -> list[tuple[int, int, int]]:
        """Return runs as cards held, mask and extra length, with the fullest first."""
        once, shortest = self._held[0], self._contract.shortest_run
        runs = [run for run in _RUNS[shortest] if (run & once).bit_count() > 1]
        covered = 0
        for run in runs:
            covered |= run
        for run in _RUNS[shortest]:
            if run & once & ~covered or not runs:
                runs.append(run)
                covered |= run
        for length in range(shortest + 1, shortest + self._spare_room + 1):
            runs += [run for run in _RUNS[length] if _ends_held(run, once)]
        rated = [((run & once).bit_count(), run, run.bit_count() - shortest) for run in runs]
        return sorted(rated, reverse=True)

    def _add_runs(
        self, start: int, wanted: int, held: tuple[int, int, int], used: int, gaps: int, room: int
    ) -> None:
        once, twice, thrice = held
        if not wanted:
            gaps += room * gap(_END_OUTS)
            self._add_sets(self._sets_in(held), self._contract.sets, once, used, gaps)
            return
        for index in range(start, len(self._runs)):
            most, run, extra = self._runs[index]
            if used + most * wanted + self._most_in_sets < self._most_used - self._slack:
                break
            if extra <= room:
                got = run & once
                left = once ^ got | twice & got, twice & ~got | thrice & got, thrice & ~got
                more = gaps + self._run_gaps(run ^ got)
                self._add_runs(index, wanted - 1, left, used + got.bit_count(), more, room - extra)

    def _run_gaps(self, lacking: int) -> int:
        if lacking not in self._gaps:
            self._gaps[lacking] = sum([gap(self._outs[card]) for card in cards_of(lacking)])
        return self._gaps[lacking]

    def _sets_in(self, held: tuple[int, int, int]) -> list[tuple[int, int, int]]:
        """Return sets as cards held, the mask of those that it needs, and its rank's mask."""
        if not self._contract.sets:
            return []
        sets = []
        for rank in self._ranks:
            count = self._count(rank, held) + (rank & held[2]).bit_count()
            sets.append((min(count, SMALLEST_SET), rank * (count <= SMALLEST_SET), rank))
            if count > SMALLEST_SET + 1:
                sets.append((min(count - SMALLEST_SET, SMALLEST_SET), rank, rank))
        sets += [(0, 0, self._ranks[0])] * (self._contract.sets - len(sets))
        return sorted(sets, reverse=True)

    def _add_sets(
        self, sets: list[tuple[int, int, int]], wanted: int, spare: int, used: int, gaps: int
    ) -> None:
        if not wanted:
            if used >= self._most_used - self._slack:
                self._most_used = max(self._most_used, used)
                self._found.append(Plan(self._size - used, gaps, spare))
            return
        for index, (count, needed, rank) in enumerate(sets, start=1):
            if used + count * wanted < self._most_used - self._slack:
                break
            more = gaps + (SMALLEST_SET - count) * self._rank_gaps[rank]
            self._add_sets(sets[index:], wanted - 1, spare & ~needed, used + count, more)


def _ends_held(run: int, once: int) -> bool:
    """Tell whether a long run is worth its length: nearly all of it is held, and both its ends."""
    inner = run & run << 1 & run >> 1
    lacking = run & ~once
    return lacking.bit_count() <= 2 and not lacking & ~inner
