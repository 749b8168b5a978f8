from datetime import datetime

from celery import shared_task
from django.db.models import QuerySet

from games.clocks import service
from games.sweeping import visit_each
from games.vacations import actions
from games.vacations.models import Vacation

PLAYERS_A_SWEEP = 10

_PENDING = Vacation.objects.filter(games_pending=True)


@shared_task
def sweep() -> None:
    """End the vacations whose time is up, and finish visits to games that were cut short."""
    now = service.believed_now()
    due = _due(now).order_by("ends_at")
    visit_each(
        due.values_list("player_id", flat=True)[:PLAYERS_A_SWEEP],
        lambda player_id: actions.end_vacation_if_due(player_id=player_id, now=now),
    )
    pending = _PENDING.order_by("?")
    visit_each(pending.values_list("id", flat=True)[:PLAYERS_A_SWEEP], actions.visit_games)


def sweep_has_work(by: datetime) -> bool:
    return _due(by).exists() or _PENDING.exists()


def _due(now: datetime) -> QuerySet[Vacation]:
    return Vacation.objects.filter(over=False, ends_at__lte=now)
