"""The archived games that this process has opened lately."""

import threading
from collections import OrderedDict

from games.archive.packing import unpack
from games.archive.replaying import Origin, Rebuilt, rebuild

# About 20 MB.
MAX_STEPS = 50_000

# By all that went into it, so that an entry can never be out of date.
_opened: OrderedDict[tuple[Origin, bytes], Rebuilt] = OrderedDict()
_reaching = threading.Lock()
# Replays share the GIL anyway. In a queue they leave more of it to others, and none is done twice.
_replaying = threading.Lock()


def opened(origin: Origin, archive: bytes) -> Rebuilt:
    key = origin, archive
    if found := _find(key):
        return found
    with _replaying:
        found = _find(key) or rebuild(origin, unpack(archive))
        with _reaching:
            _opened[key] = found
            excess = sum(len(each.steps) for each in _opened.values()) - MAX_STEPS
            while excess > 0:
                excess -= len(_opened.popitem(last=False)[1].steps)
    return found


def is_open(origin: Origin, archive: bytes) -> bool:
    return _find((origin, archive)) is not None


def clear() -> None:
    with _reaching:
        _opened.clear()


def _find(key: tuple[Origin, bytes]) -> Rebuilt | None:
    with _reaching:
        if found := _opened.get(key):
            _opened.move_to_end(key)
        return found
