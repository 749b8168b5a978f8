"""A deal's score as a variant explains it, and the scoresheet row that shows it."""

from msgspec import Struct


class ScoreItem(Struct, frozen=True, gc=False):
    """One reason for a seat's points in a deal."""

    seat: int
    code: str
    text: str
    points: int


class ShownHand(Struct, frozen=True, gc=False):
    """How a hand was laid out at a showdown, and what its deadwood counts."""

    seat: int
    melds: tuple[tuple[str, ...], ...]
    laid_off: tuple[str, ...]
    deadwood: tuple[str, ...]
    points: int

    def cards(self) -> list[str]:
        """Return every card of the hand, without pins."""
        melded = [name.partition("=")[0] for meld in self.melds for name in meld]
        return [*melded, *self.laid_off, *self.deadwood]


class Score(Struct, frozen=True, gc=False):
    """What a variant makes of a finished deal. A seat's points are the sum of its items."""

    outcome: str
    winner: int | None
    items: tuple[ScoreItem, ...] = ()
    layouts: tuple[ShownHand, ...] = ()

    def points(self, seats: int) -> tuple[int, ...]:
        points = [0] * seats
        for item in self.items:
            points[item.seat] += item.points
        return tuple(points)


class MeldView(Struct, frozen=True, gc=False):
    """A meld on the table: who began it, its cards, and who laid each of them."""

    id: int
    seat: int
    kind: str
    cards: tuple[str, ...]
    laid_by: tuple[int, ...]


class ScoreRow(Struct, frozen=True, gc=False):
    """One deal of the scoresheet, with the hands and table melds as they ended."""

    deal: int
    outcome: str
    winner: int | None
    points: tuple[int, ...]
    totals: tuple[int, ...]
    hands: tuple[tuple[str, ...], ...]
    melds: tuple[MeldView, ...]
    layouts: tuple[ShownHand, ...]
    items: tuple[ScoreItem, ...]
