"""What clients are sent of reviews, hints and replays. Every field is always present."""

from typing import Annotated

from msgspec import Meta, Struct

import engine
from games.shapes import GameEvent


class ReviewedDecision(Struct, frozen=True, kw_only=True):
    """One of your decisions, beside the coach's. Both are in move notation."""

    seq: Annotated[int, Meta(description="The replay's frame that shows the table after it.")]
    played: str
    best: Annotated[str, Meta(description="The same as `played` where the coach agrees.")]
    cost: Annotated[float, Meta(description="The points that it is estimated to have lost.")]
    grade: Annotated[str, Meta(description="Today one of: best, good, inaccuracy, mistake.")]
    reason: Annotated[str, Meta(description="A sentence in favour of `best`.")]


class ReviewedDeal(Struct, frozen=True, kw_only=True):
    """Luck against skill in one deal, in points. More `luck` is better in every variant."""

    deal: int
    luck: Annotated[
        float | None,
        Meta(
            description="What your cards were worth, less what could be expected. "
            "Null until the game is over, if another hand left this deal unseen."
        ),
    ]
    cost: Annotated[float, Meta(description="The sum of the decisions' costs.")]
    decisions: list[ReviewedDecision]


class GameReview(Struct, frozen=True, kw_only=True):
    """The coach's review of your finished deals. Until it is `ready`, some are missing."""

    seat: int
    ready: bool
    deals: list[ReviewedDeal]


class Hint(Struct, frozen=True, kw_only=True):
    """What the coach would play: its whole move as `text`, and the first `action` of that."""

    version: int
    action: engine.ActionView
    text: str
    reason: str


class ReplayFrame(Struct, frozen=True, kw_only=True):
    """The table after one move. The first frame is the deal itself, with no `seat` or `move`."""

    seq: int
    seat: int | None
    move: str | None
    events: list[GameEvent]
    turn: Annotated[engine.TurnView | None, Meta(description="Null in the last frame.")]
    seats: tuple[engine.SeatView, ...]
    hands: Annotated[
        list[tuple[str, ...] | None],
        Meta(description="By seat. Until the game is over, all but your own are null."),
    ]
    table: engine.TableView


class DealReplay(Struct, frozen=True, kw_only=True):
    """One finished deal, move by move, and its row of the scoresheet."""

    deal: int
    frames: list[ReplayFrame]
    score: engine.ScoreRow
