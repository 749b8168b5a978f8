"""One listener in each API process wakes the requests that wait there."""

import asyncio
import logging
import sqlite3
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import closing, suppress
from functools import partial
from pkgutil import resolve_name
from typing import Any

from django.db import Error as DatabaseError
from django.db import connection

from config.http.gateway.waiting import Gauge, Watch

logger = logging.getLogger(__name__)

# An announcement can be lost with its process, so everything watched is also read this often.
RECHECK_SECONDS = 5.0
SQLITE_POLL_SECONDS = 0.02
# While nothing happens, the pause grows to this share of the silence, and at most to the longest.
SQLITE_PAUSE_SHARE = 0.005
LONGEST_SQLITE_PAUSE_SECONDS = 0.25
KEYS_IN_A_QUERY = 500
# Where announcements cannot be heard, everything watched is read, at one query in this time.
POOLER_POLL_SECONDS = 0.1

Waiter = asyncio.Future[bool]


class Listener:
    def __init__(self, run_blocking: Callable[[Callable[[], Any]], Awaitable[Any]]) -> None:
        self._run_blocking = run_blocking
        self._waiters: dict[str, dict[Waiter, Watch]] = {}
        self._unchecked: set[str] = set()
        self._has_unchecked = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._stirred_at = time.monotonic()
        self._pause: Waiter | None = None

    def stir(self) -> None:
        """Expect changes. A listener that polls does so now, and at its quickest for a while."""
        if self._pause and self.pause_seconds() > SQLITE_POLL_SECONDS:
            _resolve(self._pause, True)
        self._stirred_at = time.monotonic()

    def pause_seconds(self) -> float:
        pause = (time.monotonic() - self._stirred_at) * SQLITE_PAUSE_SHARE
        return min(max(pause, SQLITE_POLL_SECONDS), LONGEST_SQLITE_PAUSE_SECONDS)

    async def wait(self, watches: Sequence[Watch], seconds: float, until: Waiter) -> bool:
        """Return True once a watch fires; False after `seconds`, or when `until` is done."""
        if not self._tasks:
            self._start()
        loop = asyncio.get_running_loop()
        waiter: Waiter = loop.create_future()
        give_up = partial(_resolve, waiter, False)
        timer = loop.call_later(seconds, give_up)
        until.add_done_callback(give_up)
        for watch in watches:
            topic = watch.topic
            self._waiters.setdefault(topic, {})[waiter] = watch
            self._check_soon([topic])  # it may have moved between the view's query and now
        try:
            return await waiter
        finally:
            timer.cancel()
            until.remove_done_callback(give_up)
            for watch in watches:
                del self._waiters[watch.topic][waiter]
                if not self._waiters[watch.topic]:
                    del self._waiters[watch.topic]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self) -> None:
        hear = self._listen if connection.vendor == "postgresql" else self._poll_sqlite
        self._tasks = [asyncio.create_task(job()) for job in (hear, self._check, self._recheck)]

    def _wake(self, topic: str, position: int) -> None:
        for waiter, watch in self._waiters.get(topic, {}).items():
            if position > watch.seen:
                _resolve(waiter, True)
                self._stirred_at = time.monotonic()

    def _check_soon(self, topics: Iterable[str]) -> None:
        self._unchecked.update(topics)
        self._has_unchecked.set()

    async def _recheck(self) -> None:
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            self._check_soon(self._waiters)

    async def _check(self) -> None:
        while await self._has_unchecked.wait():
            self._has_unchecked.clear()
            topics, self._unchecked = self._unchecked, set()
            keys: dict[Gauge, list[str]] = defaultdict(list)
            for topic in topics & self._waiters.keys():
                watch = next(iter(self._waiters[topic].values()))
                keys[watch.gauge].append(watch.key)
            with suppress(DatabaseError):  # the next recheck tries again
                for gauge, all_keys in keys.items():
                    await self._check_gauge(gauge, all_keys)
            await asyncio.sleep(SQLITE_POLL_SECONDS)  # lets newcomers share a query

    async def _check_gauge(self, gauge: Gauge, keys: list[str]) -> None:
        for start in range(0, len(keys), KEYS_IN_A_QUERY):
            read = partial(gauge.read, keys[start : start + KEYS_IN_A_QUERY])
            for key, position in (await self._run_blocking(read)).items():
                self._wake(f"{gauge.name}:{key}", position)

    async def _listen(self) -> None:
        # By name, so that a server on SQLite does not load PostgreSQL's driver.
        listen = resolve_name("config.http.gateway.announcements:listen")
        await listen(self._wake, once_listening=partial(self._check_soon, self._waiters))
        logger.info("LISTEN does not work through this pooler, so the listener polls.")
        await self._poll_pooler()

    async def _poll_pooler(self) -> None:
        while True:
            self._check_soon(self._waiters)
            queries = 1 + len(self._waiters) // KEYS_IN_A_QUERY
            await asyncio.sleep(queries * POOLER_POLL_SECONDS)

    async def _poll_sqlite(self) -> None:
        """`data_version` changes whenever another connection commits, and costs no read."""
        seen, loop = None, asyncio.get_running_loop()
        with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as link:
            while True:
                self._pause = loop.create_future()
                loop.call_later(self.pause_seconds(), _resolve, self._pause, False)
                await self._pause
                with suppress(sqlite3.OperationalError):
                    version = link.execute("PRAGMA data_version").fetchone()
                    if version != seen:
                        seen = version
                        self._check_soon(self._waiters)


def _resolve(waiter: Waiter, fired: bool, _: object = None) -> None:
    if not waiter.done():
        waiter.set_result(fired)
