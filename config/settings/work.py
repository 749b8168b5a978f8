"""Celery: the queues, and the sweeps that find due work in the database."""

import re
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import env

_PREFIX = env.str("MELDHOUSE_QUEUE_PREFIX", default="meldhouse")
if not re.fullmatch(r"[\w-]{1,100}", _PREFIX, re.ASCII):
    raise ImproperlyConfigured("MELDHOUSE_QUEUE_PREFIX may hold letters, digits, - and _.")

# Each kind of work has a queue, so that a slow kind never holds up a quick one.
_KINDS = ("clocks", "bots", "deliveries", "reviews", "experts")
QUEUES = {kind: f"{_PREFIX}.{kind}" for kind in _KINDS}
# A queue that needs no worker of its own, and the queue whose workers take it in turn with theirs.
# Reviews and experts load the same models, so a small server is spared a process and a second copy.
SHARED_QUEUES = {"experts": "reviews"}

# On SQLite, how many seconds of heartbeats may wait in a mapped file for one commit.
UNSAVED_BEAT_SECONDS = 30

CELERY_TASK_DEFAULT_QUEUE = QUEUES["clocks"]
CELERY_TASK_ROUTES = {
    "games.tasks.play_bot_turn": {"queue": QUEUES["bots"]},
    "games.tasks.play_expert_turn": {"queue": QUEUES["experts"]},
    "games.tasks.archive": {"queue": QUEUES["reviews"]},
    "games.reviews.tasks.*": {"queue": QUEUES["reviews"]},
    "games.challenges.tasks.*": {"queue": QUEUES["reviews"]},
    "games.tournaments.tasks.*": {"queue": QUEUES["reviews"]},
    "players.notifications.tasks.*": {"queue": QUEUES["deliveries"]},
}

CELERY_TASK_IGNORE_RESULT = True
# The one retry is what replaces a connection that the broker has dropped.
CELERY_TASK_PUBLISH_RETRY_POLICY = {"max_retries": 1, "interval_start": 0, "interval_step": 0}
CELERY_BROKER_CONNECTION_TIMEOUT = 2
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
CELERY_WORKER_ENABLE_PREFETCH_COUNT_REDUCTION = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "config.scheduler:Scheduler"


def _every(seconds: float, task: str) -> tuple[str, dict[str, Any]]:
    return task, {
        "task": task,
        "schedule": seconds,
        # `config.scheduler.Task` reads the header. RabbitMQ alone drops a stale sweep by itself.
        "options": {"headers": {"every": seconds}, "expiration": max(5, seconds)},
    }


CELERY_BEAT_SCHEDULE = dict(
    [
        _every(1, "games.tasks.sweep"),
        _every(600, "games.tasks.tidy"),
        _every(2, "players.notifications.tasks.sweep"),
        _every(600, "players.notifications.tasks.tidy"),
        _every(2, "games.lobby.tasks.sweep"),
        _every(5, "games.vacations.tasks.sweep"),
        _every(5, "games.tournaments.tasks.sweep"),
        _every(10, "games.challenges.tasks.sweep"),
        _every(10, "games.accounts.tasks.sweep"),
        _every(10, "games.moderation.tasks.sweep"),
        _every(10, "games.reviews.tasks.sweep"),
    ]
)
