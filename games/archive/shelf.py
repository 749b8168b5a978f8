"""The archived games that this process has opened lately."""

import threading
from collections import OrderedDict

from games.archive.packing import unpack
from games.archive.replaying import Origin, Rebuilt, rebuild

# About 20 MB.
MAX_STEPS = 50_000
# What a game's state and archive are counted as, so that many short games take no more.
STEPS_A_GAME = 50

# By all that went into it, so that an entry can never be out of date.
_opened: OrderedDict[tuple[Origin, bytes], Rebuilt] = OrderedDict()
_reaching = threading.Lock()
# Replays share the GIL anyway. In a queue they leave more of it to others, and none is done twice.
_replaying = threading.Lock()
_queue: list[Origin] = []


def opened(origin: Origin, archive: bytes) -> Rebuilt:
    key = origin, archive
    if found := _find(key):
        return found
    _queue.append(origin)
    try:
        with _replaying:
            return _find(key) or _keep(key, rebuild(origin, unpack(archive)))
    finally:
        _queue.pop()


def waiting() -> int:
    """Return how many threads replay a game, or wait to."""
    return len(_queue)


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


def _keep(key: tuple[Origin, bytes], game: Rebuilt) -> Rebuilt:
    with _reaching:
        _opened[key] = game
        excess = sum(map(_weight, _opened.values())) - MAX_STEPS
        while excess > 0:
            excess -= _weight(_opened.popitem(last=False)[1])
    return game


def _weight(game: Rebuilt) -> int:
    return len(game.steps) + STEPS_A_GAME
