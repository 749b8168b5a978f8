"""The ways in which an Indian hand could grow into a declaration, each with its chance."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from engine.bots.contracts import gap, layers
from engine.bots.hard.odds import chance, comes
from engine.bots.neighbours import RANK_MASKS, run_masks
from engine.cards import JOKER, Card
from engine.melds import SMALLEST_SET, MeldRules
from engine.solver import mask_of
from engine.solver.one_deck import cards_of

_HAND = 13
_SLACK = 1  # cards by which a plan may trail the nearest
_UNAIDED = 0.6  # The pure run is the slowest part of a hand, and holds up all the rest.
_END_OUTS = 7  # for a card that may lengthen any meld
_RUNS = [(length, run) for length in (3, 4, 5) for run in run_masks(length, ace_high=True)]


class _Block(NamedTuple):
    """Held cards that are a meld, or one card short of one."""

    held: int  # how many
    is_run: bool
    cards: int  # a mask
    size: int
    gaps: int
    outs: int | None = None  # for the card that it lacks


_SEED = _Block(1, True, 0, SMALLEST_SET, gap(8) + gap(3))  # a run from any one spare card


def declaration_plans(
    hand: Sequence[Card], rules: MeldRules, outs: Sequence[int], wild_outs: int
) -> list[tuple[int, float]]:
    """Return the nearest plans, each as the mask of the cards that it can spare and its chance."""
    once, twice, _ = layers(hand, rules)
    wilds = [card for card in hand if rules.is_wild(card)]
    standing = mask_of(card for card in wilds if card != JOKER)
    runs = _runs(once, outs)
    planner = _Planner([*sorted([*runs, *_sets(once, outs)], reverse=True), _SEED])
    pure_runs = _runs(once | standing, outs) if standing else runs
    if any(run.outs is None and not run.cards & standing for run in pure_runs):
        pure_runs = [run for run in pure_runs if run.outs is None]
    for run in sorted(pure_runs, reverse=True) or [_SEED]:
        made = (
            comes(8) * comes(3)
            if run is _SEED
            else 1
            if run.outs is None
            else _UNAIDED * comes(run.outs)
        )
        spent = (run.cards & standing).bit_count()
        planner.start(run, run.cards & once, (once, twice), made, len(wilds) - spent)
    return [
        (spare, min(made, 1) * chance(gaps, free, wild_outs))
        for (spare, gaps, free), made in planner.found.items()
    ]


class _Planner:
    """Adds blocks to a pure run until they make up thirteen cards, a second run among them."""

    def __init__(self, blocks: list[_Block]) -> None:
        self.found: dict[tuple[int, int, int], float] = {}
        self._blocks = blocks
        self._most_used, self._made, self._wilds = 0, 0.0, 0

    def start(
        self, run: _Block, plain: int, held: tuple[int, int], made: float, wilds: int
    ) -> None:
        self._made, self._wilds = made, wilds
        once, twice = held
        left = once ^ plain | twice & plain, twice & ~plain
        # A whole pure run is worth a card more, since no wild can finish another.
        used = plain.bit_count() + (made == 1) + (run is _SEED)
        self._add(0, left, _HAND - run.size, used, 0, has_run=False)

    def _add(
        self, start: int, held: tuple[int, int], room: int, used: int, gaps: int, *, has_run: bool
    ) -> None:
        once, twice = held
        if room < SMALLEST_SET:
            if has_run and used >= self._most_used - _SLACK:
                self._most_used = max(self._most_used, used)
                key = once, gaps + room * gap(_END_OUTS), self._wilds
                self.found[key] = self.found.get(key, 0) + self._made
            return
        for index in range(start, len(self._blocks)):
            count, is_run, cards, size, more, _ = self._blocks[index]
            if used + min(count * (room // SMALLEST_SET), room) < self._most_used - _SLACK:
                break
            if size <= room and cards & once == cards:
                left = once ^ cards | twice & cards, twice & ~cards
                run = has_run or is_run
                self._add(index, left, room - size, used + count, gaps + more, has_run=run)


def _runs(once: int, outs: Sequence[int]) -> list[_Block]:
    whole: list[_Block] = []
    short: dict[tuple[int, int], int] = {}
    for length, run in _RUNS:
        lacking = run & ~once
        if not lacking:
            whole.append(_Block(length, True, run, length, 0))
        elif not lacking & lacking - 1 and (length == 3 or lacking & run << 1 & run >> 1):
            key = run & once, length
            short[key] = short.get(key, 0) + outs[lacking.bit_length() - 1]
    return whole + [
        _Block(length - 1, True, cards, length, gap(count), count)
        for (cards, length), count in short.items()
    ]


def _sets(once: int, outs: Sequence[int]) -> Iterator[_Block]:
    for rank in RANK_MASKS:
        held = cards_of(rank & once)
        for count in range(2, len(held) + 1):
            for cards in combinations(held, count):
                mask = mask_of(cards)
                lacks = sum(outs[card] for card in cards_of(rank ^ mask))
                gaps = gap(lacks) if count < SMALLEST_SET else 0
                yield _Block(count, False, mask, max(count, SMALLEST_SET), gaps)
