from celery import shared_task
from django.utils import timezone

from config.http.database.tidying import do_chores
from players.notifications.delivering import deliver_due
from players.notifications.digests import write_due_digests
from players.notifications.pruning import forget_expired_codes, forget_old_notices


@shared_task
def sweep() -> None:
    write_due_digests(now=timezone.now())
    deliver_due()


@shared_task
def tidy(holder: str | None = None) -> None:
    chores = (forget_expired_codes, forget_old_notices)
    do_chores(chores, task="players.notifications.tasks.tidy", holder=holder)
