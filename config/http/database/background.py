"""Best-effort work after a commit, which must never slow or fail the request."""

import logging
import math
import os
import threading
import time
from collections.abc import Callable, Iterable
from queue import Empty, SimpleQueue
from typing import Any, Generic, TypeVar

from celery import current_app
from django.conf import settings
from django.db import close_old_connections, transaction

from config.http.database.failures import describe

logger = logging.getLogger(__name__)

T = TypeVar("T")

CAPACITY = 2000
BATCH = 100
# After a lull, so many batches may follow each other with no spacing.
BURST = 4
REST_AFTER_FAILURE = 1.0


class _Pace:
    """Keeps rounds `spacing` seconds apart, but for the first few after a lull."""

    def __init__(self, spacing: float) -> None:
        self.clock = time
        self._spacing = spacing
        self._next_at = -math.inf

    def wait(self) -> None:
        now = self.clock.monotonic()
        self._next_at = max(self._next_at, now - BURST * self._spacing) + self._spacing
        if self._next_at > now:
            self.clock.sleep(self._next_at - now)


class Courier(Generic[T]):
    """Hands items to `deliver` in batches, on a thread of its own, and drops what it cannot.

    While items keep coming, it lets them gather for `spacing` seconds, so that many share a batch.
    """

    def __init__(self, name: str, deliver: Callable[[list[T]], None], spacing: float = 0) -> None:
        self._name = name
        self._deliver = deliver
        self._pace = _Pace(spacing)
        self._reset()
        os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._queue: SimpleQueue[T] = SimpleQueue()
        self._started = threading.Lock()

    def send_after_commit(self, *items: T) -> None:
        transaction.on_commit(lambda: self.send(items))

    def send(self, items: Iterable[T]) -> None:
        if self._started.acquire(blocking=False):
            threading.Thread(target=self._run, name=self._name, daemon=True).start()
        if self._queue.qsize() >= CAPACITY:
            logger.debug("The %s queue is full; a sweep will find the work.", self._name)
            return
        for item in items:
            self._queue.put(item)

    def _run(self) -> None:
        while True:
            batch = self._next_batch()
            try:
                self._deliver_and_release(batch)
            except Exception as error:
                logger.warning("%s may have been dropped: %s", self._name, describe(error))
                time.sleep(REST_AFTER_FAILURE)
            if len(batch) < BATCH:
                self._pace.wait()

    def _deliver_and_release(self, batch: list[T]) -> None:
        try:
            self._deliver(batch)
        finally:
            close_old_connections()

    def _next_batch(self) -> list[T]:
        batch = [self._queue.get()]
        try:
            while len(batch) < BATCH:
                batch.append(self._queue.get_nowait())
        except Empty:
            pass
        return batch


def _publish(tasks: list[tuple[str, tuple[Any, ...], str | None]]) -> None:
    for name, arguments, queue in tasks:
        options: dict[str, Any] = {"queue": settings.QUEUES[queue]} if queue else {}
        current_app.send_task(name, arguments, ignore_result=True, **options)


_tasks = Courier("task messages", _publish)


def hurry(task: str, *arguments: object, queue: str | None = None) -> None:
    """Once this transaction commits, send the named task to its usual queue, or to `queue`.

    The message may be lost, so a sweep must be able to find the same work in the database.
    """
    _tasks.send_after_commit((task, arguments, queue))
