"""Works off what is old in short transactions, for a moment at a time.

A chore is a function that does so, and returns whether it has left any work.
"""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from django.contrib.sessions.models import Session
from django.db import InterfaceError, OperationalError, connection
from django.db.models import QuerySet
from django.utils import timezone

from config.http.database.background import hurry
from config.http.database.failures import describe
from config.http.database.leases import Leaseholder
from config.http.models import Lease

logger = logging.getLogger(__name__)

DELETED_AT_ONCE = 500
CHORE_SECONDS = 1.0
DEAD_LEASE_SECONDS = 86_400
# A backlog is counted this far, so that asking for it is cheap however large it is.
MOST_COUNTED = 10_000


class Backlog(NamedTuple):
    """How many things are due, up to `MOST_COUNTED`, and for how long the oldest has been."""

    things: int
    seconds: float


def backlog(rows: QuerySet[Any], field: str, *, before: datetime) -> Backlog:
    """Measure the rows whose `field`, which must have an index, is earlier than `before`."""
    due = rows.filter(**{f"{field}__lt": before}).order_by(field).values_list(field, flat=True)
    oldest = due.first()
    if oldest is None:
        return Backlog(0, 0.0)
    return Backlog(due[:MOST_COUNTED].count(), (before - oldest).total_seconds())


def turns() -> Iterator[None]:
    """Yield at once, and again until the chore's time is up.

    Those who wait for SQLite's one write lock form no queue: they try again now and then. So there
    each turn is followed by a rest as long as itself.
    """
    end = time.monotonic() + CHORE_SECONDS
    while True:
        began = time.monotonic()
        yield
        if connection.vendor == "sqlite":
            time.sleep(min(time.monotonic() - began, CHORE_SECONDS))
        if time.monotonic() >= end:
            return


def delete_some(rows: QuerySet[Any], *, by: str) -> bool:
    """Delete rows in the order of the indexed field `by`, and return whether any may be left.

    Each batch starts where the last ended, and so does not step over what that left behind.
    """
    rest = rows
    for _ in turns():
        found = list(rest.order_by(by).values_list("pk", by)[:DELETED_AT_ONCE])
        if found:
            # Of `rows` again, since one may have been renewed meanwhile.
            rows.filter(pk__in=[key for key, _ in found]).delete()
        if len(found) < DELETED_AT_ONCE:
            return False
        rest = rows.filter(**{f"{by}__gte": found[-1][1]})
    return True


def forget_dead_leases() -> bool:
    """A holder that crashes leaves its row, which only the next to want that lease would reuse."""
    return delete_some(Lease.objects.filter(renewed__lt=time.time() - DEAD_LEASE_SECONDS), by="key")


def forget_ended_sessions() -> bool:
    """Django's `clearsessions` would delete them all in one statement."""
    return delete_some(Session.objects.filter(expire_date__lt=timezone.now()), by="expire_date")


def do_chores(chores: Iterable[Callable[[], bool]], *, task: str, holder: str | None) -> None:
    """Do each chore once. While any has work left, send `task` again, with a `holder` to pass in.

    The lease lets one such chain of messages run, however often beat begins another.
    """
    left = [_do(chore) for chore in chores]
    lease = Leaseholder(task, holder)
    if any(left):
        if lease.hold():
            hurry(task, lease.name)
    elif holder:
        lease.release()


def _do(chore: Callable[[], bool]) -> bool:
    """One that fails must not hold up the others."""
    try:
        return chore()
    except (InterfaceError, OperationalError):
        raise
    except Exception as error:
        logger.error("%r failed: %s", chore, describe(error))
        return False
