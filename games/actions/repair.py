"""Rebuilds a game's snapshot from its moves."""

from collections.abc import Sequence
from contextlib import suppress

from django.db import transaction

import engine
from config.http.api.problems import Problem
from games.clocks import bank, turns
from games.models import DamagedGame, EndReason, Game, Seat, Status
from games.queries import history
from games.queries.games import locked_game


@transaction.atomic
def repair_game(*, game_id: str) -> bool:
    """Store what the game's moves lead to. Return whether that differs from what was stored."""
    game = locked_game(game_id)
    if game.status not in (Status.ACTIVE, Status.FINISHED):
        raise Problem(409, "game_not_active", "This game was never dealt.")
    if game.outline:
        _replayed(game)  # it has no snapshot to mend, but this raises if its archive is damaged
        return False
    stored = game.snapshot, game.scoresheet
    with suppress(ValueError):  # an earlier release wrote the same scores in another form
        stored = game.snapshot, engine.dump_scoresheet(engine.load_scoresheet(game.scoresheet))
    game.keep_state(_replayed(game), scored=True)
    if (game.snapshot, game.scoresheet) == stored:
        return False
    game.kept_as_rows = ""  # so that archiving tries it again
    _restart_clocks(game.all_boards)
    return True


def _restart_clocks(boards: Sequence[Game]) -> None:
    """Nobody could move meanwhile, on any board, so that time costs no turn and no bank."""
    seats = [seat for board in boards for seat in board.roster]
    for seat in seats:
        seat.bank_from = None
    for board in boards:
        with suppress(DamagedGame):  # it waits for its own repair
            if board.deadline is not None and board.state and board.state.turn is not None:
                turns.set_clock(board, board.roster[board.state.turn], seconds=board.turn_seconds)
    if boards[0].bank_seconds:
        bank.settle(boards)
        Seat.objects.bulk_update(seats, ["bank_from"])
    for board in boards:
        board.save()


def _replayed(game: Game) -> engine.State:
    state = history.state_at(game, game.version)
    assert state is not None
    if game.status == Status.FINISHED and game.end_reason != EndReason.COMPLETED:
        state = engine.end_game(state, [seat.number for seat in game.roster if seat.won])
    return state
