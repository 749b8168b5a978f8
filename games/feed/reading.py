"""Finds a stretch of a feed, whether it is packed or not."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from config.http.database.failures import describe
from games.feed import chunks
from games.feed.chunks import Run
from games.feed.models import Chunk, Entry

logger = logging.getLogger(__name__)


def runs_after(player_id: str, *, after: int, limit: int) -> list[Run]:
    """Return runs that begin just after `after`, and hold the next `limit` cursors or more."""
    runs: list[Run] = []
    reached = after
    for run in _stored(player_id, after, limit):
        if run.after >= after + limit:
            break
        if run.cursor > reached:
            runs.append(run._replace(size=min(run.size, run.cursor - reached)))
            reached = run.cursor
        if reached >= after + limit:
            break
    return runs


def entries_after(player_id: str, *, after: int, most: int) -> list[Run]:
    entries = Entry.objects.filter(player=player_id, cursor__gt=after).order_by("cursor")
    return [*map(Run._make, entries.values_list(*Run._fields)[:most])]


def packed_game_ids(player_id: str) -> set[str]:
    found: set[str] = set()
    for chunk in Chunk.objects.filter(player=player_id):
        with passing_over_damage(chunk):
            found.update(chunks.game_ids(bytes(chunk.data)))
    return found


@contextmanager
def passing_over_damage(chunk: Chunk) -> Iterator[None]:
    """For work that must go on without a chunk that cannot be read, such as a deletion."""
    try:
        yield
    except Exception as error:  # what can be decoded may still make no sense
        logger.error("Feed %s is damaged: %s", chunk, describe(error))


def _stored(player_id: str, after: int, limit: int) -> Iterator[Run]:
    """Yield runs in order, with no gap. Some may come twice.

    Entries are read first. Packing moves them into chunks in one transaction, so whatever is
    missing before them is in a chunk by then. The other way round, a reader could miss both.
    """
    entries = entries_after(player_id, after=after, most=limit)
    own = Chunk.objects.filter(player=player_id).order_by("cursor")
    while not entries or after < entries[0].after:
        chunk = own.filter(cursor__gt=after).first()
        if chunk is None:
            break
        yield from chunks.decode(bytes(chunk.data), cursor=chunk.cursor)
        after = chunk.cursor
    yield from entries
