from datetime import datetime

from celery import shared_task
from django.db.models import QuerySet
from django.utils import timezone

from games.privacy.deletion import check_departure
from games.privacy.models import Departure
from games.sweeping import visit_each

PLAYERS_A_SWEEP = 10


@shared_task(name="games.accounts.tasks.sweep")  # schedulers and queued messages know it so
def sweep() -> None:
    """Finish the deletion of accounts."""
    due = _due(timezone.now()).order_by("check_at")
    visit_each(due.values_list("player_id", flat=True)[:PLAYERS_A_SWEEP], check_departure)


def sweep_has_work(by: datetime) -> bool:
    return _due(by).exists()


def _due(now: datetime) -> QuerySet[Departure]:
    return Departure.objects.filter(check_at__lte=now)
