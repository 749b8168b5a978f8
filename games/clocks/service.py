"""Service time: the seconds in which players could have moved.

The API's heartbeat keeps a count of the seconds in which it answered, and the clock workers confirm
it. What they confirm after a long silence, or while clocks are frozen, goes to one total of
downtime, so that no deadline is ever rewritten.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from msgspec import Struct

from games.clocks import storage
from games.clocks.models import ServiceClock

BEAT_SECONDS = 1.0
OUTAGE_SECONDS = 10.0
KEPT_SECONDS = 2 * BEAT_SECONDS
# Past this, a heartbeat is overdue, and the time since the last one may never be counted.
LONGEST_GUESS_SECONDS = BEAT_SECONDS + KEPT_SECONDS
# How far the stored offset may be from the wall clock before a heartbeat corrects it.
WALL_TOLERANCE_SECONDS = 0.1


class Reading(Struct, frozen=True):
    """The row, with when it was read and when its count was new, by this process's own timer."""

    row: ServiceClock
    read_at: float
    counted_at: float

    @property
    def frozen(self) -> bool:
        return self.row.frozen

    @property
    def downtime(self) -> float:
        """How far service time is behind the wall clock."""
        return self.row.wall_offset + self.row.downtime

    @property
    def api_silence(self) -> float:
        return max(0, time.monotonic() - self.counted_at)

    @property
    def count(self) -> float:
        """The count as it will turn out to stand now, if the next heartbeat comes."""
        return self.row.api_beat + min(self.api_silence, LONGEST_GUESS_SECONDS)

    @property
    def sweep_silence(self) -> float:
        return self.count - self.row.sweep_beat


_latest: list[Reading] = []


def read() -> Reading:
    """Return the clock as it stood at most a heartbeat or two ago. It seldom costs a query."""
    for clock in _latest:
        if 0 <= time.monotonic() - clock.read_at < KEPT_SECONDS:
            return clock
    return _remember(storage.load())


@contextmanager
def changing() -> Iterator[ServiceClock]:
    """Lock the row, and save what the block does to it."""
    with storage.changing() as row:
        yield row
    _remember(row)


def set_frozen(frozen: bool) -> None:
    """Stop every clock, or let them run again from where they stood."""
    with changing() as row:
        row.frozen = frozen


def forget() -> None:
    _latest.clear()


def is_stopped(clock: Reading) -> bool:
    return _is_downtime(clock) or is_api_down(clock)


def is_api_down(clock: Reading) -> bool:
    return clock.row.jammed or clock.api_silence > OUTAGE_SECONDS


def now(clock: Reading) -> float:
    return confirmed(clock) if _is_downtime(clock) else clock.count - clock.row.downtime


def confirmed(clock: Reading) -> float:
    """Return the service time that has surely passed. Only this may time a player out."""
    return clock.row.worker_beat - clock.row.downtime


def wall_time(clock: Reading, moment: float) -> float:
    """Return when a moment of service time will come, by the wall clock. It is only for showing."""
    own = time.time() - now(clock)
    # The stored offset gives the same answer every time, and in every process.
    return moment + (clock.downtime if abs(clock.downtime - own) < KEPT_SECONDS else own)


def believed_now() -> datetime:
    """Return the date and time, less any jump ahead that may yet be taken back.

    Use it for what the calendar ends for good, such as a vacation.
    """
    clock = read()
    believed = clock.count + clock.row.wall_offset - clock.row.doubted
    return datetime.fromtimestamp(min(time.time(), believed), UTC)


def _remember(row: ServiceClock) -> Reading:
    read_at = time.monotonic()
    same_count = (each.counted_at for each in _latest if each.row.api_beat == row.api_beat)
    clock = Reading(row, read_at, min(read_at, next(same_count, read_at - _likely_age(row))))
    _latest[:] = [clock]
    return clock


def _is_downtime(clock: Reading) -> bool:
    return clock.frozen or clock.row.api_beat - clock.row.worker_beat > OUTAGE_SECONDS


def _likely_age(row: ServiceClock) -> float:
    """Ask the wall clock how old a count is, but take from it only an answer that could be true."""
    age = time.time() - row.wall_offset - row.api_beat
    return max(0, age) if -WALL_TOLERANCE_SECONDS <= age <= BEAT_SECONDS else BEAT_SECONDS
