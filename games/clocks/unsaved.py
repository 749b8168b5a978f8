"""The heartbeats that SQLite has not been given yet, kept in a small mapped file beside it.

Each commit writes whole pages and waits for the disk, and heartbeats come every second for ever.
The system writes a mapped page only now and then, yet every process sees it at once, and it
outlives them all. A power cut can lose it. That only puts the count back, which gives players time.
"""

import fcntl
import mmap
import os
import struct
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection

FIELDS = ("api_beat", "worker_beat", "sweep_beat", "downtime")
# Those fields as they are in the database, and then as they are now.
_LAYOUT = struct.Struct(f"={2 * len(FIELDS)}d")

Beats = tuple[float, ...]


def file() -> Path | None:
    """Only on SQLite are all the processes sure to be on one machine."""
    is_used = connection.vendor == "sqlite" and settings.UNSAVED_BEAT_SECONDS
    return Path(f"{connection.settings_dict['NAME']}-beats") if is_used else None


def read() -> dict[Beats, Beats]:
    """Return the latest beats, under the saved ones that they continue. They fit no others."""
    if (path := file()) is None:
        return {}
    with _page.locked(path, create=False) as page:
        if page is None:
            return {}
        values = _LAYOUT.unpack_from(page)
    return {values[: len(FIELDS)]: values[len(FIELDS) :]}


def write(*, saved: Sequence[float], latest: Sequence[float]) -> bool:
    """Return False if there is no such file and none can be made, as on a full disk."""
    if (path := file()) is None:
        return False
    try:
        with _page.locked(path, create=True) as page:
            assert page is not None
            _LAYOUT.pack_into(page, 0, *saved, *latest)
    except OSError:
        return False
    return True


class _Page:
    """This process's map of the file. It follows the name, should the file be deleted."""

    def __init__(self) -> None:
        self._threads = threading.Lock()
        self._descriptor = -1
        self._map: mmap.mmap | None = None

    @contextmanager
    def locked(self, file: Path, *, create: bool) -> Iterator[mmap.mmap | None]:
        with self._threads:
            if not self._is_mapped(file) and not self._open(file, create=create):
                yield None
                return
            fcntl.lockf(self._descriptor, fcntl.LOCK_EX)
            try:
                yield self._map
            finally:
                fcntl.lockf(self._descriptor, fcntl.LOCK_UN)

    def _is_mapped(self, file: Path) -> bool:
        if self._map is None or not _is_whole(file):
            return False
        return os.path.samestat(file.stat(), os.fstat(self._descriptor))

    def _open(self, file: Path, *, create: bool) -> bool:
        if self._map is not None:
            self._map.close()
            os.close(self._descriptor)
            self._map = None
        if not _is_whole(file):
            if not create:
                return False
            # Real bytes, since a full disk kills a process that writes to a hole through a map.
            file.write_bytes(bytes(_LAYOUT.size))
        descriptor = os.open(file, os.O_RDWR)
        try:
            self._map, self._descriptor = mmap.mmap(descriptor, _LAYOUT.size), descriptor
        except OSError:
            os.close(descriptor)
            raise
        return True


def _is_whole(file: Path) -> bool:
    try:
        return file.stat().st_size >= _LAYOUT.size
    except FileNotFoundError:
        return False


_page = _Page()
