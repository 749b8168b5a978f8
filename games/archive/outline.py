"""What lists, ratings and leads need of an archived game, so that they never play it again.

These are stored as arrays, so the order of their fields is part of format 1.
"""

from collections.abc import Sequence
from typing import NamedTuple

import engine
from games.archive.script import Line

_USUAL_STATE = "playing"
# Who makes a move that counts as the player's own.
OWN = ("player", "orders")


class LastEvent(NamedTuple):
    """`game_ended` or `cancelled`, with who caused it and when."""

    seq: int
    by: str
    at: int
    type: str
    deal: int
    totals: tuple[int, ...]
    winners: tuple[int, ...]

    @property
    def event(self) -> engine.Event:
        return engine.Event(self.type, self.deal, totals=self.totals, winners=self.winners)


class Conduct(NamedTuple):
    """How many moves a seat's player made, and whether they resigned of their own accord."""

    moves: int = 0
    resigned: bool = False


class _Seat(NamedTuple):
    team: int
    state: str
    cards: int
    total: int
    opened: bool | None
    opening_minimum: int | None
    red_threes: tuple[str, ...]
    foot: int | None
    buys_left: int | None


class Outline(NamedTuple):
    """A game that was never dealt has only its `last` event."""

    last: LastEvent
    deal: int = 0
    turns: int = 0
    scored: bool = False
    ranking: tuple[int, ...] = ()
    conduct: tuple[Conduct, ...] = ()
    stored_seats: tuple[_Seat, ...] = ()

    @property
    def seats(self) -> tuple[engine.SeatView, ...]:
        return tuple(
            engine.SeatView(number, **seat._replace(state=seat.state or _USUAL_STATE)._asdict())
            for number, seat in enumerate(self.stored_seats)
        )


def outline_of(state: engine.State | None, lines: Sequence[Line], last: LastEvent) -> Outline:
    if state is None:
        return Outline(last)
    seats = engine.view(state, None).seats
    return Outline(
        last=last,
        deal=state.deal,
        turns=state.turn_number,
        scored=bool(state.scoresheet),
        ranking=engine.ranking(state),
        conduct=tuple(_conduct(lines, seat.seat) for seat in seats),
        stored_seats=tuple(map(_stored, seats)),
    )


def _conduct(lines: Sequence[Line], seat: int) -> Conduct:
    own = [line.move for line in lines if line.seat == seat and line.by in OWN and line.move]
    return Conduct(len(own) - own.count("resign"), "resign" in own)


def _stored(seat: engine.SeatView) -> _Seat:
    stored = _Seat._make(getattr(seat, name) for name in _Seat._fields)
    return stored._replace(state="") if seat.state == _USUAL_STATE else stored
