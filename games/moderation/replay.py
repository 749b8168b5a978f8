"""A game at any one of its steps, as staff may see it.

While a game runs, that is exactly what a spectator may know, in its earlier deals too. Once it is
finished its record is open to its players, and the hands are shown.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import chain

from msgspec import Struct

import engine
from engine.record import LEAVING
from games.models import Game, Status, Step
from games.queries.events import named_steps, show_step


class Entry(Struct, frozen=True):
    """One step in the list of moves."""

    number: int
    deal: int
    by: str
    at: datetime
    text: str
    cards: frozenset[str]


class Frame(Struct, frozen=True):
    """The table after step `number`, counted from 1. `hands` is None while they are hidden."""

    number: int
    entries: tuple[Entry, ...]
    view: engine.View | None
    hands: tuple[tuple[str, ...], ...] | None


def frame_at(game: Game, number: int | None) -> Frame:
    """Return the nearest step that exists, or the last for None."""
    steps = list(named_steps().filter(game=game, seq__lte=game.version))
    number = len(steps) if number is None else min(max(number, 1), len(steps))
    state = game.state if number == len(steps) else _replayed(game, steps[:number])
    face_up = game.status == Status.FINISHED
    return Frame(
        number=number,
        entries=tuple(_entry(game, step, n, face_up) for n, step in enumerate(steps, start=1)),
        view=engine.view(state, None) if state else None,
        hands=_hands(state) if state and face_up else None,
    )


def _replayed(game: Game, steps: Sequence[Step]) -> engine.State | None:
    state = None
    for step in steps:
        if state is None:
            if any(event.type == "deal_started" for event in step.events):
                entropy = [seat.entropy for seat in game.roster]
                seed = bytes.fromhex(game.seed)
                state, _ = engine.new_game(game.rules, seed, entropy, game.stacked)
        elif step.seat is not None and step.move in LEAVING:
            state = engine.leave(state, step.seat)
        elif step.seat is not None and step.move:
            state, _ = engine.apply(state, step.seat, engine.parse_move(step.move))
    return state


def _hands(state: engine.State) -> tuple[tuple[str, ...], ...]:
    owners = [engine.view(state, seat).you for seat in range(state.rules.seats)]
    return tuple(you.hand if you else () for you in owners)


def _entry(game: Game, step: Step, number: int, face_up: bool) -> Entry:
    events = list(show_step(game, step, step.seat if face_up else None))
    text = " ".join(event.text for event in events if event.type != "dealt")
    named = (name for event in events for name in chain(event.cards, *event.melds))
    cards = frozenset(card for name in named for card in name.split("="))
    return Entry(number, events[0].deal, step.by, step.at, text, cards)
