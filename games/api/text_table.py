"""A game's view as a table to read in a terminal."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rest_framework.renderers import BaseRenderer

import engine
from games.models import bot_name
from games.shapes import GameSeat, GameTurn, GameView

WIDTH = 80
LABEL_WIDTH = 10
MOVES_SHOWN = 12
DEALS_SHOWN = 10


class TextTableRenderer(BaseRenderer):
    media_type = "text/plain"
    format = "text"

    def render(
        self,
        data: GameView | None,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> str:
        return "" if data is None else draw_table(data)


def draw_table(view: GameView) -> str:
    blocks = [
        _heading(view),
        _seats(view),
        _table(view),
        _scoresheet(view),
        _hand(view),
        _next(view),
    ]
    return "\n\n".join(text for block in blocks if (text := "\n".join(block))) + "\n"


def _heading(view: GameView) -> Iterator[str]:
    facts = [engine.VARIANTS[view.variant].name]
    facts += [f"deal {view.table.deal}"] if view.table.deal else []
    facts += ["stacked"] * view.preset + ["rated"] * view.rated
    yield f"{', '.join(facts)} (game {view.id}, version {view.version})"


def _seats(view: GameView) -> Iterator[str]:
    names = [_name(seat) + " (you)" * _is_you(view, seat.seat) for seat in view.seats]
    width = max(len("Player"), *map(len, names))
    yield f"  Seat  {'Player':{width}}  Cards  Total"
    for seat, name in zip(view.seats, names, strict=True):
        mark = ">" if view.turn and view.turn.seat == seat.seat else " "
        row = f"{mark} {seat.seat:4}  {name:{width}}  {seat.cards:5}  {seat.total:5}"
        yield f"{row}  {', '.join(_seat_notes(view, seat))}".rstrip()


def _seat_notes(view: GameView, seat: GameSeat) -> Iterator[str]:
    if seat.state != "playing":
        yield seat.state
    for other in view.seats:
        if other.team == seat.team and other is not seat:
            yield f"with seat {other.seat}"
    if seat.opening_minimum and not seat.opened:
        yield f"needs {seat.opening_minimum} to open"
    if seat.red_threes:
        yield f"red threes {' '.join(seat.red_threes)}"
    if seat.timeouts:
        yield f"timeouts {seat.timeouts}"


def _table(view: GameView) -> Iterator[str]:
    table = view.table
    if not table.deal:
        return
    yield from _row("Stock", [f"{table.stock} cards"])
    notes = ["(top card last)"] * (len(table.discard) > 1) + ["(frozen)"] * bool(table.frozen)
    yield from _row("Pile", [*(table.discard or ["empty"]), *notes])
    if table.wild_rank:
        yield from _row("Wild", [table.wild_rank, *([f"(cut: {table.cut})"] if table.cut else [])])
    if table.contract:
        yield from _row("Contract", [table.contract.text])
    if table.knock_limit is not None:
        yield from _row("Knock", [f"with {table.knock_limit} deadwood or less"])
    for meld in table.melds:
        yield from _row(f"Meld {meld.id}", [*meld.cards, f"({_name(view.seats[meld.seat])})"])


def _scoresheet(view: GameView) -> Iterator[str]:
    for row in view.scoresheet[-DEALS_SHOWN:]:
        winner = "" if row.winner is None else f" for {_name(view.seats[row.winner])}"
        points, totals = (" / ".join(map(str, each)) for each in (row.points, row.totals))
        summary = f"{row.outcome.replace('_', ' ')}{winner}: {points}, totals {totals}"
        yield from _row(f"Deal {row.deal}", [summary])
    if view.scoresheet:
        for item in view.scoresheet[-1].items:
            yield from _row("", [f"{item.points:+} {_name(view.seats[item.seat])}: {item.text}"])


def _hand(view: GameView) -> Iterator[str]:
    you = view.you
    if you is None or not you.hand:
        return
    yield from _row("Hand", you.hand)
    if you.drawn:
        yield from _row("New", you.drawn)
    layout = you.arrangement
    melds = [f"[{' '.join(meld)}]" for meld in layout.melds]
    yield from _row("Layout", [*melds, *layout.deadwood, f"(deadwood {layout.points})"])


def _next(view: GameView) -> Iterator[str]:
    if view.turn:
        yield from _turn(view, view.turn)
    elif view.ended:
        winners = " and ".join(_name(view.seats[seat]) for seat in view.winners) or "Nobody"
        result = f"{winners} won." if view.status == "finished" else "It never started."
        yield f"The game is over ({view.ended.reason}). {result}"
    else:
        yield "Waiting for players."
        if view.join_code:
            yield f"Join code: {view.join_code}   Link: {view.invite_url}"


def _turn(view: GameView, turn: GameTurn) -> Iterator[str]:
    whose = "Your" if _is_you(view, turn.seat) else f"{_name(view.seats[turn.seat])}'s"
    pause = f" (paused: {turn.paused})" if turn.paused else ""
    yield f"{whose} turn, in the {turn.phase} phase. {_duration(turn.seconds_left)} left{pause}."
    if view.you and view.you.legal:
        *moves, last = _moves(view.you)
        yield from _row("Moves", [*(f"{move} |" for move in moves), last])


def _moves(you: engine.YouView) -> list[str]:
    """List the moves, with all the cards of a discard, knock or declare behind one verb."""
    cards: dict[str, list[str]] = {}
    others = []
    for action in you.legal:
        if action.card and not action.melds:
            cards.setdefault(action.type, []).append(action.card)
        else:
            others.append(action.text)
    more = [f"{len(others) - MOVES_SHOWN} more"] if len(others) > MOVES_SHOWN else []
    choices = [
        f"{verb} {'/'.join(sorted(names, key=you.hand.index))}" for verb, names in cards.items()
    ]
    return [*others[:MOVES_SHOWN], *more, *choices]


def _row(label: str, pieces: Iterable[str]) -> Iterator[str]:
    line = label.ljust(LABEL_WIDTH - 1)
    for piece in pieces:
        if len(line) + len(piece) >= WIDTH and len(line) > LABEL_WIDTH:
            yield line
            line = " " * (LABEL_WIDTH - 1)
        line += f" {piece}"
    yield line


def _is_you(view: GameView, seat: int) -> bool:
    return view.you is not None and view.you.seat == seat


def _name(seat: GameSeat) -> str:
    """Whatever a name holds, it cannot start a line or steer the terminal."""
    if seat.player:
        name = seat.player.name
    elif seat.invited:
        name = f"(kept for {seat.invited.name})"
    else:
        name = bot_name(seat.bot, seat.seat) if seat.bot else "(empty)"
    return "".join(letter if letter.isprintable() else " " for letter in name)


def _duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    parts = zip((days, hours, minutes, seconds), ("d", "h", "min", "s"), strict=True)
    return " ".join([f"{amount} {unit}" for amount, unit in parts if amount][:2]) or "0 s"
