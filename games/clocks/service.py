"""Service time: wall time, less all the time in which players could not have moved.

The API and the clock workers each write a heartbeat. Service time is known only up to the older of
the two, and a gap in either is added to one stored total of downtime, so that no deadline has to
be rewritten after an outage.
"""

import logging
import threading
import time
from typing import Literal

from django.db import Error as DatabaseError
from django.db import close_old_connections, transaction

from games.models import ServiceClock

logger = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
OUTAGE_SECONDS = 10.0

_recent: list[tuple[float, ServiceClock]] = []


def read() -> ServiceClock:
    """Return the row as it stood at most a heartbeat or two ago. It seldom costs a query."""
    for read_at, clock in _recent:
        if time.monotonic() - read_at < 2 * BEAT_SECONDS:
            return clock
    return _remember(ServiceClock.objects.filter(pk=1).first() or _new_clock())


def forget() -> None:
    _recent.clear()


def is_stopped(clock: ServiceClock) -> bool:
    return clock.frozen or time.time() - _last_alive(clock) > OUTAGE_SECONDS


def now(clock: ServiceClock) -> float:
    return confirmed(clock) if is_stopped(clock) else time.time() - clock.downtime


def confirmed(clock: ServiceClock) -> float:
    """Return the service time that has surely passed. Only this may time a player out."""
    return _last_alive(clock) - clock.downtime


@transaction.atomic
def beat(role: Literal["api_beat", "worker_beat"], *, at: float | None = None) -> ServiceClock:
    clock = _lock()
    before = _last_alive(clock)
    setattr(clock, role, max(getattr(clock, role), time.time() if at is None else at))
    gap = _last_alive(clock) - before
    if clock.frozen or gap > OUTAGE_SECONDS:
        clock.downtime += gap
    clock.save()
    return _remember(clock)


@transaction.atomic
def set_frozen(frozen: bool) -> None:
    """Stop every clock, or let them run again from where they stood."""
    clock = _lock()
    clock.frozen = frozen
    clock.save()
    _remember(clock)


def start_api_heartbeat() -> None:
    threading.Thread(target=_beat_for_ever, name="heartbeat", daemon=True).start()


def _beat_for_ever() -> None:
    while True:
        try:
            beat("api_beat")
        except DatabaseError as error:
            logger.warning("The heartbeat did not reach the database: %s", type(error).__name__)
        finally:
            close_old_connections()
        time.sleep(BEAT_SECONDS)


def _last_alive(clock: ServiceClock) -> float:
    return min(clock.api_beat, clock.worker_beat)


def _new_clock() -> ServiceClock:
    return ServiceClock(pk=1, api_beat=time.time(), worker_beat=time.time())


def _lock() -> ServiceClock:
    started = {"api_beat": time.time(), "worker_beat": time.time()}
    return ServiceClock.objects.select_for_update().get_or_create(pk=1, defaults=started)[0]


def _remember(clock: ServiceClock) -> ServiceClock:
    _recent[:] = [(time.monotonic(), clock)]
    return clock
