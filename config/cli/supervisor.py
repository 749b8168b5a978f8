"""Keeps a set of child processes running, and takes them along when it goes."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Mapping
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from django.core.exceptions import ImproperlyConfigured

from config.cli.failure import Failure
from config.cli.roles import STOP_SIGNALS
from config.cli.startup import set_up_django

logger = logging.getLogger(__name__)

Job = Callable[[], None]

# A fork shares the imports, which are most of the start-up time and the memory. On macOS the
# system's libraries do not survive one.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
SECONDS_BETWEEN_STARTS = 1.0
SECONDS_TO_STOP = 3.0


class Supervisor:
    """The process that runs it must hold no thread and no database connection.

    A job in `on_demand` is started only when its function says so, and may end by itself.
    """

    def __init__(
        self, jobs: Mapping[str, Job], on_demand: Mapping[str, Callable[[], object]]
    ) -> None:
        self._jobs = jobs
        self._on_demand = on_demand
        self._children: dict[str, BaseProcess] = {}
        self._started: dict[str, float] = {}
        self.stopping = False

    def __enter__(self) -> "Supervisor":
        for number in (*STOP_SIGNALS, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, self._ask_to_stop)
        return self

    def __exit__(self, *error: object) -> None:
        for child in self._children.values():
            child.terminate()
        deadline = time.monotonic() + SECONDS_TO_STOP
        for child in self._children.values():
            child.join(max(0, deadline - time.monotonic()))
            child.kill()
            child.join()

    def tend(self, seconds: float) -> None:
        """Start whatever should be running, wait this long, and see which children have ended."""
        for name in self._jobs.keys() - self._children.keys():
            may_start = name not in self._started or self._age(name) > SECONDS_BETWEEN_STARTS
            if may_start and (name not in self._on_demand or self._on_demand[name]()):
                self._start(name)
        time.sleep(seconds)
        for name, child in list(self._children.items()):
            if not self.stopping and not child.is_alive():
                if child.exitcode or name not in self._on_demand:
                    logger.warning(
                        "The %s process ended (%s); restarting it.", name, child.exitcode
                    )
                self._children.pop(name).close()

    def _age(self, name: str) -> float:
        return time.monotonic() - self._started[name]

    def _start(self, name: str) -> None:
        self._started[name] = time.monotonic()
        try:
            self._children[name] = _start_child(name, self._jobs[name])
        except OSError as error:  # such as a want of memory, which must not stop the others
            logger.warning("The %s process cannot start: %s.", name, error.strerror)

    def _ask_to_stop(self, number: int, frame: object) -> None:
        self.stopping = True


def run_apart(name: str, job: Job) -> None:
    """Run a job to its end in a child, so that the memory that it took is given back."""
    hearing, telling = multiprocessing.Pipe(duplex=False)
    with hearing, telling:
        child = _start_child(name, partial(_tell_failure, job, telling))
        try:
            child.join()
        finally:
            child.kill()
        if hearing.poll():
            raise Failure(hearing.recv())
    if child.exitcode:
        raise Failure(f"The {name} ended early ({child.exitcode}).")


def _tell_failure(job: Job, telling: Connection) -> None:
    try:
        job()
    except (Failure, ImproperlyConfigured) as failure:
        telling.send(str(failure))


def _start_child(name: str, job: Job) -> BaseProcess:
    context = multiprocessing.get_context(START_METHOD)
    child: BaseProcess = context.Process(target=_run, args=[job], name=name)  # type: ignore[attr-defined]
    child.start()
    return child


def _run(job: Job) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=_die_with_supervisor, daemon=True).start()
    if START_METHOD == "spawn":
        set_up_django()
    job()


def _die_with_supervisor() -> None:
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os._exit(1)
