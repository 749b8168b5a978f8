"""The one reader of a game's stored steps, so that only this module knows how they are kept.

They are rows until the game is archived, and then come from `games.queries.archived`.

What it returns holds hidden cards, except where a function takes the seat that may know them.
Nothing later than the loaded game is read, since its seats decided what a viewer may see.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple, TypeVar

from django.db.models import Count, Q, QuerySet
from msgspec.structs import replace

import engine
from engine.record import play_recorded
from games.archive.outline import OWN, Conduct
from games.archive.replaying import Played
from games.models import DamagedGame, Game, Step
from games.queries import archived

# What a bot or a hint remembers of a deal, so that a late turn costs no more than this.
MAX_RECALLED = 1_000
_MELDED, _NUMBERED, _DEALING = '"melded"', '"meld_ids"', '"deal_'

T = TypeVar("T")


class Span(NamedTuple):
    """The events of a game after one seq, up to another."""

    game_id: str
    after: int
    upto: int


class Move(NamedTuple):
    """A step that a record lists, without its events."""

    seq: int
    seat: int
    text: str
    by: str
    at: datetime


def steps(game: Game, *, after: int = 0, limit: int | None = None) -> list[Step]:
    """Return the steps that end after seq `after`, in order."""
    packed, rows = _read(game, lambda found: _named(found)[:limit], after=after)
    return [*archived.steps([(game, packed[:limit])]), *_with_meld_ids(rows)][:limit]


def steps_in(spans: Sequence[Span]) -> list[Step]:
    """Return the steps that end in any of these spans. Rows take one query.

    Raise `Crowded` if it would have to replay a game while too many others wait to.
    """
    wanted = Q(pk__in=[])
    for game_id, after, upto in _joined(spans):
        wanted |= Q(game=game_id, seq__gt=after, seq__lte=upto)
    rows = _with_meld_ids(_named(Step.objects.filter(wanted)))
    held = {(step.game_id, seq) for step in rows for seq in _seqs_in(step)}
    bare = {span for span in spans if (span.game_id, span.after + 1) not in held}
    games = archived.find({span.game_id for span in bare if span.after < span.upto})
    parts = archived.within(spans, games)
    found = {(step.game_id, step.seq): step for step in archived.steps(parts) + rows}
    return sorted(found.values(), key=lambda step: step.seq)


def last_steps(games: Sequence[Game]) -> list[Step]:
    """Return each game's last step. That of an archived game has only its last event."""
    last = Step.objects.filter(pk__in=[(game.id, game.version) for game in games])
    found = _with_meld_ids(_named(last))
    missing = {game.id for game in games} - {step.game_id for step in found}
    sources = {game.id: game for game in games if game.archive is not None}
    sources |= archived.find(missing - sources.keys())
    return found + [
        archived.last_step(sources[game.id], upto=game.version)
        for game in games
        if game.id in missing and game.id in sources
    ]


def dealing_steps(game: Game) -> list[Step]:
    """Return the steps in which a deal began or ended."""
    packed, rows = _read(game, lambda found: found.filter(stored_events__contains=_DEALING))
    return archived.steps([(game, [each for each in packed if _DEALING in each.events])]) + rows


def moves(
    game: Game, *, after: int = 0, upto: int | None = None, limit: int | None = None
) -> list[Move]:
    def choose(found: QuerySet[Step]) -> Iterable[Move]:
        played = found.exclude(move="").exclude(seat=None)
        return map(Move._make, played.values_list("seq", "seat", "move", "by", "at")[:limit])

    packed, rows = _read(game, choose, after=after, upto=upto)
    earlier = (
        Move(seq, line.seat, line.move, line.by, archived.moment(line.at))
        for seq, line, _ in packed
        if line.move and line.seat is not None
    )
    return [*earlier, *rows][:limit]


def state_at(game: Game, seq: int) -> engine.State | None:
    """Return the state after the step that ends at `seq`, by playing the game again."""
    dealt = dealing_steps(game)
    if not dealt or seq < dealt[0].seq:
        return None
    entropy = [seat.entropy for seat in game.roster]
    state, _ = engine.new_game(game.rules, bytes.fromhex(game.seed), entropy, game.stacked)
    for move in moves(game, upto=seq):
        state, _ = play_recorded(state, move.seat, move.text)
    return state


def seen_in_deal(game: Game, seat: int) -> list[engine.EventView]:
    """Return what a seat has seen of the current deal: its last `MAX_RECALLED` events."""
    first = max(game.deal_seq, game.version - MAX_RECALLED + 1)
    packed, rows = _read(game, lambda found: found.only("stored_events"), after=first - 1)
    return [
        engine.event_view(event, seat)
        for step in archived.steps([(game, packed)]) + rows
        for seq, event in enumerate(step.events, start=step.first_seq)
        if seq >= first
    ]


def conduct_in(game_ids: Collection[str]) -> dict[tuple[str, int], Conduct]:
    """Return what players did themselves in these games, by game and seat."""
    own = Step.objects.filter(game__in=game_ids, by__in=OWN).exclude(move="")
    counted = own.values_list("game", "seat").annotate(
        made=Count("*"), resignations=Count("seq", filter=Q(move="resign"))
    )
    found = {
        (game_id, seat): Conduct(made - resignations, resignations > 0)
        for game_id, seat, made, resignations in counted
    }
    return found | archived.conduct_in(game_ids)  # last, so a game archived meanwhile is in one


def passers_by(games: QuerySet[Game]) -> set[str]:
    """Return the ids of some players of these games, and of all who left before the start."""
    noted = Step.objects.filter(game__in=games, player__isnull=False)
    return set(noted.values_list("player", flat=True)) | archived.passers_by(games)


def _read(
    game: Game,
    choose: Callable[[QuerySet[Step]], Iterable[T]],
    *,
    after: int = 0,
    upto: int | None = None,
) -> tuple[Sequence[Played], list[T]]:
    """Return the archived steps in a range, and what `choose` makes of the rows that follow them.

    Archiving takes all of a game's rows at once. So one query finds all of them or none, and only
    after none can an archive have come since the game was loaded.
    """
    last = game.version if upto is None else min(upto, game.version)
    rows = Step.objects.filter(game=game, seq__gt=after, seq__lte=last).order_by("seq")
    if after >= last:
        return (), []
    if game.archive is None:
        found = list(choose(rows))
        since = {} if found else archived.find([game.id])
        if not since:
            return (), found
        game = since[game.id]
    # Only annulling adds rows to an archived game.
    later = list(choose(rows)) if last > game.unpacked.outline.last.seq else []
    return archived.between(game, after, last), later


def _joined(spans: Iterable[Span]) -> list[Span]:
    """Join spans that touch, since each one makes the query dearer to build."""
    joined: list[Span] = []
    for span in sorted(spans):
        if joined and (joined[-1].game_id, joined[-1].upto) == (span.game_id, span.after):
            joined[-1] = joined[-1]._replace(upto=span.upto)
        else:
            joined.append(span)
    return joined


def _seqs_in(step: Step) -> range:
    try:
        return range(step.first_seq, step.seq + 1)
    except DamagedGame:
        return range(0)


def _named(found: QuerySet[Step]) -> QuerySet[Step]:
    return found.select_related("player").order_by("seq")


def _with_meld_ids(found: Iterable[Step]) -> list[Step]:
    """Release 1.0.0 stored no ids, but a deal's melds are numbered in the order of their events.

    Only such a step costs a further query.
    """
    loaded = list(found)
    old = {
        (step.game_id, step.seq): step
        for step in loaded
        if _MELDED in step.stored_events and _NUMBERED not in step.stored_events
    }
    if not old:
        return loaded
    melding = Step.objects.filter(
        game__in={game_id for game_id, _ in old},
        seq__lte=max(seq for _, seq in old),
        stored_events__contains=_MELDED,
    )
    laid: Counter[tuple[str, int]] = Counter()
    uncountable = set()
    for each in melding.only("stored_events").order_by("seq"):
        step = old.pop((each.game_id, each.seq), each)
        if step.game_id not in uncountable:
            try:
                step.events = tuple([_numbered(event, step.game_id, laid) for event in step.events])
            except DamagedGame:
                uncountable.add(step.game_id)
    # Any that are left were archived between the two queries, with their ids.
    games = archived.find({game_id for game_id, _ in old})
    for (game_id, seq), step in old.items():
        if game_id in games:
            step.stored_events = archived.between(games[game_id], seq - 1, seq)[0].events
    return loaded


def _numbered(event: engine.Event, game_id: str, laid: Counter[tuple[str, int]]) -> engine.Event:
    if event.type != "melded":
        return event
    first = laid[game_id, event.deal] + 1
    laid[game_id, event.deal] += len(event.melds)
    return replace(event, meld_ids=tuple(range(first, first + len(event.melds))))
