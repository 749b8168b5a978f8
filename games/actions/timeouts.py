"""What happens when a clock runs low, and when it runs out."""

import logging
import time

from django.db import OperationalError, transaction

from config.http.database import rows
from config.http.database.failures import describe
from games.actions import driver, notices
from games.actions.change import Change, changing
from games.actions.leaving import leave
from games.clocks import heartbeats, service
from games.clocks.turns import TIMEOUTS_TO_FORFEIT
from games.models import By, Game, OnTimeout, Seat, SeatState
from games.queries.loading import lock_most_overdue
from players.sanctions.queries import is_suspended

logger = logging.getLogger(__name__)

RETRY_SECONDS = 60
# A round of alarms stops after this long, for the next one to write the heartbeat and go on.
ROUND_SECONDS = 1.0

_ANY_DUE = "SELECT 1 FROM games_game WHERE alarm <= %s LIMIT 1"


def start_timekeeper() -> None:
    """Keep time on a thread of its own, where no task, queue or broker can hold it up."""
    heartbeats.repeat(
        "timekeeper", service.BEAT_SECONDS / 2, lambda: ring_due_alarms(heartbeats.confirm())
    )


def ring_due_alarms(clock: service.Reading) -> None:
    started, now = time.monotonic(), service.confirmed(clock)
    if not clock.frozen and rows.run(_ANY_DUE, [now]):
        while ring_next_alarm(now=now) and 0 <= time.monotonic() - started < ROUND_SECONDS:
            pass


def ring_next_alarm(*, now: float) -> bool:
    """Deal with one clock that is due at service time `now`. Return False if there is none."""
    game = None
    try:
        with transaction.atomic():
            game = lock_most_overdue(now=now)
            if game is not None and game.alarm is not None and game.alarm <= now:
                change = Change(game)
                _ring(change, now)
                change.save()
    except OperationalError:
        raise
    except Exception as error:
        if game is None:
            raise
        # One broken game must not hold up every clock behind it.
        logger.error("The clock of game %s failed: %s", game.id, describe(error))
        Game.objects.filter(pk=game.pk, alarm__lte=now).update(alarm=now + RETRY_SECONDS)
    return game is not None


def retime_game(*, game_id: str) -> None:
    """Pause or resume the clock to match its player's vacation. It keeps the time that it had."""
    with changing(game_id) as change:
        for board in change.boards:
            board.retime()


def _ring(change: Change, now: float) -> None:
    game = change.game
    assert game.deadline is not None
    assert change.state.turn is not None
    seat = change.seats[change.state.turn]
    assert seat.player is not None
    if game.deadline > now:
        game.alarm = game.deadline
        notices.time_low(game, seat.player, seconds_left=game.deadline - now)
        return
    change.note("timed_out", by=By.TIMEOUT, seat=seat)
    if is_suspended(player=seat.player):
        _autoplay(change, seat)
        return
    seat.timeouts += 1
    if game.on_timeout == OnTimeout.FORFEIT or seat.timeouts >= TIMEOUTS_TO_FORFEIT:
        leave(change, seat, SeatState.FORFEITED, by=By.TIMEOUT)
    else:
        _autoplay(change, seat)


def _autoplay(change: Change, seat: Seat) -> None:
    change.add_turn(driver.work_out(change.game, seat.number, driver.AUTOPLAY), by=By.TIMEOUT)
