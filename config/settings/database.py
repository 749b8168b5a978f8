"""Turns a database URL into Django's settings for it."""

import sqlite3
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from environ import Env

OLDEST_SQLITE = (3, 35)  # the first with RETURNING


def database(url: str, *, threads: int) -> dict[str, Any]:
    scheme = url.partition("://")[0]
    if scheme not in ("postgres", "postgresql", "sqlite"):
        raise _bad_url()
    try:
        config: dict[str, Any] = Env.db_url_config(url)
    except ValueError:
        raise _bad_url() from None
    if scheme == "sqlite":
        return sqlite(config["NAME"])
    if not config["NAME"]:
        raise _bad_url()
    # Beside the requests' threads, the heartbeat and the wake-ups each borrow a connection.
    # The pool's pauses between attempts double, so it gives up early and the next request retries.
    pool = {"min_size": 1, "max_size": threads + 2, "timeout": 5, "reconnect_timeout": 1}
    options = {"connect_timeout": 3, **config.get("OPTIONS", {}), "pool": pool}
    return config | {"ENGINE": "config.postgresql", "OPTIONS": options}


def sqlite(file: str | Path) -> dict[str, Any]:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed, found = (
            ".".join(map(str, version)) for version in (OLDEST_SQLITE, sqlite3.sqlite_version_info)
        )
        raise ImproperlyConfigured(
            f"Meldhouse needs SQLite {needed} or later, and this Python has {found}."
            " Use a Python with a newer one, or name a PostgreSQL database in DATABASE_URL."
        )
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(file),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite ignores row locks, so each transaction takes the write lock before it reads.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Each thread has a cache, which any other's commit empties. So it is only 500 KiB.
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-500"
            ),
        },
    }


def _bad_url() -> ImproperlyConfigured:
    # The URL is not repeated, since it may hold a password.
    return ImproperlyConfigured(
        "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME."
    )
