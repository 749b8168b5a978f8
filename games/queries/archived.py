"""The steps of archived games, in the shape of their rows. `history` decides when to look here."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from operator import attrgetter

import msgspec
from django.db.models import QuerySet

from config.http.api.idempotency import Claim, mismatch
from games.archive import keys, script
from games.archive.outline import Conduct
from games.archive.replaying import Played
from games.archive.script import OWN_PLAYER, Line
from games.models import By, DamagedGame, Game, Step
from games.queries.crowding import room_to_open_all
from games.queries.games import fill_rosters
from players.models import Player

Part = tuple[Game, Sequence[Played]]

_SEQ = attrgetter("seq")
_DAMAGED = '[{"type":"damaged"}]'


def find(game_ids: Collection[str]) -> dict[str, Game]:
    """Return those of these games that are archived by now."""
    if not game_ids:
        return {}
    games = _among(Game.objects.filter(pk__in=game_ids)).defer("snapshot", "scoresheet").in_bulk()
    fill_rosters(games.values())
    return games


def between(game: Game, after: int, upto: int) -> Sequence[Played]:
    played = game.rebuilt.steps
    return played[bisect_right(played, after, key=_SEQ) : bisect_right(played, upto, key=_SEQ)]


def within(spans: Sequence[tuple[str, int, int]], games: Mapping[str, Game]) -> list[Part]:
    """Return what these games hold of the spans."""
    parts: list[Part] = []
    with room_to_open_all(games.values()):
        for game_id, after, upto in spans:
            if game := games.get(game_id):
                try:
                    parts.append((game, between(game, after, upto)))
                except DamagedGame:  # which must not block a feed for ever
                    parts.append((game, [_damaged(game, upto)]))
    return parts


def last_step(game: Game, *, upto: int) -> Step:
    """Return the step that ends at `upto`. If that is the game's end, it takes no replay."""
    try:
        last = game.unpacked.outline.last
        if last.seq == upto:
            events = msgspec.json.encode([last.event]).decode()
            played = Played(upto, Line(None, last.by, last.at), events)
        else:  # the caller loaded the game before it ended
            played = between(game, 0, upto)[-1]
    except DamagedGame:
        played = _damaged(game, upto)
    return steps([(game, [played])])[0]


def steps(parts: Sequence[Part]) -> list[Step]:
    """Only someone who left before the start takes a query."""
    named = {each.line.player for _, played in parts for each in played} - {"", OWN_PLAYER}
    others = Player.objects.in_bulk(named)
    return [_step(game, each, others) for game, played in parts for each in played]


def moment(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def was_played(game: Game, seat: int, claim: Claim) -> bool:
    """Tell whether the seat made a move under this key. With another body, it is refused."""
    same = keys.is_same_body(game.unpacked.keys, keys.Used(seat, claim.key, claim.fingerprint))
    if same is False:
        raise mismatch()
    return bool(same)


def conduct_in(game_ids: Collection[str]) -> dict[tuple[str, int], Conduct]:
    found = {}
    for game in _bare(Game.objects.filter(pk__in=game_ids)):
        with suppress(DamagedGame):
            for seat, conduct in enumerate(game.unpacked.outline.conduct):
                found[game.id, seat] = conduct
    return found


def passers_by(games: QuerySet[Game]) -> set[str]:
    """Return the ids of those who sat down at these games, and left before the start."""
    found = set()
    for game in _bare(games):
        with suppress(DamagedGame):
            for line in script.read(game.unpacked.script):
                if line.move:
                    break
                found.add(line.player)
    return found - {"", OWN_PLAYER}


def _among(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.filter(archive__isnull=False)


def _bare(games: QuerySet[Game]) -> Iterable[Game]:
    return _among(games).only("archive")


def _damaged(game: Game, seq: int) -> Played:
    at = int((game.ended_at or game.created_at).timestamp())
    return Played(seq, Line(None, By.STAFF, at), _DAMAGED)


def _step(game: Game, played: Played, others: Mapping[str, Player]) -> Step:
    seq, line, events = played
    step = Step(
        game_id=game.id,
        seq=seq,
        seat=line.seat,
        by=line.by,
        at=moment(line.at),
        move=line.move,
        stored_events=events,
    )
    if line.player == OWN_PLAYER and line.seat is not None:
        step.player = game.roster[line.seat].player
    elif line.player:
        step.player = others.get(line.player)
    return step
