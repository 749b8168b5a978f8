"""A player's feed as Server-Sent Events."""

from collections.abc import Collection

import msgspec

from config.http.api.paging import MAX_PAGE
from config.http.gateway.waiting import Gauge, Watch
from engine.words import current_language, speaking
from games.feed.cursors import CURSORS
from games.queries.crowding import Crowded
from games.queries.feed import feed_after
from players.authentication import find_token
from players.models import Token

RECONNECT_MILLISECONDS = 2000


def _read_revocations(token_ids: Collection[str]) -> dict[str, int]:
    alive = set(Token.objects.filter(pk__in=token_ids).values_list("id", flat=True))
    return {token_id: int(token_id not in alive) for token_id in token_ids}


REVOCATIONS = Gauge("token", _read_revocations)


class FeedStream:
    """All that an open stream keeps in memory."""

    __slots__ = ("_cursor", "_digest", "_language", "_player_id", "_token_id")

    def __init__(self, token: Token, *, after: int) -> None:
        self._token_id = token.pk
        self._digest = token.digest
        self._player_id = token.player_id
        self._cursor = after
        self._language = current_language()

    def opening(self) -> bytes:
        # An id without data makes no event, yet tells a client where to resume.
        return f"retry: {RECONNECT_MILLISECONDS}\nid: {self._cursor}\n\n".encode()

    def watches(self) -> tuple[Watch, Watch]:
        return Watch(CURSORS, self._player_id, self._cursor), Watch(REVOCATIONS, self._token_id, 0)

    def read(self) -> bytes | None:
        token = find_token(self._digest)
        if token is None:
            return None
        try:
            with speaking(self._language):
                events = feed_after(player=token.player, after=self._cursor, limit=MAX_PAGE)
        except Crowded:
            return None  # the client reconnects, and resumes where it was
        if events:
            self._cursor = events[-1].cursor
        return b"".join(
            b"id: %d\ndata: %s\n\n" % (event.cursor, msgspec.json.encode(event)) for event in events
        )
