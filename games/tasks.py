"""Workers' entry points. The database says what is due; a message only says "look now"."""

from datetime import datetime

from celery import shared_task

from config.http.api.idempotency import forget_old_answers
from config.http.api.rates import forget_ended_windows
from config.http.database.background import hurry
from config.http.database.tidying import do_chores, forget_dead_leases, forget_ended_sessions
from games.actions import archiving, bots, experts, failures, timeouts
from games.clocks import heartbeats
from games.feed import packing
from games.models import Game
from games.queries.archiving import due_games

_rota = experts.Rota()


@shared_task
def play_bot_turn(game_id: str, version: int) -> None:
    bots.play_bot_turn(game_id=game_id, version=version)


@shared_task
def play_expert_turn(game_id: str, version: int) -> None:
    _rota.call(game_id=game_id, version=version)


@shared_task
def sweep() -> None:
    """Show that sweeps arrive, ring due clocks, and call the bots that have not answered."""
    timeouts.ring_due_alarms(heartbeats.confirm(swept=True))
    for game_id, version in bots.claim_late_bots():
        play_bot_turn.delay(game_id, version)
    for game_id, version in experts.claim_late_experts():
        play_expert_turn.delay(game_id, version)


def sweep_has_work(by: datetime) -> bool:
    """Clocks do not count, since the timekeeper rings them."""
    return Game.objects.filter(bot_due__isnull=False).exists()


@shared_task
def tidy(holder: str | None = None) -> None:
    """Pack old feed entries, and drop what has expired. A backlog makes it send itself again."""
    if holder is None:
        packing.mark_feeds()
        if due_games().exists():
            hurry("games.tasks.archive")
    chores = (
        forget_ended_windows,
        forget_old_answers,
        forget_dead_leases,
        forget_ended_sessions,
        failures.forget_old,
        packing.pack_feeds,
    )
    do_chores(chores, task="games.tasks.tidy", holder=holder)


@shared_task
def archive(holder: str | None = None) -> None:
    """Archive games for a moment, on a slow queue. A backlog makes it send itself again."""
    do_chores([archiving.archive_some], task="games.tasks.archive", holder=holder)
