"""Hands whose melds count only behind a pure run and a second run. Wilds must count nothing."""

from collections.abc import Iterator, Sequence

from engine.cards import JOKER, Card
from engine.melds import Meld, MeldRules
from engine.solver.layout import Layout, Values, lone_run, split_wilds, without
from engine.solver.one_deck import mask_of
from engine.solver.search import Search, fill_drafts

_ONE_EACH: Values = (1,) * 53


def arrange_behind_runs(cards: Sequence[Card], rules: MeldRules, values: Values) -> Layout:
    """Return the layout that counts least: no meld, one pure run, or any melds behind both runs."""
    points, pure, search = _least_count(cards, rules, values)
    melds = [] if pure is None else [pure]
    if pure is not None and search.points == points:
        _, wilds = split_wilds(without(cards, pure.cards), rules)
        drafts = search.drafts()
        if all(draft.places is None for draft in drafts):
            drafts.append(lone_run(wilds.pop(0), rules.shortest_run))
        melds += reversed(fill_drafts(drafts, wilds, rules, values))
    deadwood = sorted(without(cards, [card for meld in melds for card in meld.cards]))
    return Layout(tuple(melds), tuple(deadwood), points, search.exact or not points)


def count_behind_runs(cards: Sequence[Card], rules: MeldRules, values: Values) -> int:
    """Return the points of `arrange_behind_runs`, without the cost of building its melds."""
    return _least_count(cards, rules, values)[0]


def is_declaration(cards: Sequence[Card], rules: MeldRules) -> bool:
    """Tell whether all cards but spare wilds fall into melds, with a pure run and a second run."""
    return _leaves_at_most(0, cards, rules)


def declare_cards(cards: Sequence[Card], rules: MeldRules) -> tuple[Card, ...]:
    """Return, in ascending order, each card whose removal leaves a declaration."""
    if not _leaves_at_most(1, cards, rules):
        return ()
    return tuple(
        [card for card in sorted(set(cards)) if is_declaration(without(cards, [card]), rules)]
    )


def _leaves_at_most(loose: int, cards: Sequence[Card], rules: MeldRules) -> bool:
    search = Search(rules, _ONE_EACH, 0, below=loose + 1, need_run=True)
    return any(
        search.run(*split_wilds(without(cards, pure.cards), rules))
        for pure in _pure_runs(cards, rules)
    )


def _least_count(
    cards: Sequence[Card], rules: MeldRules, values: Values
) -> tuple[int, Meld | None, Search]:
    """Return the count, its pure run, and the search, which holds the rest if it has that count."""
    pure_runs = sorted(_pure_runs(cards, rules), key=lambda run: -_count(run.cards, values))
    best = pure_runs[0] if pure_runs else None
    points = _count(cards, values) - (_count(best.cards, values) if best else 0)
    search = Search(rules, values, len(cards), below=points + 1, need_run=True)
    for pure in pure_runs:
        if search.run(*split_wilds(without(cards, pure.cards), rules)):
            best, points = pure, search.points
            if not points:
                break
    return points, best, search


def _count(cards: Sequence[Card], values: Values) -> int:
    return sum([values[card] for card in cards])


def _pure_runs(cards: Sequence[Card], rules: MeldRules) -> Iterator[Meld]:
    """Yield the pure runs that are too short to split in two."""
    mask = mask_of(cards) & ~(1 << JOKER)
    for suit in range(4):
        holding = mask >> 13 * suit & 8191
        holding |= (holding & rules.ace_high) << 13
        starts = holding
        for size in range(2, 2 * rules.shortest_run):
            starts &= holding >> size - 1
            if not starts:
                break
            if size >= rules.shortest_run:
                for low in range(starts.bit_length()):
                    if starts >> low & 1:
                        run = [Card(13 * suit + place % 13) for place in range(low, low + size)]
                        yield Meld("run", tuple(run), low, suit)
