from datetime import datetime

from celery import shared_task
from django.utils import timezone

from config.http.database.tidying import do_chores
from players.notifications.delivering import deliver_due
from players.notifications.digests import awaiting_digests, write_due_digests
from players.notifications.outbox import has_work
from players.notifications.pruning import forget_expired_codes, forget_old_notices


@shared_task
def sweep() -> None:
    write_due_digests(now=timezone.now())
    deliver_due()


def sweep_has_work(by: datetime) -> bool:
    return has_work(now=by) or awaiting_digests(now=by).exists()


@shared_task
def tidy(holder: str | None = None) -> None:
    chores = (forget_expired_codes, forget_old_notices)
    do_chores(chores, task="players.notifications.tasks.tidy", holder=holder)
