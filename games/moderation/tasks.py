from datetime import datetime

from celery import shared_task

from games.moderation.actions.aftermath import carry_out_pending, is_any_pending


@shared_task
def sweep() -> None:
    carry_out_pending()


def sweep_has_work(by: datetime) -> bool:
    return is_any_pending()
