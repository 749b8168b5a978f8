"""One game's clock, which covers a whole turn."""

from games.clocks import service
from games.models import Game, Seat

DAY = 86_400
MIN_TURN_SECONDS = 5
MAX_TURN_SECONDS = 14 * DAY
DEFAULT_TURN_SECONDS = 3 * DAY
TIMEOUTS_TO_FORFEIT = 3

# In a game with turns of an hour or more, a player is warned when a fifth of the turn is left.
SHORTEST_WARNED_TURN = 3600
WARNING_SHARE = 0.2


def seconds_left(game: Game) -> float:
    if game.deadline is None:
        return game.time_left or 0
    return max(0, game.deadline - service.now(service.read()))


def set_clock(game: Game, seat: Seat, *, seconds: float) -> None:
    """Give the seat in turn this much time: running, or paused if there is a reason."""
    stop_clock(game)
    game.paused = _reason_to_pause(game, seat)
    if game.paused:
        game.time_left = seconds
        return
    game.deadline = service.now(service.read()) + seconds
    if not seat.bot:
        warning = game.turn_seconds * WARNING_SHARE
        warns = game.turn_seconds >= SHORTEST_WARNED_TURN and seconds > warning
        game.alarm = game.deadline - warning if warns else game.deadline


def stop_clock(game: Game) -> None:
    game.deadline = game.alarm = game.time_left = None
    game.paused = ""


def _reason_to_pause(game: Game, seat: Seat) -> str:
    if game.held:
        return "staff"
    away = seat.player is not None and not seat.bot and seat.player.on_vacation
    return "vacation" if away and game.turn_seconds >= DAY else ""
