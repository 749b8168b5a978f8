from datetime import datetime

from celery import shared_task

from games.challenges import closing
from games.clocks import service
from games.sweeping import visit_each


@shared_task
def sweep() -> None:
    """Score the entries that are over, and close the challenges whose day is."""
    closing.sweep(now=service.believed_now(), play=finish_deal.delay)


def sweep_has_work(by: datetime) -> bool:
    return closing.has_work(now=by)


@shared_task
def finish_deal(deal_id: int) -> None:
    """The coach takes its time, so other work gets a turn between two deals."""
    visit_each([deal_id], closing.finish_deal)
