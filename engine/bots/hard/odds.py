"""How near a hand is to finished: the chances of all its plans, added up."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb, log

from engine.bots.contracts import GAP_BITS
from engine.cards import Card

_SEEN = 0.045  # the share of the hidden cards that a player is taken to get a look at
_MADE_UP = 0.15  # what is left of a plan that loses one of its cards
_POWER = 1.5  # Plans overlap, so a plain sum would count the same luck many times.
_NEVER = 1e-30


def comes(outs: int) -> float:
    """Return the chance that one of so many cards comes in time."""
    return 1 - (1 - _SEEN) ** outs


@lru_cache(maxsize=1 << 15)
def chance(gaps: int, wilds: int, wild_outs: int) -> float:
    """Return the chance that every gap is filled, by its own card or by a wild held or drawn."""
    still_open, outs = [1.0], 0
    while gaps:
        gaps, count = divmod(gaps, 1 << GAP_BITS)
        for _ in range(count):
            hit = comes(outs)
            pairs = zip([*still_open, 0.0], [0.0, *still_open], strict=True)
            still_open = [filled * hit + unfilled * (1 - hit) for filled, unfilled in pairs]
        outs += 1
    return sum(p * _draws(wild_outs, unfilled - wilds) for unfilled, p in enumerate(still_open))


def nearness(plans: Iterable[tuple[int, float]], cards: Sequence[Card]) -> dict[Card, float]:
    """Return the log of the plans' summed chances after each discard.

    A plan is the mask of the cards that it can spare, and its chance.
    """
    by_spare: dict[int, float] = {}
    for spare, weight in plans:
        by_spare[spare] = by_spare.get(spare, 0) + weight**_POWER
    made_up = _MADE_UP**_POWER
    floor = made_up * sum(by_spare.values()) + _NEVER
    return {
        card: log(floor + (1 - made_up) * sum([w for s, w in by_spare.items() if s >> card & 1]))
        / _POWER
        for card in cards
    }


@lru_cache(maxsize=1024)
def _draws(outs: int, wanted: int) -> float:
    """Return the chance that at least `wanted` of so many cards come in time."""
    counts = range(max(wanted, 0), outs + 1)
    return sum(comb(outs, k) * _SEEN**k * (1 - _SEEN) ** (outs - k) for k in counts)
