"""Puts a game that is over into its archive, once that has been seen to give the game back."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.db import transaction
from django.db.models import QuerySet

from config.http.database.failures import describe
from config.http.database.tidying import turns
from games.archive import keys, replaying, rules, script
from games.archive.outline import LastEvent, outline_of
from games.archive.packing import Archive, pack, unpack
from games.archive.script import OWN_PLAYER, Line
from games.models import DamagedGame, Game, KeptAsRows, Step
from games.queries import archived, history
from games.queries.archiving import due_games, unarchived
from games.queries.loading import find_game

logger = logging.getLogger(__name__)

# A longer game stays as rows, which are read a page at a time. This bounds the cost of a replay.
MAX_EVENTS = 12_000
BATCH = 50


class Outcome(StrEnum):
    """What became of a game that did not stay as rows."""

    ARCHIVED = "archived"
    WITH_LITERALS = "with_literals"  # some events or its last state are kept as they were stored
    CHANGED = "changed"  # by someone else, meanwhile


class _Checked(NamedTuple):
    data: bytes
    has_literals: bool
    gives_state: bool


def archive_some() -> bool:
    """Archive due games until a chore's time is up, and return whether any may be left."""
    outcomes = archive_due()
    return all(next(outcomes, None) for _ in turns())


def archive_due(*, days: int | None = None) -> Iterator[Outcome | KeptAsRows]:
    """Archive the due games one by one. Each is a transaction, so the caller may stop anywhere."""
    while batch := list(due_games(days=days).values_list("id", flat=True)[:BATCH]):
        for game_id in batch:
            yield archive_game(game_id=game_id)


def archive_game(*, game_id: str) -> Outcome | KeptAsRows:
    """All but the last swap happens without a lock, and is dropped if the game has changed."""
    game = find_game(game_id)
    if game is None:  # its seats are lost
        lost = unarchived().filter(pk=game_id).update(kept_as_rows=KeptAsRows.DAMAGED)
        return KeptAsRows.DAMAGED if lost else Outcome.CHANGED
    if game.ended_at is None or game.archive is not None:
        return Outcome.CHANGED
    if game.version > MAX_EVENTS:
        return _keep_as_rows(game, KeptAsRows.TOO_LONG)
    try:
        checked = _checked(game, history.steps(game))
    except DatabaseError:
        raise
    except DamagedGame:
        return _keep_as_rows(game, KeptAsRows.DAMAGED)
    except Exception as error:  # what can be decoded may still make no sense
        logger.warning("Game %s does not follow from its moves: %s", game.id, describe(error))
        return _keep_as_rows(game, KeptAsRows.MISMATCH)
    emptied = {"stored_rules": "", "kept_as_rows": ""}
    if checked.gives_state:
        emptied |= {"snapshot": "", "scoresheet": ""}
    with transaction.atomic():
        if not _unchanged(game).update(archive=checked.data, **emptied):
            return Outcome.CHANGED
        Step.objects.filter(game=game).delete()
    exact = checked.gives_state and not checked.has_literals
    return Outcome.ARCHIVED if exact else Outcome.WITH_LITERALS


def retry_kept() -> int:
    """Make the games that were passed over due again, and return how many they are."""
    return unarchived().filter(kept_as_rows__in=KeptAsRows.values).update(kept_as_rows="")


def _unchanged(game: Game) -> QuerySet[Game]:
    """A change raises the version, and a repair rewrites the other two."""
    same = {field: getattr(game, field) for field in ("id", "version", "snapshot", "scoresheet")}
    return Game.objects.filter(**same, archive__isnull=True)


def _keep_as_rows(game: Game, reason: KeptAsRows) -> Outcome | KeptAsRows:
    return reason if _unchanged(game).update(kept_as_rows=reason) else Outcome.CHANGED


def _checked(game: Game, steps: Sequence[Step]) -> _Checked:
    """Return an archive that has given back these steps, or raise."""
    lines = [_line(game, step) for step in steps]
    end, event = lines[-1], steps[-1].events[-1]
    last = LastEvent(
        game.version, end.by, end.at, event.type, event.deal, event.totals, event.winners
    )
    archive = Archive(
        rules=rules.write(game.stored_rules),
        outline=outline_of(game.state, lines, last),
        script=script.write(lines, seats=len(game.roster)),
        keys=keys.write(_used_keys(steps)),
        literals=b"",
    )
    with suppress(ValueError):
        return _check(game, steps, archive)
    literals = replaying.literals_for(game.origin, lines, [step.events for step in steps])
    return _check(game, steps, archive._replace(literals=literals))


def _check(game: Game, steps: Sequence[Step], archive: Archive) -> _Checked:
    """Read the very bytes that would be stored, as any reader will."""
    data = pack(archive)
    unpacked = unpack(data)
    rebuilt = replaying.rebuild(game.origin, unpacked)
    again = archived.steps([(game, rebuilt.steps)])
    if list(map(_facts, again)) != list(map(_facts, steps)):
        raise ValueError("The rebuilt steps differ from the rows.")
    if unpacked != archive or not keys.are_kept(unpacked.keys, _used_keys(steps)):
        raise ValueError("The outline or the keys are not read as they were written.")
    if rules.read(unpacked.rules) != game.stored_rules:
        raise ValueError("The rules are not read as they were written.")
    return _Checked(data, bool(archive.literals), gives_state=rebuilt.state == game.state)


def _facts(step: Step) -> tuple[object, ...]:
    return step.seq, step.seat, step.by, step.at, step.move, step.player_id, step.events


def _used_keys(steps: Sequence[Step]) -> list[keys.Used]:
    return [
        keys.Used(step.seat, step.idempotency_key, step.fingerprint)
        for step in steps
        if step.idempotency_key
    ]


def _line(game: Game, step: Step) -> Line:
    at = int(step.at.timestamp())
    if step.move:
        return Line(step.seat, step.by, at, step.move)
    player = step.player_id or ""
    if player and step.seat is not None and player == game.roster[step.seat].player_id:
        player = OWN_PLAYER
    return Line(step.seat, step.by, at, note=replaying.note_for(step.events), player=player)
