"""Adds to players' feeds, in the caller's transaction and as the last lock that it takes."""

from collections.abc import Iterable

import msgspec
from django.db import transaction

from config.http import rows
from config.http.values import this_second
from games.feed.models import Entry
from games.feed.queries import CURSORS
from games.feed.shapes import News
from games.models import Game

_ADVANCE = """
    INSERT INTO feed_counter AS counter (player_id, cursor) VALUES {rows}
    ON CONFLICT (player_id) DO UPDATE SET cursor = counter.cursor + excluded.cursor
    RETURNING player_id, cursor
"""


def add_events(*, game: Game, player_ids: Iterable[str], after: int) -> None:
    """Add the game's events after seq `after`."""
    _add(game, player_ids, size=game.version - after, seq=game.version)


@transaction.atomic(savepoint=False)
def tell(
    *,
    game: Game,
    kind: str,
    text: str,
    seat: int | None = None,
    player_ids: Iterable[str] | None = None,
) -> None:
    """Give news of a game to its players, or to those named.

    `text` is kept for good, so it must hold no player's name or words.
    """
    if player_ids is None:
        player_ids = [each.player_id for each in game.roster if each.player_id]
    news = msgspec.json.encode(News(kind, seat, this_second(), text)).decode()
    _add(game, player_ids, size=1, news=news)


def _add(
    game: Game, player_ids: Iterable[str], *, size: int, seq: int | None = None, news: str = ""
) -> None:
    in_order = sorted(set(player_ids))  # two games of the same players must lock them alike
    if not in_order:
        return
    cursors = rows.run(
        _ADVANCE.format(rows=", ".join(["(%s, %s)"] * len(in_order))),
        [value for player_id in in_order for value in (player_id, size)],
    )
    entry = {"size": size, "game_id": game.id, "seq": seq, "news": news}
    rows.insert([Entry(player_id=owner, cursor=cursor, **entry) for owner, cursor in cursors])
    for player_id, cursor in cursors:
        CURSORS.announce(player_id, cursor)
