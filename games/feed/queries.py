"""Reads a player's feed."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

import msgspec
from django.db.models import Q
from msgspec.structs import asdict

from config.http.waiting import Gauge
from games.feed.models import Counter, Entry
from games.feed.shapes import FeedEvent, News
from games.models import Game
from games.queries.events import named_steps, show_step
from games.queries.games import fill_rosters, hand_shown_to
from games.shapes import GameEvent
from players.models import Player


def _read_cursors(player_ids: Collection[str]) -> dict[str, int]:
    return dict(Counter.objects.filter(pk__in=player_ids).values_list("player_id", "cursor"))


CURSORS = Gauge("feed", _read_cursors)


def last_cursor(*, player: Player) -> int:
    return _read_cursors([player.pk]).get(player.pk, 0)


def feed_after(*, player: Player, after: int, limit: int) -> list[FeedEvent]:
    """Return the events with the next `limit` cursors, which have no gaps."""
    rows = Entry.objects.filter(player=player, cursor__gt=after).order_by("cursor")[:limit]
    entries = [entry for entry in rows if entry.cursor - entry.size < after + limit]
    events = _game_events(player, [entry for entry in entries if entry.seq is not None])
    shown = (event for entry in entries for event in _show(entry, events[entry.game_id]))
    return [event for event in shown if after < event.cursor <= after + limit]


def _game_events(player: Player, entries: Sequence[Entry]) -> dict[str, dict[int, GameEvent]]:
    found: dict[str, dict[int, GameEvent]] = defaultdict(dict)
    if not entries:
        return found
    wanted = Q()
    for entry in entries:
        assert entry.seq is not None
        wanted |= Q(game=entry.game_id, seq__gt=entry.seq - entry.size, seq__lte=entry.seq)
    games = Game.objects.only("status").in_bulk({entry.game_id for entry in entries})
    fill_rosters(games.values())
    for step in named_steps().filter(wanted):
        game = games[step.game_id]
        for event in show_step(game, step, hand_shown_to(game, player)):
            found[game.id][event.seq] = event
    return found


def _show(entry: Entry, events: dict[int, GameEvent]) -> Iterator[FeedEvent]:
    if entry.seq is None:
        news = msgspec.json.decode(entry.news, type=News)
        yield FeedEvent(cursor=entry.cursor, game=entry.game_id, **asdict(news))
        return
    for back in reversed(range(entry.size)):
        event = events[entry.seq - back]
        yield FeedEvent(cursor=entry.cursor - back, game=entry.game_id, **asdict(event))
