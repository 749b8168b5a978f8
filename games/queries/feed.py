"""Reads a player's feed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import msgspec
from msgspec.structs import asdict, replace

from engine.words import phrase
from games.feed.chunks import Run
from games.feed.reading import runs_after
from games.feed.schemas import FeedEvent, News
from games.models import UNFINISHED, Game, Step
from games.queries import history
from games.queries.events import show_step
from games.queries.games import fill_rosters, hand_shown_to
from games.schemas import GameEvent
from players.models import Player

# How many events of ended games one page may have to replay.
MAX_REPLAYED = 5_000


def feed_after(*, player: Player, after: int, limit: int) -> list[FeedEvent]:
    """Return the events with the next `limit` cursors, which have no gaps.

    There are fewer, but at least one, where they are spread over many games that have ended.
    """
    entries = runs_after(player.pk, after=after, limit=limit)
    game_ids = {entry.game_id for entry in entries if entry.seq is not None}
    games = Game.objects.only("status", "version").in_bulk(game_ids)
    entries = _affordable(entries, games)
    spans = [
        history.Span(entry.game_id, entry.seq - entry.size, entry.seq)
        for entry in entries
        if entry.seq is not None
    ]
    events = _game_events(player, history.steps_in(spans), games)
    shown = (event for entry in entries for event in _show(entry, events[entry.game_id]))
    return [event for event in shown if after < event.cursor <= after + limit]


def _affordable(entries: list[Run], games: Mapping[str, Game]) -> list[Run]:
    """An ended game counts whether or not it is archived yet, so archiving changes no page."""
    ended: dict[str, int] = {}
    for place, entry in enumerate(entries):
        if entry.seq is not None and (game := games[entry.game_id]).status not in UNFINISHED:
            ended[game.id] = game.version
            if len(ended) > 1 and sum(ended.values()) > MAX_REPLAYED:
                return entries[:place]
    return entries


def _game_events(
    player: Player, steps: Sequence[Step], games: Mapping[str, Game]
) -> dict[str, dict[int, GameEvent]]:
    found: dict[str, dict[int, GameEvent]] = defaultdict(dict)
    fill_rosters(games[game_id] for game_id in {step.game_id for step in steps})
    for step in steps:
        game = games[step.game_id]
        for event in show_step(game, step, hand_shown_to(game, player)):
            found[game.id][event.seq] = event
    return found


def _show(entry: Run, events: dict[int, GameEvent]) -> Iterator[FeedEvent]:
    if entry.seq is None:
        news = msgspec.json.decode(entry.news, type=News)
        said = phrase(f"news.{news.type}").view()
        yield FeedEvent(
            cursor=entry.cursor, game=entry.game_id, text=str(said), phrase=said, **asdict(news)
        )
        return
    for back in reversed(range(entry.size)):
        seq = entry.seq - back
        # A damaged step has one event, at its end, which stands in for all that it held.
        event = events.get(seq) or replace(events[min(n for n in events if n > seq)], seq=seq)
        yield FeedEvent(cursor=entry.cursor - back, game=entry.game_id, **asdict(event))
