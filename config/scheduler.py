"""The pace of the sweeps. It is kept by each process's own timer, and never by the wall clock."""

import logging
import threading
import time
from functools import cached_property
from typing import TYPE_CHECKING, Any

import celery
from celery import beat

from config.http.database.failures import describe

logger = logging.getLogger(__name__)

if TYPE_CHECKING:
    _Task = celery.Task[Any, Any]
else:
    _Task = celery.Task


class Pace:
    """Says yes at once, and then whenever `seconds` have gone by since it last did."""

    def __init__(self) -> None:
        self._last: float | None = None

    def allows(self, seconds: float) -> bool:
        now = time.monotonic()
        if self._last is not None and 0 <= now - self._last < seconds:
            return False
        self._last = now
        return True


class Scheduler(beat.Scheduler):
    """Celery beat's scheduler. It keeps nothing on disk, and outlives the broker."""

    TICK_SECONDS = 0.1

    # Beat's own producer waits for the broker with a growing pause. Pooled ones fail at once.
    producer = None  # type: ignore[assignment]
    _failing = False

    @cached_property
    def _paces(self) -> dict[str, Pace]:
        return {name: Pace() for name in self.app.conf.beat_schedule}

    def tick(self, *arguments: Any, **options: Any) -> float:
        entries = self.app.conf.beat_schedule
        for name, pace in self._paces.items():
            if pace.allows(entries[name]["schedule"]):
                self.apply_entry(self.schedule[name])
        return self.TICK_SECONDS

    def apply_entry(self, entry: beat.ScheduleEntry, producer: Any = None) -> None:
        try:
            self.apply_async(entry, advance=False)
        except beat.SchedulingError as error:
            if not self._failing:
                logger.warning("Beat lost the broker: %s", describe(error.__context__ or error))
            self._failing = True
        else:
            self._failing = False


class Task(_Task):
    """Drops a message from beat while the same sweep runs, or if it has only just run.

    So a slow sweep takes one thread at most, and a backlog is gone at once. Celery's own `expires`
    would compare the sender's wall clock with the worker's.
    """

    def __init__(self) -> None:
        self._running = threading.Lock()
        self._pace = Pace()

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        every = self.request.get("every")
        if every is None:
            return super().__call__(*arguments, **options)
        if self._running.acquire(blocking=False):
            try:
                if self._pace.allows(every / 2):
                    self.run(*arguments, **options)
            finally:
                self._running.release()
        return None
