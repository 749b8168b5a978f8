"""What clients are sent about games. Every field is always present."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

import engine
from games.models import By, EndReason, OnTimeout, Status, Visibility
from players.shapes import PlayerRef


def _one_of(*values: object) -> Meta:
    return Meta(description=f"Today one of: {', '.join(map(str, values))}.")


StatusName = Annotated[str, _one_of(*Status.values)]
VisibilityName = Annotated[str, _one_of(*Visibility.values)]


class GameClock(Struct, frozen=True):
    """The time for a whole turn, and what happens when it runs out."""

    turn_seconds: int
    on_timeout: Annotated[str, _one_of(*OnTimeout.values)]


class GameEnd(Struct, frozen=True):
    """When and why a game ended."""

    at: datetime
    reason: Annotated[str, _one_of(*EndReason.values)]


class GameSeat(Struct, frozen=True):
    """One seat: empty without `player` and `bot`. With both, a bot plays for one who left."""

    seat: int
    team: int
    player: PlayerRef | None
    invited: PlayerRef | None
    bot: str | None
    state: Annotated[str, _one_of("playing", "dropped", "eliminated", "resigned", "forfeited")]
    cards: int
    total: int
    timeouts: int
    opened: bool | None
    opening_minimum: int | None
    red_threes: tuple[str, ...]


class GameTurn(Struct, frozen=True):
    """Who is to play. A paused clock has no deadline; in an outage it has an estimate."""

    seat: int
    phase: Annotated[str, _one_of("offer", "draw", "play")]
    deadline: datetime | None
    seconds_left: int
    paused: Annotated[str | None, _one_of("vacation", "staff", "frozen", "outage")]


class Fairness(Struct, frozen=True):
    """What fixes the shuffles: the SHA-256 of the server's secret, and your own entropy."""

    commitment: str
    entropy: str | None


class GameView(Struct, frozen=True, kw_only=True):
    """A game as one viewer may know it. `you` is null for a spectator."""

    id: str
    variant: str
    options: engine.Options
    status: StatusName
    version: int
    preset: bool
    rated: bool
    visibility: VisibilityName
    clock: GameClock
    created_at: datetime
    ended: GameEnd | None
    join_code: str | None
    invite_url: str | None
    seats: list[GameSeat]
    you: engine.YouView | None
    turn: GameTurn | None
    table: engine.TableView
    scoresheet: tuple[engine.ScoreRow, ...]
    winners: tuple[int, ...]
    fairness: Fairness


class GameEvent(Struct, frozen=True, kw_only=True):
    """One thing that happened. Each viewer sees every `seq`, less the cards hidden from them."""

    seq: int
    type: str
    deal: int
    seat: int | None
    by: Annotated[str, _one_of(*By.values)]
    at: datetime
    cards: tuple[str, ...]
    count: int | None
    melds: tuple[tuple[str, ...], ...]
    onto: int | None
    outcome: str | None
    points: tuple[int, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    text: str


class GameSummary(Struct, frozen=True, kw_only=True):
    """A row in a list of games."""

    id: str
    variant: str
    status: StatusName
    version: int
    rated: bool
    visibility: VisibilityName
    clock: GameClock
    created_at: datetime
    ended: GameEnd | None
    seats: list[GameSeat]
    your_seat: int | None
    turn: GameTurn | None
    winners: tuple[int, ...]
    last_event: GameEvent
    unread_messages: int


class GameList(Struct, frozen=True):
    """A page of your games, and the `cursor` from which to follow them at /me/events."""

    results: list[GameSummary]
    next: str | None
    cursor: int


class Invite(Struct, frozen=True, kw_only=True):
    """What a joiner would agree to."""

    id: str
    variant: str
    options: engine.Options
    status: StatusName
    clock: GameClock
    seats: list[GameSeat]
    rated: bool
    preset: bool
    visibility: VisibilityName
    commitment: str
    created_at: datetime
