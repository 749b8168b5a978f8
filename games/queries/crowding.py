"""Whoever waits for the replay of an archived game holds a thread, so only some may wait."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.conf import settings

from config.http.api.problems import Problem
from engine.words import phrase
from games.archive import shelf
from games.models import DamagedGame, Game

_at_the_door = threading.Lock()
_opening_many: list[None] = []


class Crowded(Problem):
    def __init__(self) -> None:
        words = phrase("game.archive_is_busy")
        super().__init__(429, "rate_limited", words, headers={"Retry-After": "1"})


def check_room_to_open(game: Game) -> None:
    if game.archive is not None and _half_are_waiting() and not game.is_rebuilt:
        raise Crowded


@contextmanager
def room_to_open_all(games: Iterable[Game]) -> Iterator[None]:
    """Hold one place for all of these replays, so that no work is begun and then refused.

    Such readers get a quarter of the threads, which leaves room for those who open one game.
    """
    if not any(map(_takes_a_replay, games)):
        yield
        return
    with _at_the_door:
        if _half_are_waiting() or len(_opening_many) >= max(1, settings.API_THREADS // 4):
            raise Crowded
        _opening_many.append(None)
    try:
        yield
    finally:
        _opening_many.pop()


def _half_are_waiting() -> bool:
    return shelf.waiting() >= max(2, settings.API_THREADS // 2)


def _takes_a_replay(game: Game) -> bool:
    try:
        return not game.is_rebuilt
    except DamagedGame:
        return False
