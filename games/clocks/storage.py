"""Reads and writes the service clock's row, several times a second, and so by plain SQL."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection, transaction

from config.http.database import rows
from games.clocks import unsaved
from games.clocks.models import ServiceClock

_COLUMNS = rows.Columns(ServiceClock, "clock")
_SELECT = f"SELECT {_COLUMNS.sql} FROM games_serviceclock clock WHERE clock.id = 1"


def load() -> ServiceClock:
    # The file first. If a save comes between the two reads, the row has all that the file had.
    latest = unsaved.read()
    found = rows.run(_SELECT)
    return _bring_up(_COLUMNS.read(found[0]), latest) if found else ServiceClock(**_first_row())


@contextmanager
def changing() -> Iterator[ServiceClock]:
    """Lock the row, and keep what the block does to it."""
    with transaction.atomic():
        row = _lock()
        saved = _beats(row)
        _bring_up(row, unsaved.read())
        before = vars(row).copy()
        yield row
        changed = {name for name, value in vars(row).items() if value != before[name]}
        if changed and not (changed <= set(unsaved.FIELDS) and _put_off_saving(row, saved)):
            row.save()


def _lock() -> ServiceClock:
    locking = " FOR UPDATE" if connection.features.has_select_for_update else ""
    if found := rows.run(_SELECT + locking):
        return _COLUMNS.read(found[0])
    return ServiceClock.objects.select_for_update().get_or_create(pk=1, defaults=_first_row())[0]


def _put_off_saving(row: ServiceClock, saved: unsaved.Beats) -> bool:
    """An outage is saved at once. Were it lost, its first seconds would be charged after all."""
    stored = dict(zip(unsaved.FIELDS, saved, strict=True))
    if row.downtime != stored["downtime"] and not row.frozen:
        return False
    may_wait = 0 <= row.api_beat - stored["api_beat"] < settings.UNSAVED_BEAT_SECONDS
    return may_wait and unsaved.write(saved=saved, latest=_beats(row))


def _bring_up(row: ServiceClock, latest: dict[unsaved.Beats, unsaved.Beats]) -> ServiceClock:
    if beats := latest.get(_beats(row)):
        vars(row).update(zip(unsaved.FIELDS, beats, strict=True))
    return row


def _beats(row: ServiceClock) -> unsaved.Beats:
    return tuple(getattr(row, name) for name in unsaved.FIELDS)


def _first_row() -> dict[str, float]:
    return dict.fromkeys(("api_beat", "worker_beat", "sweep_beat"), time.time())
