"""The three kinds of process. Each runs until SIGTERM or Ctrl-C, once Django is set up."""

import asyncio
import os
import resource
import signal
import socket
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from importlib import import_module
from pkgutil import resolve_name
from types import FrameType
from typing import Any

import uvicorn
from celery.beat import Service
from celery.exceptions import WorkerShutdown
from celery.worker import state
from django.conf import settings

from config.celery import app
from config.scheduler import Scheduler

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
# Streams and long polls never end by themselves, and their clients resume where they were.
GRACE_SECONDS = 1
# Nobody would notice these wait a moment, so the embedded broker can look for them less often.
PATIENT_QUEUES = {"clocks": 0.1, "deliveries": 0.1, "reviews": 0.25, "experts": 0.1}


class _Server(uvicorn.Server):
    """Hangs up on whoever still waits, where uvicorn would log an error for each."""

    _wake: Callable[[], object] | None = None

    async def main_loop(self) -> None:
        """Wake for a signal, and once a second to set the Date header. uvicorn's own polls."""
        loop, signalled = asyncio.get_running_loop(), asyncio.Event()
        self._wake = partial(loop.call_soon_threadsafe, signalled.set)
        while not await self.on_tick(0):
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await signalled.wait()
        self._wake = None

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        if self._wake:
            self._wake()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        resolve_name("games.clocks.heartbeats:api").stop()
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


class Leaver:
    """Stops a worker that has had no task for this long. It is asked while it holds no message."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._tasks = state.all_total_count[0]
        self._busy_at = time.monotonic()

    def __call__(self) -> None:
        tasks, now = state.all_total_count[0], time.monotonic()
        if state.reserved_requests or tasks != self._tasks:
            self._tasks, self._busy_at = tasks, now
        elif now - self._busy_at >= self._seconds:
            raise WorkerShutdown(0)


def run_api(listener: socket.socket) -> None:
    _allow_many_connections()
    # Or the first move would wait for the views to load, with its clock running.
    import_module(settings.ROOT_URLCONF)
    config = uvicorn.Config(
        "config.asgi:application",
        lifespan="on",
        http="config.http.gateway.protocol:BoundedProtocol",
        ws="none",
        # config.http.api.rates decides whose X-Forwarded-For to believe.
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        # Longer than a proxy keeps an idle connection, or it would reuse one that is closing.
        timeout_keep_alive=130,
        timeout_graceful_shutdown=5 * GRACE_SECONDS,
    )
    for number in STOP_SIGNALS:
        # uvicorn raises the signal again once it has stopped.
        signal.signal(number, _exit)
    _Server(config).run([listener])


def run_api_with_timers(listener: socket.socket) -> None:
    """Also keep time and run beat, so that no other process is needed while nothing is due."""
    _start_timekeeper()
    resolve_name("config.lookout:start")()
    run_api(listener)


def queues_taken(named: Collection[str]) -> list[str]:
    shared = [kind for kind, host in settings.SHARED_QUEUES.items() if host in named]
    return list(dict.fromkeys([*named, *shared]))


def run_worker(named: Collection[str], *, leave_after: float | None = None) -> None:
    """With `leave_after`, it ends after so many idle seconds, and leaves the time to others."""
    kinds = queues_taken(named)
    for number in STOP_SIGNALS:
        signal.signal(number, _finish_task_then_stop)
    options = app.conf.broker_transport_options
    if "polling_interval" in options:
        quickest = options["polling_interval"]
        options["polling_interval"] = min(PATIENT_QUEUES.get(kind, quickest) for kind in kinds)
    if leave_after is not None:
        options["when_empty"] = Leaver(leave_after)
    # Deliveries wait on other people's servers, and a slow sweep must not hold up the other
    # sweeps. All else computes, which threads would not speed.
    waits = "deliveries" in kinds or "clocks" in kinds
    worker: Any = app.WorkController(
        hostname=f"{'+'.join(kinds)}.{os.getpid()}@{socket.gethostname()}",
        queues=[settings.QUEUES[kind] for kind in kinds],
        pool_cls="threads" if waits else "solo",
        concurrency=settings.API_THREADS if waits else 1,
        prefetch_multiplier=32 if waits else 1,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    if worker.use_eventloop:
        # The loop sends its threads' acknowledgements, and notices a stop, only when it wakes.
        worker.timer.call_repeatedly(0.25, lambda: None)
    if "clocks" in kinds and leave_after is None:
        _start_timekeeper()
    worker.start()


def run_beat() -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, _exit)
    app.loader.import_default_modules()
    Service(app, scheduler_cls=Scheduler).start()


def _start_timekeeper() -> None:
    # By name, since models cannot be imported before Django is set up.
    resolve_name("games.actions.timeouts:start_timekeeper")()


def _allow_many_connections() -> None:
    """Many systems start a process with room for 1,024 sockets, or only 256."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = settings.MAX_WAITING + 4096
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _exit(number: int, frame: object) -> None:
    raise SystemExit(0)


def _finish_task_then_stop(number: int, frame: object) -> None:
    state.should_stop = 0  # type: ignore[assignment]
