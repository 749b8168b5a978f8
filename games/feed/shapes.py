from datetime import datetime

from msgspec import Struct


class News(Struct, frozen=True):
    """Something about a game that is not one of its events, as it is stored."""

    type: str
    seat: int | None
    at: datetime
    text: str


class FeedEvent(Struct, frozen=True, kw_only=True):
    """An event of one of your games, or news of it, for which `seq` is null.

    News is `message`, `chat_changed`, `invited`, `rematch` or `clock_changed`; more may come.
    """

    cursor: int
    game: str
    seq: int | None = None
    type: str
    deal: int | None = None
    seat: int | None
    by: str | None = None
    at: datetime
    cards: tuple[str, ...] = ()
    count: int | None = None
    melds: tuple[tuple[str, ...], ...] = ()
    onto: int | None = None
    outcome: str | None = None
    points: tuple[int, ...] = ()
    totals: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    text: str


class FeedPage(Struct, frozen=True):
    """Your events in order. Send `cursor` as `after` next time; `next` is set if more is ready."""

    results: list[FeedEvent]
    next: str | None
    cursor: int
