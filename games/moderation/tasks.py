from celery import shared_task

from games.moderation.actions.aftermath import carry_out_pending


@shared_task
def sweep() -> None:
    carry_out_pending()
