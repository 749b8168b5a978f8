"""The embedded broker: a Kombu transport with a folder for each queue and a file for each message.

Kombu's own filesystem transport lets a reader see half a message. Here a message gets its name by
a rename once it is whole, and belongs to the reader who deletes it.
"""

import os
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any
from uuid import uuid4

from kombu.transport import virtual
from kombu.utils.json import dumps, loads


class Channel(virtual.Channel):
    # A sweep finds again whatever a stopping worker had fetched.
    do_restore = False

    def _folder(self, queue: str) -> Path:
        client: Any = self.connection.client
        return Path(client.transport_options["folder"], queue)

    def _messages(self, queue: str) -> list[Path]:
        folder = self._folder(queue)
        try:
            return [folder / name for name in sorted(os.listdir(folder)) if name[0] != "."]  # noqa: PTH208
        except FileNotFoundError:
            return []

    def _put(self, queue: str, message: dict[str, Any], **options: Any) -> None:
        folder = self._folder(queue)
        folder.mkdir(parents=True, exist_ok=True)
        name = f"{time.time_ns():020}-{uuid4().hex}"
        draft = folder / f".{name}"
        draft.write_text(dumps(message), encoding="utf-8")
        draft.rename(folder / name)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for path in self._messages(queue):
            # Another reader came first, or a power cut left the file empty.
            with suppress(FileNotFoundError, ValueError):
                text = path.read_bytes()
                path.unlink()
                return loads(text)
        raise Empty

    def _size(self, queue: str) -> int:
        return len(self._messages(queue))

    def _purge(self, queue: str) -> int:
        messages = self._messages(queue)
        for path in messages:
            path.unlink(missing_ok=True)
        return len(messages)


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "filesystem"
    connection_errors = (*virtual.Transport.connection_errors, OSError)

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:  # type: ignore[override]
        # A worker acknowledges messages, and notices that it should stop, only between these calls.
        super().drain_events(connection, timeout=min(timeout or 0.25, 0.25))
