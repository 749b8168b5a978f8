"""One change to one locked game, or to the boards of one match."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

import engine
from config.http.api.idempotency import Claim
from config.http.api.problems import Problem
from config.http.database import rows
from config.http.values import this_second
from engine.record import STALEMATE_CALL
from engine.words import phrase
from games.actions import orders, results, saving
from games.actions.buying import Sale, sale_after
from games.actions.driver import Applied, Turn
from games.models import By, EndReason, Game, Seat, Status, Step
from games.queries.games import locked_game
from players.models import Player

_GAME_FIELDS = [field.attname for field in Game._meta.concrete_fields]
_SEAT_FIELDS = [field.attname for field in Seat._meta.concrete_fields]


class Change:
    """Collects what happens to a game. `save` also stores fields set on it or its seats.

    In a match, `boards` holds a change for each board, and they are saved together, with one time.
    """

    def __init__(self, game: Game, boards: list["Change"] | None = None) -> None:
        self.game = game
        self.seats = game.roster
        self.at: datetime = boards[0].at if boards else this_second()
        self.new_steps: list[Step] = []
        # An archived game is replayed only if needed, since most changes to one are refused.
        self._was_packed = game.outline is not None
        self._state_before = None if self._was_packed else game.state
        self.game_before = _values(game, _GAME_FIELDS)
        self.seats_before = [_values(seat, _SEAT_FIELDS) for seat in self.seats]
        self.extra_seconds: float | None = None
        self._boards = boards
        if boards is None and game.match_id:
            shared = self._boards = [self]
            shared[:] = [self if each is game else Change(each, shared) for each in game.all_boards]

    @property
    def state_before(self) -> engine.State | None:
        return self.game.rebuilt.state if self._was_packed else self._state_before

    @property
    def boards(self) -> list["Change"]:
        return self._boards or [self]

    @property
    def running(self) -> list["Change"]:
        return [board for board in self.boards if board.game.status == Status.ACTIVE]

    @property
    def turn_began(self) -> bool:
        """Whether the turn that is now to be played began in this change."""
        state, before = self.game.state, self.state_before
        if state is None or state.turn is None:
            return False
        return before is None or before.turn_number != state.turn_number

    @property
    def ended_now(self) -> bool:
        return bool(self.game.ended_at) and not self.game_before["ended_at"]

    @property
    def state(self) -> engine.State:
        assert self.game.state is not None, "the game has not started"
        return self.game.state

    def on_every_board(self, seat: Seat) -> list[tuple["Change", Seat]]:
        return [(board, board.seats[seat.number]) for board in self.boards]

    def require(self, status: Status) -> None:
        if self.game.status != status:
            raise Problem(409, "game_not_active", phrase(f"game.is.{self.game.status}"))

    def note(
        self,
        event_type: str,
        *,
        by: By,
        seat: Seat | None = None,
        move: str = "",
        player: Player | None = None,
    ) -> None:
        """Add an event of the server's own, such as `joined`."""
        number = seat.number if seat else None
        deal = self.game.state.deal if self.game.state else 0
        event = engine.Event(type=event_type, deal=deal, seat=number)
        self._add(Step(seat=number, by=by, move=move, player=player), [event])

    def start_if_full(self) -> None:
        if all(seat.is_taken for seat in self.seats):
            for board in self.boards:
                board._start()

    def _start(self) -> None:
        game = self.game
        if game.board > 1:
            opener = self.boards[0].state.table.first
            game.keep_rules(engine.board_rules(game.rules, game.board, opener=opener))
        entropy = [seat.entropy for seat in self.seats]
        game.state, events = engine.new_game(
            game.rules, bytes.fromhex(game.seed), entropy, game.stacked
        )
        game.status = Status.ACTIVE
        self._add(Step(by=By.PLAYER), events)
        self.end_if_finished(by=By.PLAYER)

    def play(
        self, seat: Seat, actions: Sequence[engine.Action], *, by: By, claim: Claim | None = None
    ) -> Sequence[engine.Event]:
        applied = Applied(actions, *engine.apply(self.state, seat.number, actions))
        sale = sale_after(self.game, self.state, applied.state)
        self.add_move(seat, applied, by=by, claim=claim)
        if sale:
            self._add_sale(sale)
        return applied.events

    def add_move(self, seat: Seat, move: Applied, *, by: By, claim: Claim | None = None) -> None:
        """Add a move that was applied to this very state."""
        if by in (By.PLAYER, By.ORDERS):
            seat.moved = True
            if move.state.turn_number != self.state.turn_number:
                seat.timeouts = 0
        self.game.state = move.state
        step = rows.new(Step, seat=seat.number, by=by, move=engine.format_move(move.actions))
        if claim:
            step.idempotency_key, step.fingerprint = claim.key, claim.fingerprint
        self._add(step, move.events)
        self.end_if_finished(by=by)

    def add_turn(self, turn: Turn, *, by: By) -> None:
        """Add a turn that the driver worked out, unless the game has moved on since."""
        if self.game.version == turn.version:
            for move in turn.moves:
                if self.game.status != Status.ACTIVE:
                    break
                if isinstance(move, Sale):
                    self._add_sale(move)
                else:
                    self.add_move(self.seats[turn.seat], move, by=by)

    def _add_sale(self, sale: Sale) -> None:
        self.game.state = sale.state
        self._add(Step(seat=sale.seat, by=sale.by, move=engine.Buy.verb), sale.events)
        orders.strike_bought(self.seats[sale.seat], sale.events[0].cards[0])

    def call_stalemate(self, seat: Seat) -> None:
        """End the deal in place of the turn of `seat`."""
        called_off = engine.Event(type="called_off", deal=self.state.deal)
        self.game.state, events = engine.call_stalemate(self.state)
        self._add(Step(seat=seat.number, by=By.BOT, move=STALEMATE_CALL), [called_off, *events])
        self.end_if_finished(by=By.BOT)

    def cut_short(self, reason: EndReason, winners: Sequence[int], *, by: By) -> None:
        """End a game that the cards have not ended, or overrule one that they have."""
        self.game.state = engine.end_game(self.state, winners)
        event = engine.Event(type="game_ended", deal=self.state.deal, winners=self.state.winners)
        self._add(Step(by=by), [event])
        self._end(Status.FINISHED, reason)

    def cancel(self, reason: EndReason, *, by: By) -> None:
        for board in self.boards:
            board.note("cancelled", by=by)
            board._end(Status.CANCELLED, reason)
            for seat in board.seats:
                seat.invited = None

    def retime(self, *, extra_seconds: float = 0) -> None:
        """Look again at whether the clock should run. It keeps its time, and gains any extra."""
        self.extra_seconds = extra_seconds

    def save(self) -> None:
        boards = self.boards
        if not any(each._was_packed for each in boards) or any(each._is_changed for each in boards):
            saving.save(boards)

    @property
    def _is_changed(self) -> bool:
        """A new step shows too, since it raises the version."""
        seats = [_values(seat, _SEAT_FIELDS) for seat in self.seats]
        return (_values(self.game, _GAME_FIELDS), seats) != (self.game_before, self.seats_before)

    def _add(self, step: Step, events: Sequence[engine.Event]) -> None:
        game = self.game
        for seq, event in enumerate(events, start=game.version + 1):
            if event.type == "deal_started":
                game.deal_seq = seq
        game.version += len(events)
        step.game_id, step.seq, step.at = game.id, game.version, self.at
        step.stored_events = msgspec.json.encode(events).decode()
        self.new_steps.append(step)

    def end_if_finished(self, *, by: By) -> None:
        """End the game if the cards have ended it, or leavers have left only one side to win it."""
        state = self.state
        if state.finished:
            self._end(Status.FINISHED, EndReason.COMPLETED)
        elif state.left and engine.is_decided(state):
            reason = EndReason(self.seats[state.left[-1]].state)
            self.cut_short(reason, engine.contenders(state), by=by)

    def _end(self, status: Status, reason: EndReason) -> None:
        game = self.game
        game.status, game.end_reason = status, reason
        # Finer than `at`, since lists are ordered by it, but within the second of the last step.
        game.ended_at = game.ended_at or min(timezone.now(), self.at.replace(microsecond=999_999))
        results.mark_winners(game)


def lockable_games(*, skip_locked: bool = False) -> QuerySet[Game]:
    """Return games to lock for something that is not a change, in the mode that a change uses."""
    return Game.objects.select_for_update(no_key=True, skip_locked=skip_locked)


@contextmanager
def changing(game_id: str) -> Iterator[Change]:
    """Lock a game, and save what the block does to it. If the block raises, nothing changes."""
    with transaction.atomic():
        change = Change(locked_game(game_id))
        yield change
        change.save()


def _values(row: Game | Seat, fields: list[str]) -> dict[str, Any]:
    return {field: row.__dict__[field] for field in fields}
