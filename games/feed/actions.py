"""Adds to players' feeds, in the caller's transaction and as the last lock that it takes."""

from collections.abc import Iterable

import msgspec
from django.db import transaction

from config.http.database import rows
from config.http.values import this_second
from games.feed.cursors import CURSORS
from games.feed.models import Chunk, Counter, Entry, Mark
from games.feed.schemas import News
from players.models import Player

# A deleted player has no feed. By id, since two games of the same players must lock them alike.
_ADVANCE = """
    INSERT INTO feed_counter AS counter (player_id, cursor)
    SELECT id, %s FROM players_player WHERE id IN ({ids}) AND deleted_at IS NULL ORDER BY id
    ON CONFLICT (player_id) DO UPDATE SET cursor = counter.cursor + excluded.cursor
    RETURNING player_id, cursor
"""
_ADD_ENTRIES = "INSERT INTO feed_entry (player_id, cursor, size, game_id, seq, news)"
# PostgreSQL does both in one statement, which need not be waited for.
_ADVANCE_AND_ADD = f"""WITH place AS ({_ADVANCE})
    {_ADD_ENTRIES} SELECT player_id, cursor, %s, %s, %s, %s FROM place
    RETURNING player_id, cursor"""


def add_events(*, game_id: str, player_ids: Iterable[str], after: int, version: int) -> None:
    """Add the game's events after seq `after`, up to `version`."""
    _add(game_id, player_ids, size=version - after, seq=version)


@transaction.atomic(savepoint=False)
def tell(*, game_id: str, kind: str, player_ids: Iterable[str], seat: int | None = None) -> None:
    """Give news of a game to these players. Each reads it as `news.KIND`, in their language."""
    news = msgspec.json.encode(News(kind, seat, this_second())).decode()
    _add(game_id, player_ids, size=1, news=news)


@transaction.atomic
def erase_feed(*, player: Player) -> None:
    """Entries before chunks: a packer that has taken the entries is waited for, and then undone."""
    for model in (Counter, Entry, Chunk, Mark):
        model.objects.filter(player=player).delete()


def _add(
    game_id: str, player_ids: Iterable[str], *, size: int, seq: int | None = None, news: str = ""
) -> None:
    ids = list(player_ids)
    if not ids:
        return
    marks, entry = ", ".join(["%s"] * len(ids)), (size, game_id, seq, news)
    if rows.on_postgresql():
        added = rows.Statement(_ADVANCE_AND_ADD.format(ids=marks), [size, *ids, *entry])
        rows.defer(added)
        CURSORS.announce_all(lambda: added.rows)
    elif cursors := rows.run(_ADVANCE.format(ids=marks), [size, *ids]):
        entries = ", ".join(["(%s, %s, %s, %s, %s, %s)"] * len(cursors))
        values = [value for place in cursors for value in (*place, *entry)]
        rows.run(f"{_ADD_ENTRIES} VALUES {entries}", values)
