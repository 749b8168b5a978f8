"""Celery beat's scheduler. It keeps nothing on disk, and outlives the broker."""

import logging
from typing import Any

from celery import beat

logger = logging.getLogger(__name__)


class Scheduler(beat.Scheduler):
    # Beat's own producer waits for the broker with a growing pause. Pooled ones fail at once.
    producer = None  # type: ignore[assignment]
    _failing = False

    def apply_entry(self, entry: beat.ScheduleEntry, producer: Any = None) -> None:
        try:
            self.apply_async(entry, advance=False)
        except beat.SchedulingError as error:
            if not self._failing:
                logger.warning("Beat lost the broker: %s", error)
            self._failing = True
        else:
            self._failing = False
