"""What the commands that need a server's settings do first."""

import fcntl
import os
import socket
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from errno import EADDRINUSE
from pathlib import Path

import django
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import Error as DatabaseError
from django.db import connection

from config.cli.failure import Failure
from config.reachability import broker_trouble


def command_parser(command: str, description: str) -> ArgumentParser:
    parser = ArgumentParser(prog=f"meldhouse {command}", description=description)
    parser.add_argument("--data", metavar="DIR", help="the data folder (default: ./meldhouse-data)")
    return parser


def add_address(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="where to listen (default: 127.0.0.1)")
    parser.add_argument(
        "--port", type=port_number, default=8000, help="default: 8000; 0 takes any free port"
    )


def port_number(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > 65535:
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def parse(parser: ArgumentParser, argv: Sequence[str]) -> Namespace:
    """Parse the arguments, and hand the data folder to the settings."""
    arguments = parser.parse_args(argv)
    if arguments.data:
        os.environ["MELDHOUSE_DATA"] = arguments.data
    return arguments


def set_up_django() -> None:
    # Django's checks load every view, which a worker has no use for. `migrate` runs them.
    os.environ["CELERY_SKIP_CHECKS"] = "1"
    # The experts keep to one thread. NumPy would start one for each core, which spin for a while.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    django.setup()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host.strip("[]"), port))
        listener.listen(2048)
    except (OSError, TypeError) as error:
        listener.close()
        if getattr(error, "errno", None) == EADDRINUSE:
            raise Failure(f"Port {port} is taken. Choose another with --port.") from None
        reason = getattr(error, "strerror", error)
        raise Failure(f"Cannot listen on {host}, port {port}: {reason}.") from None
    return listener


def require_database() -> None:
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        if connection.vendor == "postgresql":
            # Past the pool, which would wait out its timeout and hide the cause.
            driver.connect(**connection.get_connection_params()).close()
        else:
            connection.ensure_connection()
    except (driver.Error, DatabaseError) as error:
        name = settings.DATABASES["default"]["NAME"]
        reason = str(error).partition("\n")[0].removeprefix("connection failed: ")
        raise Failure(f"Cannot reach the database {name}: {reason}") from None


def require_broker() -> None:
    if trouble := broker_trouble():
        raise Failure(f"Cannot reach the broker in CELERY_BROKER_URL: {trouble}")


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    # Unlike flock's, this lock is not inherited by children, so it ends with this very process.
    with (folder / "serve.lock").open("a") as file:
        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            raise Failure(
                f"Another server is using {folder}. Stop it, or choose another with --data."
            ) from None
        yield


def migrate() -> None:
    require_database()
    try:
        call_command("migrate", verbosity=0, skip_checks=True)
    except (DatabaseError, CommandError) as error:
        reason = str(error).partition("\n")[0]
        raise Failure(f"Cannot migrate the database: {reason}") from None
