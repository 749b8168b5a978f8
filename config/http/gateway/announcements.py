"""Hears from PostgreSQL what every process announces."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from typing import Any

import psycopg
from django.db import connection

from config.http.database.failures import describe
from config.http.gateway.waiting import NOTIFY_CHANNEL

logger = logging.getLogger(__name__)

ECHO_SECONDS = 1.0


async def listen(wake: Callable[[str, int], None], *, once_listening: Callable[[], None]) -> None:
    """Pass on each topic and its position. Return only if a pooler lets nothing be heard."""
    while True:
        try:
            async with await _connect() as link:
                if not await _can_hear(link):
                    return
                await link.execute(f"LISTEN {NOTIFY_CHANNEL}")
                once_listening()
                async for notice in link.notifies():
                    for announcement in notice.payload.split():
                        topic, _, position = announcement.partition("=")
                        wake(topic, int(position))
        except psycopg.Error as error:
            logger.warning("The listener lost the database: %s", describe(error))
            await asyncio.sleep(1)


async def _connect() -> psycopg.AsyncConnection[Any]:
    parameters = connection.get_connection_params()
    for name in ("cursor_factory", "context"):  # Django's, for its synchronous connections
        parameters.pop(name, None)
    return await psycopg.AsyncConnection.connect(**parameters, autocommit=True)


async def _can_hear(link: psycopg.AsyncConnection[Any]) -> bool:
    """Try it out: a pooler in transaction mode accepts LISTEN, and then passes nothing on.

    The channel is used only once, because such a pooler leaves one of its sessions listening.
    """
    channel = f"{NOTIFY_CHANNEL}_{secrets.token_hex(8)}"
    await link.execute(f"LISTEN {channel}")
    async with await _connect() as other:
        await other.execute(f"NOTIFY {channel}")
    return bool([echo async for echo in link.notifies(timeout=ECHO_SECONDS, stop_after=1)])
