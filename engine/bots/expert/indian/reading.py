"""What the rival's play says of each card: whether they hold it, will throw it, or would take it.

The trainer compiles this module, so it keeps to plain numbers, lists and named tuples.
"""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from engine.bots.expert.card_masks import (
    ACES,
    Pack,
    adjacent,
    count_in,
    down,
    lowest,
    paired_ranks,
    run_thirds,
    same_ranks,
    two_apart,
    up,
)
from engine.cards import JOKER

# The reader's outputs for a card, as log odds: that an unseen copy is in the rival's hand, that it
# tops the pile at the seat's next turn, and that the rival would take it. A joker is any wild.
HOLDS, THROWS, TAKES = range(3)


class Seen(NamedTuple):
    """What a seat knows beside its hand. "The rival" is the next one to play."""

    unseen: Pack
    wild: int  # the cards of the wild rank
    wild_outs: int
    turns: int  # that the seat has had before this one
    rivals: int
    rival_turns: int
    rival_draws: int  # from the stock
    just_took: bool  # the rival, on their last turn
    known: int  # the cards that the rival took and still holds
    thrown: int  # by the rival
    passed_over: int
    last: int  # the rival's last discard
    last_points: int
    earlier_points: int  # of the discard before that
    most_known: int  # in any rival's hand
    both_runs_needed: bool


class Reading(NamedTuple):
    """Chances in percent, by card."""

    draws: list[float]  # that it is the stock's top card
    throws: list[float]  # that the seat is offered it next, and may take it
    takes: list[float]  # that the rival would take it
    wild_draw: float


def clues_to(card: int, seen: Seen, values: Sequence[int]) -> tuple[int, ...]:
    """Describe a card to the reader."""
    bit, unseen, known = 1 << card if card < JOKER else 0, seen.unseen, seen.known
    next_to, apart, rank = adjacent(bit), two_apart(bit), same_ranks(bit) & ~bit
    return (
        int(card == JOKER),
        values[card],
        int(bit & ACES > 0),
        int(card % 13 > 8),
        apart.bit_count(),
        count_in(unseen, bit),
        count_in(unseen, next_to),
        count_in(unseen, apart),
        count_in(unseen, rank),
        runs_through(bit, Pack(unseen.once | known, unseen.twice, 0)),
        (seen.wild & next_to).bit_count(),
        (seen.wild & apart).bit_count(),
        (known & bit).bit_count(),
        (known & next_to).bit_count(),
        (known & apart).bit_count(),
        (known & rank).bit_count(),
        ((run_thirds(known) | paired_ranks(known)) & bit).bit_count(),
        (seen.thrown & bit).bit_count(),
        (seen.thrown & next_to).bit_count(),
        (seen.thrown & apart).bit_count(),
        (seen.thrown & rank).bit_count(),
        (seen.passed_over & bit).bit_count(),
        (seen.passed_over & next_to).bit_count(),
        (seen.passed_over & apart).bit_count(),
        (seen.passed_over & rank).bit_count(),
        (seen.last & bit).bit_count(),
        (seen.last & (next_to | apart)).bit_count(),
        (seen.last & rank).bit_count(),
        seen.last_points,
        seen.earlier_points,
        min(seen.rival_turns, 12),
        int(seen.rival_turns == 0),
        int(seen.just_took),
        known.bit_count(),
        seen.wild_outs,
        int(seen.rivals > 1),
    )


def reading_of(seen: Seen, odds: Sequence[Sequence[float]]) -> Reading:
    """Turn the reader's outputs for every card into chances."""
    draws, throws, takes = [0.0] * (JOKER + 1), [0.0] * (JOKER + 1), [0.0] * (JOKER + 1)
    wild_is_free = chance_at(-odds[JOKER][HOLDS])
    stock = wilds = seen.wild_outs * wild_is_free
    for card in range(JOKER):
        copies = count_in(seen.unseen, 1 << card)
        if seen.wild >> card & 1:
            draws[card] = copies * wild_is_free
            continue
        draws[card] = copies * chance_at(-odds[card][HOLDS])
        stock += draws[card]
        takes[card] = 100 * chance_at(odds[card][TAKES])
        if copies or seen.known >> card & 1:
            throws[card] = 100 * chance_at(odds[card][THROWS])
    percent = 100 / max(stock, 1.0)
    return Reading([percent * each for each in draws], throws, takes, percent * wilds)


def chance_at(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 30.0)))


def chance_in(cards: int, chances: Sequence[float]) -> float:
    total = 0.0
    while cards:
        total += chances[lowest(cards)]
        cards &= cards - 1
    return total


def runs_through(cards: int, others: Pack) -> int:
    """Count the ways in which two of the `others` make three in a row with one of these cards."""
    ways = 0
    for lower in (others.once, others.twice):
        for higher in (others.once, others.twice):
            ways += (up(cards) & lower & down(higher) & ~ACES).bit_count()
            ways += (up(lower) & cards & down(higher) & ~ACES).bit_count()
            ways += (up(lower) & higher & down(cards) & ~ACES).bit_count()
    return ways
