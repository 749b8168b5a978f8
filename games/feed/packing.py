"""Turns old entries into chunks. On PostgreSQL it locks nothing that a move needs.

A walk marks each feed that has entries. Once a mark is old enough, so are the entries up to it.
"""

import logging
from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from config.http.database import rows
from config.http.database.failures import describe
from config.http.database.tidying import Backlog, backlog, turns
from games.feed import chunks
from games.feed.chunks import Run
from games.feed.models import Chunk, Entry, Mark, Walk
from games.feed.reading import entries_after, passing_over_damage

logger = logging.getLogger(__name__)

# Longer chunks would name their games less often, but a page unpacks a whole one.
RUNS_A_CHUNK = 4096
PACKED_AT_ONCE = 2000
WALKED_AT_ONCE = 500
# With a tidy every ten minutes, the walk passes 2.9 million feeds a day.
STRETCHES_A_TIDY = 40
RETRY_AFTER = timedelta(days=1)

# It hops along the primary key from player to player, and reads none of the entries between.
_NEXT_FEEDS = """
    SELECT * FROM (
        WITH RECURSIVE feeds (player_id, number) AS (
            SELECT (SELECT min(player_id) FROM feed_entry WHERE player_id > %s), 1
            UNION ALL
            SELECT (SELECT min(player_id) FROM feed_entry WHERE player_id > feeds.player_id),
                number + 1
            FROM feeds WHERE player_id IS NOT NULL AND number < %s
        )
        SELECT player_id, number,
            (SELECT max(cursor) FROM feed_entry WHERE player_id = feeds.player_id),
            EXISTS (SELECT 1 FROM feed_mark WHERE player_id = feeds.player_id)
        FROM feeds WHERE player_id IS NOT NULL
    ) AS found ORDER BY number
"""


def mark_feeds() -> None:
    """Walk on from where the last call stopped."""
    began = after = Walk.objects.values_list("after", flat=True).first() or ""
    for _ in range(STRETCHES_A_TIDY):
        after = _mark_after(after)
        if not after:
            break
    if after != began:
        Walk.objects.update_or_create(pk=1, defaults={"after": after})


def pack_feeds() -> bool:
    """Pack what is old enough for a moment, and return whether any may be left."""
    now = timezone.now()
    old = Mark.objects.filter(at__lte=now - timedelta(days=settings.PACK_FEED_DAYS)).order_by("at")
    # These were set by a clock that ran ahead.
    misdated = Mark.objects.filter(at__gt=now + 2 * RETRY_AFTER).order_by("at")
    for _ in turns():
        mark = old.first() or misdated.first()
        if mark is None:
            return False
        _pack(mark)
    return True


def pack_all() -> None:
    """Pack every entry, whatever its age, without a rest."""
    after = _mark_after("")
    while after:
        after = _mark_after(after)
    for mark in Mark.objects.all():
        last = Entry.objects.filter(player=mark.player_id).order_by("cursor").last()
        mark.cursor = last.cursor if last else 0
        while _pack(mark):
            pass


def packing_backlog() -> Backlog:
    """Count feeds, and not their entries."""
    before = timezone.now() - timedelta(days=settings.PACK_FEED_DAYS)
    return backlog(Mark.objects.all(), "at", before=before)


def _mark_after(after: str) -> str:
    """Mark the next feeds that lack a mark. Return the last player's id, or "" at the end."""
    found, now = rows.run(_NEXT_FEEDS.strip(), [after, WALKED_AT_ONCE]), timezone.now()
    marks = [
        Mark(player_id=player_id, cursor=cursor, at=now)
        for player_id, _, cursor, is_marked in found
        if not is_marked
    ]
    Mark.objects.bulk_create(marks, ignore_conflicts=True)
    return found[-1][0] if len(found) == WALKED_AT_ONCE else ""


def _pack(mark: Mark) -> bool:
    """Pack a feed's first entries, and return whether there may be more up to its mark.

    All the work is done before the transaction, which stores it unless another has been quicker.
    """
    player_id = mark.player_id
    first = entries_after(player_id, after=0, most=PACKED_AT_ONCE)
    entries = _until_a_gap([entry for entry in first if entry.cursor <= mark.cursor])
    if not entries:
        Mark.objects.filter(pk=player_id).delete()
        return False
    tail = Chunk.objects.filter(player=player_id, cursor=entries[0].after)
    earlier: list[Run] = []
    for chunk in tail:
        with passing_over_damage(chunk):  # it stays as it is, and the entries begin a new one
            earlier = _runs_in([chunk])
    try:
        made = _chunks_of(player_id, earlier, entries)
    except Exception as error:
        logger.error("The feed of player %s could not be packed: %s", player_id, describe(error))
        Mark.objects.filter(pk=player_id).update(at=timezone.now() + RETRY_AFTER)
        return False
    end = entries[-1].cursor
    with transaction.atomic():
        # In the order in which `erase_feed` deletes. A twin waits here, and then finds them gone.
        taken, _ = Entry.objects.filter(player=player_id, cursor__lte=end).delete()
        if taken != len(entries):
            transaction.set_rollback(True)
            return True
        if earlier:
            tail.delete()
        Chunk.objects.bulk_create(made)
        Mark.objects.filter(pk=player_id, cursor__lte=end).delete()
    return end < mark.cursor


def _until_a_gap(entries: list[Run]) -> list[Run]:
    """Only damage leaves one. What follows it begins a chunk, so that no cursor is shifted."""
    for count in range(1, len(entries)):
        if entries[count].after != entries[count - 1].cursor:
            return entries[:count]
    return entries


def _chunks_of(player_id: str, earlier: list[Run], entries: Sequence[Run]) -> list[Chunk]:
    """Return what replaces the entries and the chunk before them, once it reads the same."""
    # Only its last run can grow.
    settled, fresh = earlier[:-1], [*earlier[-1:], *entries]
    runs = settled + chunks.joined(fresh)
    parts = (runs[start : start + RUNS_A_CHUNK] for start in range(0, len(runs), RUNS_A_CHUNK))
    made = [
        Chunk(player_id=player_id, cursor=part[-1].cursor, data=chunks.encode(part))
        for part in parts
    ]
    unpacked = _runs_in(made)
    if unpacked[: len(settled)] != settled or not _read_alike(unpacked[len(settled) :], fresh):
        raise ValueError("A chunk does not read as its entries do.")
    return made


def _read_alike(runs: Sequence[Run], entries: Sequence[Run]) -> bool:
    ends = {entry.cursor for entry in entries}
    return _each_cursor(runs) == _each_cursor(entries) and all(run.cursor in ends for run in runs)


def _runs_in(stored: Iterable[Chunk]) -> list[Run]:
    return [
        run for chunk in stored for run in chunks.decode(bytes(chunk.data), cursor=chunk.cursor)
    ]


def _each_cursor(runs: Iterable[Run]) -> list[tuple[int, str, object]]:
    return [
        (cursor - back, game_id, (chunks.read_news(news) or news) if seq is None else seq - back)
        for cursor, size, game_id, seq, news in runs
        for back in range(size - 1, -1, -1)
    ]
