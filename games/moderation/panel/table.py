"""A frame of a game, laid out for drawing."""

from typing import NamedTuple

import engine
from games.models import Game, Seat
from games.moderation.replay import Frame


class Place(NamedTuple):
    seat: Seat
    shown: engine.SeatView
    hand: tuple[str, ...]
    face_down: range
    melds: list[engine.MeldView]
    in_turn: bool


class DrawnTable(NamedTuple):
    cards: engine.TableView
    places: list[Place]


def table_of(game: Game, frame: Frame) -> DrawnTable | None:
    view = frame.view
    if view is None:
        return None
    places = [
        Place(
            seat=seat,
            shown=shown,
            hand=frame.hands[seat.number] if frame.hands else (),
            face_down=range(0 if frame.hands else shown.cards),
            melds=[meld for meld in view.table.melds if meld.seat == seat.number],
            in_turn=view.turn is not None and view.turn.seat == seat.number,
        )
        for seat, shown in zip(game.roster, view.seats, strict=True)
    ]
    return DrawnTable(view.table, places)
