"""The embedded broker: a Kombu transport with a folder for each queue and a file for each message.

Kombu's own filesystem transport lets a reader see half a message. Here a message gets its name by
a rename once it is whole, and belongs to the reader who deletes it. Its name starts with its
place in the queue, so that the order owes nothing to the wall clock.
"""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any
from uuid import uuid4

from kombu.transport import virtual
from kombu.utils.json import dumps, loads

_MESSAGE_NAME = re.compile(r"[0-9]+-")
LONGEST_PAUSE_SECONDS = 0.25
# A reader that hears nothing looks less and less often: after this share of the silence.
PAUSE_SHARE = 0.005


def message_names(queue_folder: Path) -> list[str]:
    try:
        return sorted(filter(_MESSAGE_NAME.match, os.listdir(queue_folder)))  # noqa: PTH208
    except FileNotFoundError:
        return []


class Channel(virtual.Channel):
    # A sweep finds again whatever a stopping worker had fetched.
    do_restore = False

    def _folder(self, queue: str) -> Path:
        client: Any = self.connection.client
        return Path(client.transport_options["folder"], queue)

    def _names(self, queue: str) -> list[str]:
        return message_names(self._folder(queue))

    def _messages(self, queue: str) -> Iterator[Path]:
        return map(self._folder(queue).joinpath, self._names(queue))

    def basic_consume(self, queue: str, *arguments: Any, **options: Any) -> Any:
        # A writer that was killed left these. One that still lives writes its draft again.
        for draft in self._folder(queue).glob(".*"):
            draft.unlink(missing_ok=True)
        return super().basic_consume(queue, *arguments, **options)

    def _put(self, queue: str, message: dict[str, Any], **options: Any) -> None:
        folder = self._folder(queue)
        folder.mkdir(parents=True, exist_ok=True)
        last = max(self._names(queue), default="0").partition("-")[0]
        name = f"{int(last) + 1:020}-{uuid4().hex}"
        draft = folder / f".{name}"
        try:
            while not _published(draft, dumps(message), folder / name):
                pass
        except OSError:
            draft.unlink(missing_ok=True)
            raise

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for path in self._messages(queue):
            # Another reader came first, or a power cut left the file empty.
            with suppress(FileNotFoundError, ValueError):
                text = path.read_bytes()
                path.unlink()
                return loads(text)
        raise Empty

    def _size(self, queue: str) -> int:
        return len(self._names(queue))

    def _purge(self, queue: str) -> int:
        messages = list(self._messages(queue))
        for path in messages:
            path.unlink(missing_ok=True)
        return len(messages)


def _published(draft: Path, text: str, target: Path) -> bool:
    """Return False if a worker that was just starting cleared the draft away."""
    draft.write_text(text, encoding="utf-8")
    try:
        draft.rename(target)
    except FileNotFoundError:
        return False
    return True


class Transport(virtual.Transport):
    """Its option `when_empty` is called, on the reader's thread, after each wait in vain."""

    Channel = Channel
    driver_type = driver_name = "filesystem"
    connection_errors = (*virtual.Transport.connection_errors, OSError)

    def __init__(self, client: Any, **options: Any) -> None:
        super().__init__(client, **options)
        self._shortest_pause = self.polling_interval or 0
        self._when_empty = client.transport_options.get("when_empty")
        self._heard_at = time.monotonic()

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:  # type: ignore[override]
        silence = time.monotonic() - self._heard_at
        self.polling_interval = max(self._shortest_pause, silence * PAUSE_SHARE)
        # A worker acknowledges messages, and notices that it should stop, only between these calls.
        seconds = min(timeout or LONGEST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)
        try:
            super().drain_events(connection, timeout=seconds)
        except TimeoutError:
            if self._when_empty:
                self._when_empty()
            raise
        self._heard_at = time.monotonic()
