"""`meldhouse serve`: a whole server from one command."""

import gc
import os
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext
from functools import partial
from http.client import HTTPConnection, HTTPException
from importlib import import_module
from pathlib import Path

from django.conf import settings
from django.db import connection

from config.celery import app
from config.cli import roles, startup
from config.cli.supervisor import START_METHOD, Job, Supervisor, run_apart
from config.folder_broker import message_names

EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# How long an embedded worker waits for another task. Those that a player waits for stay longest.
IDLE_SECONDS = {"clocks": 15, "deliveries": 15, "bots": 30, "reviews": 30}
# DRF loads these if they are installed, for features that Meldhouse does not use.
UNUSED_BY_DRF = ("django.contrib.postgres", "requests", "pygments")

WELCOME = """\
Meldhouse is ready at {url}

  curl -X POST {url}/api/v1/guests

Play in a browser at {url}/, or read {url}/api/docs. Ctrl-C stops the server."""


def main(argv: Sequence[str]) -> int:
    parser = startup.command_parser("serve", "Run the API, the workers and the scheduler.")
    startup.add_address(parser)
    arguments = startup.parse(parser, argv)
    with startup.listen(arguments.host, arguments.port) as listener:
        bound, port = listener.getsockname()[:2]
        address = EVERY_ADDRESS.get(bound, bound)
        host = _in_url(address if bound in EVERY_ADDRESS else arguments.host)
        _allow_host(host)
        folder = getattr(settings, "DATA_DIR", None)
        with startup.sole_use_of(folder) if folder else nullcontext():
            _prepare()
            with _supervisor(listener) as supervisor:
                while not supervisor.stopping:
                    supervisor.tend(0.05)
                    if _is_ready(address, port):
                        print(WELCOME.format(url=f"http://{host}:{port}"), flush=True)
                        break
                while not supervisor.stopping:
                    supervisor.tend(0.2)
    return 0


def _in_url(host: str) -> str:
    return f"[{host.strip('[]')}]" if ":" in host else host


def _allow_host(host: str) -> None:
    """The address that is printed has to work. Production settings must name theirs."""
    if os.environ["DJANGO_SETTINGS_MODULE"] == "config.settings.local":
        allowed = os.environ.get("MELDHOUSE_ALLOWED_HOSTS", "")
        os.environ["MELDHOUSE_ALLOWED_HOSTS"] = f"{allowed},{host}"


def _prepare() -> None:
    # Imports and migrations make so many objects that collecting as usual takes a fifth longer.
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    _import_without("rest_framework.compat", UNUSED_BY_DRF)
    startup.set_up_django()
    startup.require_broker()
    run_apart("migration", _migrate)
    # What is loaded now, the children share.
    import_module(settings.ROOT_URLCONF)
    app.loader.import_default_modules()
    app.finalize()
    gc.collect()
    gc.freeze()
    gc.set_threshold(*usual)


def _migrate() -> None:
    startup.migrate()
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]


def _import_without(module: str, optional: Sequence[str]) -> None:
    hidden = [name for name in optional if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None makes an import fail
    try:
        import_module(module)
    finally:
        for name in hidden:
            del sys.modules[name]


def _supervisor(listener: socket.socket) -> Supervisor:
    kinds = [kind for kind in settings.QUEUES if kind not in settings.SHARED_QUEUES]
    queues = app.conf.broker_transport_options.get("folder")
    jobs: dict[str, Job]
    # Without a fork, a worker takes seconds to start.
    if not (queues and connection.vendor == "sqlite" and START_METHOD == "fork"):
        jobs = {kind: partial(roles.run_worker, [kind]) for kind in kinds}
        jobs |= {"api": partial(roles.run_api, listener), "beat": roles.run_beat}
        return Supervisor(jobs, on_demand={})
    jobs = {
        kind: partial(roles.run_worker, [kind], leave_after=IDLE_SECONDS[kind]) for kind in kinds
    }
    jobs["api"] = partial(roles.run_api_with_timers, listener)
    return Supervisor(jobs, {kind: _has_messages(Path(queues), kind) for kind in kinds})


def _has_messages(queues: Path, kind: str) -> Callable[[], bool]:
    folders = [queues / settings.QUEUES[each] for each in roles.queues_taken([kind])]
    return lambda: any(map(message_names, folders))


def _is_ready(address: str, port: int) -> bool:
    try:
        with closing(HTTPConnection(address, port, timeout=1)) as link:
            link.request("GET", "/readyz")
            return link.getresponse().status == 200
    except (OSError, HTTPException):
        return False
