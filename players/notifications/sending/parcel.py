"""What a channel is given to send, and what it reports."""

from datetime import datetime, timedelta
from enum import Enum, auto

from django.conf import settings
from msgspec import Struct

from engine.words import Phrase, PhraseView
from players.models import OneUseCode, Player
from players.notifications import kinds
from players.notifications.models import Device, Notice, Webhook

Receiver = Device | Webhook | Player | OneUseCode

# How long a provider keeps a push for a device that is off: a default turn.
KEPT_BY_PROVIDER = timedelta(days=3)
# Room for a moderator's whole reason, and at four bytes a letter still within a 4 KB push.
MAX_TEXT = 700


class Push(Struct, frozen=True, omit_defaults=True):
    """A notice as an app reads it. One with the same `tag` replaces it."""

    id: str
    kind: str
    game: str | None
    title: str
    text: str
    tag: str
    url: str | None
    page: str | None = None

    def data(self) -> dict[str, str]:
        """Return what an app needs besides the words, as the strings that providers demand."""
        about = {"id": self.id, "kind": self.kind, "game": self.game, "page": self.page}
        return {name: value for name, value in about.items() if value}


class Parcel(Struct, frozen=True):
    """`id` is the same on each attempt, so that a receiver can tell a repeat."""

    id: str
    created_at: datetime
    player_id: str
    language: str
    push: Push
    phrase: PhraseView
    now_or_never: bool = False

    @property
    def seconds_kept(self) -> int:
        """How long a provider is to keep it for a device that is off."""
        return 0 if self.now_or_never else int(KEPT_BY_PROVIDER.total_seconds())


class Verdict(Enum):
    DELIVERED = auto()
    RETRY = auto()
    REFUSED = auto()
    GONE = auto()  # the receiver will never take a notice again


class Outcome(Struct, frozen=True):
    """`detail` is shown to the player and to moderators, so it holds no address or secret."""

    verdict: Verdict
    detail: Phrase | None = None
    retry_after: float = 0


def push_of(notice: Notice, text: str, game_id: str) -> Push:
    page = f"games/{game_id}" if game_id and notice.kind != kinds.INVITED else notice.page
    path = f"/#/{page}" if page else "/"
    return Push(
        id=notice.id,
        kind=notice.kind,
        game=game_id or None,
        title=str(kinds.title(notice.kind)),
        text=text[:MAX_TEXT],
        tag=notice.topic,
        url=settings.PUBLIC_URL + path if settings.PUBLIC_URL else None,
        page=notice.page or None,
    )
