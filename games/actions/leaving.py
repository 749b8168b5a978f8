"""Resigning and forfeiting."""

import engine
from games.actions import notices
from games.actions.change import Change, changing
from games.models import By, EndReason, Game, Seat, SeatState, Status
from games.queries.games import own_seat
from players.models import Player

STAND_IN = "medium"
_MOVES = {SeatState.RESIGNED: "resign", SeatState.FORFEITED: "forfeit"}


def resign(*, game_id: str, player: Player, by: By = By.PLAYER) -> Game:
    """Resign a running game. A waiting one is left, or cancelled if the player created it."""
    with changing(game_id) as change:
        seat = own_seat(change.game, player)
        if change.game.status != Status.WAITING:
            change.require(Status.ACTIVE)
            if not seat.has_left:
                leave(change, seat, SeatState.RESIGNED, by=by)
        elif seat.number == 0:
            change.cancel(EndReason.CANCELLED, by=by)
        else:
            seat.player, seat.entropy = None, ""
            change.note("left", by=by, seat=seat, player=player)
    return change.game


def leave(change: Change, seat: Seat, how: SeatState, *, by: By) -> None:
    """Take a player out of a running game. It ends if only one side can still win."""
    game = change.game
    if not all(each.moved or each.has_left for each in change.seats):
        game.aborted = True
    seat.state = how
    game.state = engine.leave(change.state, seat.number)
    change.note(how.value, by=by, seat=seat, move=_MOVES[how])
    contenders = [
        shown
        for shown in engine.view(change.state, None).seats
        if shown.state != "eliminated" and not change.seats[shown.seat].has_left
    ]
    if len({shown.team for shown in contenders}) < 2:
        change.cut_short(EndReason(how.value), [shown.seat for shown in contenders], by=by)
    else:
        seat.bot = STAND_IN
        change.retime()
        if how == SeatState.FORFEITED:
            notices.forfeited(game, seat)
