"""One worker's round of the outbox."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from datetime import datetime
from pkgutil import resolve_name

from django.utils import timezone

from players.notifications import outbox
from players.notifications.models import Delivery
from players.notifications.sending.parcel import Outcome

AT_ONCE = 50
ROUND_SECONDS = 10
LOOK_AGAIN_SECONDS = 0.5
# Calls that end this close together are settled, and replaced, by the same queries.
GATHER_SECONDS = 0.1


def deliver_due(clock: Callable[[], datetime] = timezone.now) -> None:
    """Send what is due. While a call is slow, go on taking up new work for `ROUND_SECONDS`."""
    ends = time.monotonic() + ROUND_SECONDS
    calls: dict[Future[Outcome], Delivery] = {}
    while True:
        found = time.monotonic() < ends and _take_up(calls, clock)
        if not (calls or found):
            return
        done = (
            wait(calls, GATHER_SECONDS).done
            or wait(calls, LOOK_AGAIN_SECONDS, FIRST_COMPLETED).done
        )
        outbox.settle([(calls.pop(call), call.result()) for call in done], now=clock())


def _take_up(calls: dict[Future[Outcome], Delivery], clock: Callable[[], datetime]) -> bool:
    """Start as many calls as there is room for, and say whether there was any work."""
    addressed = outbox.address_notices()
    now = clock()
    leased = outbox.lease_due(now=now, most=AT_ONCE - len(calls))
    for delivery, parcel, receiver in outbox.clear_for_sending(leased, now=now):
        # By name, so that only a process that sends holds the libraries for it.
        start_sending = resolve_name("players.notifications.sending.dispatch:start_sending")
        calls[start_sending(parcel, receiver)] = delivery
    return bool(addressed or leased)
