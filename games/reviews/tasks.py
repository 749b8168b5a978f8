from datetime import datetime

from celery import shared_task

from games.reviews import actions
from games.sweeping import visit_each


@shared_task
def review_turns(review_id: int, done: int) -> None:
    # Through `visit_each`, which logs a failure without its words: they may name cards.
    visit_each([review_id], lambda key: actions.review_turns(review_id=key, done=done))


@shared_task
def sweep() -> None:
    """Call a worker for each review whose message was lost."""
    for review_id, done in actions.claim_late_reviews():
        review_turns.delay(review_id, done)


def sweep_has_work(by: datetime) -> bool:
    return actions.late_reviews(now=by.timestamp()).exists()
