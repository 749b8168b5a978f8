"""Plays a script again, to get back each step's events and the last state.

What the server adds to the engine's events is spelled out here as format 1 has it, and not shared
with `games.actions`. If that comes to write something else, those steps are kept literally.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

import engine
from engine.record import STALEMATE_CALL, play_recorded
from games.archive import coding, script
from games.archive.packing import Archive
from games.archive.script import Line

_DEALING = "deal_started"
_CUTTING_SHORT = "game_ended"  # in a note, its winners follow, each after a colon
_LEAVINGS = {"resign": "resigned", "forfeit": "forfeited"}
# A replay holds the GIL, so it lets other requests in after about a millisecond.
_STEPS_A_BREATH = 25

_LITERALS = msgspec.json.Decoder(dict[int, tuple[engine.Event, ...]])

Events = tuple[engine.Event, ...]


class Origin(NamedTuple):
    """All that decides a game's cards. Its rules name their revision."""

    rules: engine.Rules
    seed: bytes
    entropy: tuple[str, ...]
    setup: engine.Setup | None


class Played(NamedTuple):
    """A line with its events, as JSON, and the seq of the last of them."""

    seq: int
    line: Line
    events: str


class Rebuilt(NamedTuple):
    steps: tuple[Played, ...]
    state: engine.State | None


def note_for(events: Sequence[engine.Event]) -> str:
    """Return the note of a step that is no move."""
    first = events[0]
    winners = first.winners if first.type == _CUTTING_SHORT else ()
    return ":".join([first.type, *map(str, winners)])


def literals_for(origin: Origin, lines: Iterable[Line], wanted: Sequence[Events]) -> bytes:
    """Return what has to be kept, for these lines to give the `wanted` events."""
    got = (events for _, events, _ in _play(origin, lines))
    pairs = enumerate(zip(wanted, got, strict=True))
    differing = {index: stored for index, (stored, replayed) in pairs if stored != replayed}
    return coding.deflate(msgspec.json.encode(differing)) if differing else b""


def rebuild(origin: Origin, archive: Archive) -> Rebuilt:
    """Raise `ValueError` unless the game ends as it did when it was archived."""
    literals = _LITERALS.decode(coding.inflate(archive.literals)) if archive.literals else {}
    steps: list[Played] = []
    seq, state = 0, None
    events: Events = ()
    for line, replayed, state in _play(origin, script.read(archive.script)):  # noqa: B007 - the last state is wanted
        events = literals.get(len(steps), replayed)
        seq += len(events)
        steps.append(Played(seq, line, msgspec.json.encode(events).decode()))
    last = archive.outline.last
    if (seq, events[-1:]) != (last.seq, (last.event,)):
        raise ValueError("The moves lead to another end than the one that was archived.")
    # As a stored one is read, whichever language the caller speaks.
    return Rebuilt(tuple(steps), state and engine.load_state(engine.dump_state(state)))


def _play(
    origin: Origin, lines: Iterable[Line]
) -> Iterator[tuple[Line, Events, engine.State | None]]:
    state = None
    for count, line in enumerate(lines, start=1):
        try:
            state, events = (
                _after_move(state, line) if line.move else _after_note(origin, state, line)
            )
        except engine.Refusal:
            raise ValueError(f"Step {count} cannot be played.") from None  # it may name a card
        yield line, events, state
        if count % _STEPS_A_BREATH == 0:
            time.sleep(0)


def _after_move(state: engine.State | None, line: Line) -> tuple[engine.State, Events]:
    if state is None or line.seat is None:
        raise ValueError("A move has no deal or no seat.")
    after, events = play_recorded(state, line.seat, line.move)
    if line.move == STALEMATE_CALL:
        return after, (engine.Event("called_off", state.deal), *events)
    if line.move in _LEAVINGS:
        return after, (engine.Event(_LEAVINGS[line.move], state.deal, line.seat),)
    return after, events


def _after_note(
    origin: Origin, state: engine.State | None, line: Line
) -> tuple[engine.State | None, Events]:
    kind, *winners = line.note.split(":")
    if kind == _DEALING:
        return engine.new_game(*origin)
    if kind == _CUTTING_SHORT and state:
        state = engine.end_game(state, [int(seat) for seat in winners])
        return state, (engine.Event(kind, state.deal, winners=state.winners),)
    return state, (engine.Event(kind, state.deal if state else 0, line.seat),)
