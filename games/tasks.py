"""Workers' entry points. The database says what is due; a message only says "look now"."""

import time

from celery import shared_task

from config.http.idempotency import forget_old_answers
from config.http.rates import forget_ended_windows
from games.actions import bots, timeouts
from games.clocks import service
from games.models import Game

# A sweep stops after this long, for the next one to write the heartbeat and go on.
SWEEP_SECONDS = 1.0


@shared_task
def play_bot_turn(game_id: str, version: int) -> None:
    bots.play_bot_turn(game_id=game_id, version=version)


@shared_task
def sweep() -> None:
    """Write the workers' heartbeat, call the bots that have not answered, and ring due clocks."""
    stop_at = time.monotonic() + SWEEP_SECONDS
    clock = service.beat("worker_beat")
    for game_id, version in bots.claim_late_bots():
        play_bot_turn.delay(game_id, version)
    now = service.confirmed(clock)
    if not clock.frozen and Game.objects.filter(alarm__lte=now).exists():
        while timeouts.ring_next_alarm(now=now) and time.monotonic() < stop_at:
            pass


@shared_task
def tidy() -> None:
    """Drop spent rate counts and old idempotency keys. No game is ever removed."""
    forget_ended_windows()
    forget_old_answers()
