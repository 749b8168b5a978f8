"""The fast path for one deck with no wilds and a low ace: a hand is a mask with a bit a card.

A table gives each suit's least deadwood by runs alone, so only the choice of sets is searched.
"""

from collections.abc import Iterable, Iterator

from engine.cards import Card
from engine.melds import Meld
from engine.solver.layout import Layout, Values

PIPS: Values = (*(min(rank + 1, 10) for _ in range(4) for rank in range(13)), 15)

_SUIT = (1 << 13) - 1
_ACES = 1 | 1 << 13 | 1 << 26 | 1 << 39
_BITS = tuple(1 << card for card in range(53))
_NO_DISCARD = 200


def _suit_tables() -> tuple[list[int], list[int]]:
    """For each holding in a suit: its deadwood by runs, and what its best discard changes."""
    dead, change = [0] * (_SUIT + 1), [_NO_DISCARD] * (_SUIT + 1)
    for holding in range(1, _SUIT + 1):
        lowest = holding & -holding
        in_run = holding & (holding >> 1) & (holding >> 2)
        loose = holding & ~(in_run | in_run << 1 | in_run << 2)
        if loose & lowest:
            dead[holding] = dead[holding ^ lowest] + PIPS[lowest.bit_length() - 1]
        else:
            block = holding & ~(holding + lowest)
            dead[holding] = dead[holding ^ block]
        if loose:
            change[holding] = -PIPS[loose.bit_length() - 1]
        else:
            cards = [bit for bit in _BITS[:13] if holding & bit]
            change[holding] = min(dead[holding ^ bit] for bit in cards)
    return dead, change


_DEAD, _CHANGE = _suit_tables()


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= _BITS[card]
    return mask


def cards_of(mask: int) -> tuple[Card, ...]:
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(cards)  # type: ignore[arg-type]  # Card() would cost a call for each


def least_deadwood(mask: int) -> int:
    """Return the least deadwood of exactly these cards."""
    a, b, c, d = mask & 8191, mask >> 13 & 8191, mask >> 26 & 8191, mask >> 39
    ranks = a & b & (c | d) | c & d & (a | b)
    if ranks:
        return _least_with_sets(a, b, c, d, ranks)
    return _DEAD[a] + _DEAD[b] + _DEAD[c] + _DEAD[d]


def _least_with_sets(a: int, b: int, c: int, d: int, ranks: int) -> int:
    rank = ranks & -ranks
    ranks ^= rank
    e, f, g, h = a & ~rank, b & ~rank, c & ~rank, d & ~rank
    if not ranks and not a & b & c & d & rank:
        kept = _DEAD[a] + _DEAD[b] + _DEAD[c] + _DEAD[d]
        laid = _DEAD[e] + _DEAD[f] + _DEAD[g] + _DEAD[h]
        return kept if kept < laid else laid
    choices = [(a, b, c, d), (e, f, g, h)]
    if a & b & c & d & rank:
        choices += (a, f, g, h), (e, b, g, h), (e, f, c, h), (e, f, g, d)
    best = _NO_DISCARD * 2
    for a, b, c, d in choices:
        if ranks:
            points = _least_with_sets(a, b, c, d, ranks)
        else:
            points = _DEAD[a] + _DEAD[b] + _DEAD[c] + _DEAD[d]
        if points < best:
            best = points
    return best


def least_after_discard(mask: int) -> int:
    """Return the least deadwood that is left when one of these cards is discarded."""
    a, b, c, d = mask & 8191, mask >> 13 & 8191, mask >> 26 & 8191, mask >> 39
    ranks = a & b & (c | d) | c & d & (a | b)
    if ranks:
        return _discard_with_sets(a, b, c, d, ranks)
    return _discard_by_runs(a, b, c, d)


def _discard_by_runs(a: int, b: int, c: int, d: int) -> int:
    # Plain comparisons, since a call to min() would take as long as all the rest.
    change = _CHANGE[a]
    if _CHANGE[b] < change:
        change = _CHANGE[b]
    if _CHANGE[c] < change:
        change = _CHANGE[c]
    if _CHANGE[d] < change:
        change = _CHANGE[d]
    return _DEAD[a] + _DEAD[b] + _DEAD[c] + _DEAD[d] + change


def _discard_with_sets(a: int, b: int, c: int, d: int, ranks: int) -> int:
    rank = ranks & -ranks
    ranks ^= rank
    e, f, g, h = a & ~rank, b & ~rank, c & ~rank, d & ~rank
    if not ranks and not a & b & c & d & rank:
        kept, laid = _discard_by_runs(a, b, c, d), _discard_by_runs(e, f, g, h)
        return kept if kept < laid else laid
    choices = [(a, b, c, d), (e, f, g, h)]
    if a & b & c & d & rank:
        choices += (a, f, g, h), (e, b, g, h), (e, f, c, h), (e, f, g, d)
    best = _NO_DISCARD * 2
    for a, b, c, d in choices:
        points = _discard_with_sets(a, b, c, d, ranks) if ranks else _discard_by_runs(a, b, c, d)
        if points < best:
            best = points
    return best


def discards_within(mask: int, limit: int) -> tuple[Card, ...]:
    """Return, in ascending order, the cards whose discard leaves deadwood of at most `limit`."""
    if least_after_discard(mask) > limit:
        return ()
    return tuple([card for card in cards_of(mask) if least_deadwood(mask ^ _BITS[card]) <= limit])


def best_layouts(mask: int) -> Iterator[Layout]:
    """Yield each layout with the least deadwood. Runs that adjoin are one run."""
    a, b, c, d = mask & 8191, mask >> 13 & 8191, mask >> 26 & 8191, mask >> 39
    points = least_deadwood(mask)
    for sets, rest in _set_choices(mask, a & b & (c | d) | c & d & (a | b)):
        suits = rest & 8191, rest >> 13 & 8191, rest >> 26 & 8191, rest >> 39
        if _DEAD[suits[0]] + _DEAD[suits[1]] + _DEAD[suits[2]] + _DEAD[suits[3]] == points:
            yield _lay_out(sets, rest, suits, points)


def _set_choices(mask: int, ranks: int) -> list[tuple[tuple[int, ...], int]]:
    """Return each choice of sets in these ranks, as masks, with the cards that it leaves."""
    choices: list[tuple[tuple[int, ...], int]] = [((), mask)]
    for rank in cards_of(ranks):
        held = mask & _ACES << rank
        sets = [held]
        if held == _ACES << rank:
            sets += [held ^ _BITS[card] for card in cards_of(held)]
        choices += [((*laid, each), rest ^ each) for each in sets for laid, rest in choices]
    return choices


def _lay_out(sets: Iterable[int], rest: int, suits: Iterable[int], points: int) -> Layout:
    melds = []
    for suit, holding in enumerate(suits):
        while starts := holding & holding >> 1 & holding >> 2:
            lowest = starts & -starts
            run = holding & ~(holding + lowest)
            holding ^= run
            rest ^= run << 13 * suit
            melds.append(Meld("run", cards_of(run << 13 * suit), lowest.bit_length() - 1, suit))
    for each in sets:
        cards = cards_of(each)
        melds.append(Meld("set", cards, cards[0] % 13))
    return Layout(tuple(melds), cards_of(rest), points)
