"""What a channel is given to send, and what it reports."""

from datetime import datetime, timedelta
from enum import Enum, auto

from django.conf import settings
from msgspec import Struct

from players.notifications import kinds
from players.notifications.models import Notice

# How long a provider keeps a push for a device that is off: a default turn.
KEPT_BY_PROVIDER = timedelta(days=3)


class Push(Struct, frozen=True):
    """A notice as an app reads it. One with the same `tag` replaces it."""

    id: str
    kind: str
    game: str | None
    title: str
    text: str
    tag: str
    url: str | None

    def data(self) -> dict[str, str]:
        """Return what an app needs besides the words, as the strings that providers demand."""
        return {"id": self.id, "kind": self.kind} | ({"game": self.game} if self.game else {})


class Parcel(Struct, frozen=True):
    """`id` is the same on each attempt, so that a receiver can tell a repeat."""

    id: str
    created_at: datetime
    player_id: str
    push: Push


class Verdict(Enum):
    DELIVERED = auto()
    RETRY = auto()
    REFUSED = auto()
    GONE = auto()  # the receiver will never take a notice again


class Outcome(Struct, frozen=True):
    """`detail` is shown to the player and to moderators, so it holds no address or secret."""

    verdict: Verdict
    detail: str = ""
    retry_after: float = 0


def push_of(notice: Notice) -> Push:
    page = f"/#/games/{notice.game_id}" if notice.game_id and notice.kind != kinds.INVITED else "/"
    return Push(
        id=notice.id,
        kind=notice.kind,
        game=notice.game_id or None,
        title=kinds.TITLES[notice.kind],
        text=notice.text,
        tag=notice.topic,
        url=settings.PUBLIC_URL + page if settings.PUBLIC_URL else None,
    )
