"""How a view asks to wait.

A view never blocks. It answers as things stand, and attaches what to watch; the gateway then holds
the connection, with no thread and no database connection, until a watched position moves.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from django.db import transaction
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.api.query import whole_number
from config.http.database import rows
from config.http.database.background import Courier

MAX_WAIT = 60
NOTIFY_CHANNEL = "meldhouse"

WAIT = OpenApiParameter(
    "wait",
    {"type": "integer", "minimum": 0, "maximum": MAX_WAIT},
    description="With nothing to send yet, wait up to this many seconds for something.",
)


@dataclass(frozen=True, slots=True, eq=False)
class Gauge:
    """A kind of rising number in the database, such as each game's version."""

    name: str
    read: Callable[[Collection[str]], Mapping[str, int]]

    def announce(self, key: str, position: int) -> None:
        """Hurry those who watch `key`. Without this they notice within a few seconds."""
        self.announce_all(lambda: [(key, position)])

    def announce_all(self, positions: Callable[[], Iterable[rows.Row]]) -> None:
        """Announce several keys, each with its position. They are asked for after the commit."""
        if rows.on_postgresql():
            transaction.on_commit(
                lambda: _announcements.send(f"{self.name}:{key}={at}" for key, at in positions())
            )


@dataclass(frozen=True, slots=True)
class Watch:
    gauge: Gauge
    key: str
    seen: int

    @property
    def topic(self) -> str:
        return f"{self.gauge.name}:{self.key}"


class Source(Protocol):
    """What a stream of Server-Sent Events is read from."""

    def watches(self) -> Sequence[Watch]: ...

    def read(self) -> bytes | None:
        """Return the next frames, perhaps none; or None to end the stream. It may query."""


class LongPoll(Response):
    """An empty answer. If a watch fires within `seconds`, the request is run again instead."""

    def __init__(self, data: object, *, owner: str, watch: Watch, seconds: int) -> None:
        super().__init__(data)
        self.owner = owner
        self.watch = watch
        self.seconds = seconds


class EventStream(HttpResponse):
    """The first frames of a stream, which the gateway continues from `source`."""

    def __init__(self, opening: bytes, *, owner: str, source: Source) -> None:
        super().__init__(
            opening, content_type="text/event-stream", headers={"X-Accel-Buffering": "no"}
        )
        self.owner = owner
        self.source = source


def seconds_to_wait(request: Request) -> int:
    return whole_number(request, "wait", default=0, most=MAX_WAIT)


def _notify(announcements: list[str]) -> None:
    # Not in the move's transaction: a commit that notifies takes a database-wide lock.
    rows.run("SELECT pg_notify(%s, %s)", [NOTIFY_CHANNEL, " ".join(announcements)])


_announcements = Courier("wake-ups", _notify, spacing=0.025)
