"""A game's events, as each viewer may know them."""

from collections.abc import Collection, Iterator, Sequence

from django.db.models import QuerySet
from msgspec.structs import asdict

import engine
from config.http.waiting import Gauge
from games.models import Game, Step
from games.shapes import GameEvent


def _read_versions(game_ids: Collection[str]) -> dict[str, int]:
    return dict(Game.objects.filter(pk__in=game_ids).values_list("id", "version"))


VERSIONS = Gauge("game", _read_versions)


def named_steps() -> QuerySet[Step]:
    return Step.objects.select_related("player").order_by("seq")


def events_after(*, game: Game, seat: int | None, after: int, limit: int) -> list[GameEvent]:
    if after >= game.version:
        return []
    # No further than the loaded game, whose seats decided what this viewer may see.
    steps = named_steps().filter(game=game, seq__gt=after, seq__lte=game.version)[:limit]
    events = (event for step in steps for event in show_step(game, step, seat))
    return [event for event in events if event.seq > after][:limit]


def last_events(games: Sequence[Game], seats: Sequence[int | None]) -> dict[str, GameEvent]:
    """Return each game's last event by game id, as the seat given for it may know it."""
    viewers = {game.id: (game, seat) for game, seat in zip(games, seats, strict=True)}
    found = {}
    for step in named_steps().filter(pk__in=[(game.id, game.version) for game in games]):
        game, seat = viewers[step.game_id]
        *_, found[game.id] = show_step(game, step, seat)
    return found


def show_step(game: Game, step: Step, seat: int | None) -> Iterator[GameEvent]:
    names = [each.name for each in game.roster]
    if step.player and step.seat is not None:
        names[step.seat] = step.player.name
    for seq, event in enumerate(step.events, start=step.first_seq):
        shown = engine.event_view(event, seat, names)
        yield GameEvent(seq=seq, by=step.by, at=step.at, **asdict(shown))


def deal_events(game: Game) -> list[engine.Event]:
    """Return the current deal's events, secrets and all."""
    steps = Step.objects.filter(game=game, seq__gte=game.deal_seq, seq__lte=game.version)
    return [
        event
        for step in steps.only("stored_events").order_by("seq")
        for seq, event in enumerate(step.events, start=step.first_seq)
        if seq >= game.deal_seq
    ]
