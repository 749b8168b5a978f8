"""Chooses who plays whom, with no database."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

FIRST_WINDOW = 200
WIDENING_A_SECOND = 2


class Seeker(NamedTuple):
    player_id: str
    rating: float
    seconds_waited: float
    avoids: Collection[str] = ()
    takes_bots: bool = False
    is_program: bool = False
    meets_programs: bool = False


def window(seconds_waited: float) -> int:
    """Return how far from their own rating a player's opponents may be by now."""
    return FIRST_WINDOW + int(WIDENING_A_SECOND * max(0.0, seconds_waited))


def tables(seekers: Sequence[Seeker], seats: int) -> Iterator[list[Seeker]]:
    """Seat those who have waited longest first, each with the nearest in rating who suit.

    A table is short of players only if all at it are ready to play with bots.
    """
    free = sorted(seekers, key=lambda each: -each.seconds_waited)
    for host in list(free):
        if host in free and len(table := _table_of(host, free, seats)) == seats:
            free = [each for each in free if each not in table]
            yield table
    free = [each for each in free if each.takes_bots]
    while free:
        table = _table_of(free[0], free, seats)
        free = [each for each in free if each not in table]
        yield table


def may_make_a_table(seekers: Sequence[Seeker], seats: int) -> bool:
    """If this is False, `tables` finds none after these waits, nor after any shorter ones.

    Its own answer cannot say so: a wider window may bring in a player who spoils a table.
    """
    suited = sum(sum(_suit(one, other) for other in seekers) >= seats - 1 for one in seekers)
    return suited >= seats or any(each.takes_bots for each in seekers)


def _table_of(host: Seeker, free: Sequence[Seeker], seats: int) -> list[Seeker]:
    table = [host]
    for other in sorted(free, key=lambda each: abs(each.rating - host.rating)):
        if len(table) < seats and all(_suit(other, seated) for seated in table):
            table.append(other)
    return table


def _suit(one: Seeker, other: Seeker) -> bool:
    if one is other or one.player_id in other.avoids or other.player_id in one.avoids:
        return False
    if (one.is_program and not other.meets_programs) or (
        other.is_program and not one.meets_programs
    ):
        return False
    return abs(one.rating - other.rating) <= window(max(one.seconds_waited, other.seconds_waited))
