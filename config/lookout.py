"""Beat for the embedded default: it sends a sweep only if the database holds work for it."""

import logging
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from importlib import import_module
from typing import Any

from celery import beat
from django.db import connection
from django.utils import timezone

from config.celery import app
from config.http.database import rows
from config.http.database.failures import describe
from config.scheduler import Scheduler
from games.clocks import heartbeats

logger = logging.getLogger(__name__)

# A look covers this much of the future, so it is not repeated unless the database changes.
LOOK_AHEAD_SECONDS = 30
# The sweep whose arrival `/readyz` and `sweep_age_seconds` report.
WATCHED_SWEEP = "games.tasks.sweep"

HasWork = Callable[[datetime], bool]


class Lookout(Scheduler):
    """Asks the `sweep_has_work` beside each `sweep`. Any other task is always sent."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # For each sweep that had no work: the database's version then, and when that was.
        self._idle: dict[str, tuple[object, float]] = {}
        self._busy_on_clocks_queue: set[str] = set()

    def apply_entry(self, entry: beat.ScheduleEntry, producer: Any = None) -> None:
        task = str(entry.task)
        if self._has_work(task) or (task == WATCHED_SWEEP and self._busy_on_clocks_queue):
            super().apply_entry(entry)
        elif task == WATCHED_SWEEP:
            heartbeats.confirm(swept=True)  # no clock worker is needed, so none is missed

    def _has_work(self, task: str) -> bool:
        if (has_work := look_for(task)) is None:
            return True
        try:
            found = self._look(task, has_work)
        except Exception as error:
            logger.warning("The look for the work of %s failed: %s", task, describe(error))
            found = True
        if found and _is_for_clocks_queue(task):
            self._busy_on_clocks_queue.add(task)
        else:
            self._busy_on_clocks_queue.discard(task)
        return found

    def _look(self, task: str, has_work: HasWork) -> bool:
        version, now = _data_version(), time.monotonic()
        seen, seen_at = self._idle.get(task, (None, now))
        if seen == version and 0 <= now - seen_at < LOOK_AHEAD_SECONDS:
            return False
        if has_work(timezone.now() + timedelta(seconds=LOOK_AHEAD_SECONDS)):
            return True
        self._idle[task] = version, now
        return False


def start() -> None:
    """Run beat on a thread of this process. Every schedule is a whole number of seconds."""
    app.loader.import_default_modules()
    heartbeats.repeat("scheduler", 1, Lookout(app).tick)


def look_for(task: str) -> HasWork | None:
    """Return the function that says whether this task has work, now or by a given time."""
    function = app.tasks[task].run
    return getattr(import_module(function.__module__), f"{function.__name__}_has_work", None)


def _is_for_clocks_queue(task: str) -> bool:
    router: Any = app.amqp.router
    return bool(router.route({}, task)["queue"].name == app.conf.task_default_queue)


def _data_version() -> object:
    """SQLite's count of what other connections have committed. Each connection has its own."""
    (version,) = rows.run("SELECT data_version FROM pragma_data_version")
    return connection.connection, version
