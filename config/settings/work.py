"""Celery: three queues, and the sweeps that find due work in the database."""

from typing import Any

CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

CELERY_TASK_DEFAULT_QUEUE = "clocks"
CELERY_TASK_ROUTES = {
    "games.tasks.play_bot_turn": {"queue": "bots"},
    "games.reviews.tasks.*": {"queue": "bots"},
    "players.notifications.tasks.*": {"queue": "deliveries"},
}


def _every(seconds: float, task: str) -> tuple[str, dict[str, Any]]:
    # A sweep that waited out a backlog has been overtaken by the next one.
    return task, {"task": task, "schedule": seconds, "options": {"expires": max(5, seconds)}}


CELERY_BEAT_SCHEDULE = dict(
    [
        _every(1, "games.tasks.sweep"),
        _every(600, "games.tasks.tidy"),
        _every(2, "players.notifications.tasks.sweep"),
        _every(2, "games.lobby.tasks.sweep"),
        _every(5, "games.vacations.tasks.sweep"),
        _every(10, "games.moderation.tasks.sweep"),
        _every(10, "games.reviews.tasks.sweep"),
    ]
)
