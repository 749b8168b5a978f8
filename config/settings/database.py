"""Turns a database URL into Django's settings for it."""

from typing import Any

from config.settings.environment import env


def database(url: str, *, threads: int) -> dict[str, Any]:
    config: dict[str, Any] = env.db_url_config(url)
    options = config.setdefault("OPTIONS", {})
    if config["ENGINE"].endswith("sqlite3"):
        # SQLite ignores row locks, so each transaction takes the write lock before it reads.
        options |= {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
        config["CONN_MAX_AGE"] = None
    else:
        # Beside the requests' threads, the heartbeat and the wake-ups each borrow a connection.
        options["pool"] = {"min_size": 1, "max_size": threads + 2, "timeout": 5}
        options.setdefault("connect_timeout", 5)
    return config
