"""One change to one locked game, and all that follows from it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import QuerySet

import engine
from config.http import rows
from config.http.background import hurry
from config.http.idempotency import Claim
from config.http.problems import Problem, missing
from config.http.values import this_second
from games.actions import notices, results
from games.clocks import turns
from games.feed import actions as feed
from games.models import By, EndReason, Game, Seat, Status, Step
from games.queries.events import VERSIONS
from games.queries.loading import lock_game
from players.models import Player
from players.notifications.actions import withdraw

BOT_TASK = "games.tasks.play_bot_turn"
# How long a sweep trusts the message that calls a bot, before it sends one itself.
BOT_MESSAGE_SECONDS = 2.0
UNATTENDED_MESSAGE_SECONDS = 60.0

_GAME_FIELDS = [field.attname for field in Game._meta.concrete_fields]
_SEAT_FIELDS = [field.attname for field in Seat._meta.concrete_fields]


class Change:
    """Collects what happens to a game. `save` also stores fields set on it or its seats."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.seats = game.roster
        self.at = this_second()
        self._steps: list[Step] = []
        self._state_before = game.state
        self._game_before = _values(game, _GAME_FIELDS)
        self._seats_before = [_values(seat, _SEAT_FIELDS) for seat in self.seats]
        self._extra_seconds: float | None = None

    @property
    def state(self) -> engine.State:
        assert self.game.state is not None, "the game has not started"
        return self.game.state

    def require(self, status: Status) -> None:
        if self.game.status != status:
            raise Problem(409, "game_not_active", _NOT_NOW[self.game.status])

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
            game = self.game
            entropy = [seat.entropy for seat in self.seats]
            game.state, events = engine.new_game(
                game.rules, bytes.fromhex(game.seed), entropy, game.stacked
            )
            game.status = Status.ACTIVE
            self._add(Step(by=By.PLAYER), events)
            self._end_if_finished()

    def play(
        self, seat: Seat, actions: Sequence[engine.Action], *, by: By, claim: Claim | None = None
    ) -> None:
        self.game.state, events = engine.apply(self.state, seat.number, actions)
        step = Step(seat=seat.number, by=by, move=engine.format_move(actions))
        if claim:
            step.idempotency_key, step.fingerprint = claim.key, claim.fingerprint
        self._add(step, events)
        self._end_if_finished()

    def cut_short(self, reason: EndReason, winners: Sequence[int], *, by: By) -> None:
        """End a game that the cards have not ended, or overrule one that they have."""
        self.game.state = engine.end_game(self.state, winners)
        event = engine.Event(type="game_ended", deal=self.state.deal, winners=self.state.winners)
        self._add(Step(by=by), [event])
        self._end(Status.FINISHED, reason)

    def cancel(self, reason: EndReason, *, by: By) -> None:
        self.note("cancelled", by=by)
        self._end(Status.CANCELLED, reason)
        for seat in self.seats:
            seat.invited = None

    def retime(self, *, extra_seconds: float = 0) -> None:
        """Look again at whether the clock should run. It keeps its time, and gains any extra."""
        self._extra_seconds = extra_seconds

    def save(self) -> None:
        """Store it all. Locks are taken in the one order: the game, ratings, feed counters."""
        game, before = self.game, self._game_before
        new_turn = self._hand_on_turn()
        self._store()
        if game.status == Status.FINISHED and before["status"] != Status.FINISHED:
            results.rate(game)
        # Invited players follow a waiting game too, and whoever leaves one hears that they did.
        readers = {seat.player_id for seat in self.seats} | {
            seat[field] for seat in self._seats_before for field in ("player_id", "invited_id")
        }
        if self._steps:
            feed.add_events(game=game, player_ids=filter(None, readers), after=before["version"])
            VERSIONS.announce(game.id, game.version)
        elif self._extra_seconds or game.paused != before["paused"]:
            feed.tell(game=game, kind="clock_changed", text="The clock was changed.")
        self._notify(new_turn=new_turn)

    def _notify(self, *, new_turn: bool) -> None:
        game, before = self.game, self._game_before
        for seat, was in zip(self.seats, self._seats_before, strict=True):
            if was["invited_id"] and not seat.invited_id:
                withdraw(player_id=was["invited_id"], game_id=game.id)
            elif new_turn and seat.player and seat.player_id == before["turn_player_id"]:
                notices.turn_over(game, seat.player)
        if game.ended_at and not before["ended_at"]:
            notices.game_over(game, self._steps)
        elif new_turn:
            notices.your_turn(game, self._steps)

    def _add(self, step: Step, events: Sequence[engine.Event]) -> None:
        game = self.game
        for seq, event in enumerate(events, start=game.version + 1):
            if event.type == "deal_started":
                game.deal_seq = seq
        game.version += len(events)
        step.game_id, step.seq, step.at = game.id, game.version, self.at
        step.stored_events = msgspec.json.encode(events).decode()
        self._steps.append(step)

    def _end_if_finished(self) -> None:
        if self.state.finished:
            self._end(Status.FINISHED, EndReason.COMPLETED)

    def _end(self, status: Status, reason: EndReason) -> None:
        game = self.game
        game.status, game.end_reason, game.ended_at = status, reason, game.ended_at or self.at
        for seat in self.seats:
            seat.won = game.state is not None and seat.number in game.state.winners

    def _hand_on_turn(self) -> bool:
        """Set the clock and call the bot, if any. Return whether a new turn has begun."""
        game, state, before = self.game, self.game.state, self._state_before
        if state is None or state.turn is None:
            turns.stop_clock(game)
            game.turn_player_id = game.bot_due = game.bot_waiting_since = None
            return False
        seat = self.seats[state.turn]
        new_turn = before is None or before.turn_number != state.turn_number
        if new_turn:
            turns.set_clock(game, seat, seconds=game.turn_seconds)
        elif self._extra_seconds is not None:
            turns.set_clock(game, seat, seconds=turns.seconds_left(game) + self._extra_seconds)
        game.turn_player_id = None if seat.bot else seat.player_id
        if not seat.bot:
            game.bot_due = game.bot_waiting_since = None
        elif self._steps:
            self._call_bot()
        return new_turn

    def _call_bot(self) -> None:
        game = self.game
        if all(seat.bot for seat in self.seats):
            # Everyone has left, so this must not hold up a bot that someone is waiting for.
            game.bot_waiting_since, game.bot_due = None, time.time() + UNATTENDED_MESSAGE_SECONDS
            hurry(BOT_TASK, game.id, game.version, queue="reviews")
        else:
            game.bot_waiting_since, game.bot_due = time.time(), time.time() + BOT_MESSAGE_SECONDS
            hurry(BOT_TASK, game.id, game.version)

    def _store(self) -> None:
        game, state, before = self.game, self.game.state, self._state_before
        if state is not None and state is not before:
            game.snapshot = engine.dump_state(msgspec.structs.replace(state, scoresheet=()))
            if before is None or len(state.scoresheet) != len(before.scoresheet):
                game.scoresheet = msgspec.json.encode(state.scoresheet).decode()
        _save_changes(game, self._game_before)
        for seat, values in zip(self.seats, self._seats_before, strict=True):
            _save_changes(seat, values)
        rows.insert(self._steps)


_NOT_NOW: dict[str, str] = {
    Status.WAITING: "This game has not started: it is waiting for players.",
    Status.ACTIVE: "This game has already started.",
    Status.FINISHED: "This game is over.",
    Status.CANCELLED: "This game was cancelled.",
}


def lockable_games(*, skip_locked: bool = False) -> QuerySet[Game]:
    """Return games to lock for something that is not a change, in the mode that a change uses."""
    return Game.objects.select_for_update(no_key=True, skip_locked=skip_locked)


@contextmanager
def changing(game_id: str) -> Iterator[Change]:
    """Lock a game, and save what the block does to it. If the block raises, nothing changes."""
    with transaction.atomic():
        game = lock_game(game_id)
        if game is None:
            raise missing("game")
        change = Change(game)
        yield change
        change.save()


def _values(row: Game | Seat, fields: list[str]) -> dict[str, Any]:
    return {field: row.__dict__[field] for field in fields}


def _save_changes(row: Game | Seat, before: dict[str, Any]) -> None:
    rows.update(row, [field for field, value in before.items() if row.__dict__[field] != value])
