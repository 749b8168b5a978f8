"""uvicorn's HTTP protocol, which by itself would collect an endless request head for ever."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# Well above the gateway's own limit, so that a head that ends is refused there, with a reason.
MAX_UNFINISHED_BYTES = 128 * 1024
HEAD_SECONDS = 30


class BoundedProtocol(HttpToolsProtocol):
    # Two more keys would enlarge the instance's dict, which every idle stream keeps.
    __slots__ = ("_head_timer", "_unfinished_bytes")

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._unfinished_bytes = 0
        self._head_timer: asyncio.TimerHandle | None = None
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unfinished_bytes += len(data)
        super().data_received(data)
        if self._unfinished_bytes > MAX_UNFINISHED_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's head is too large.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._await_head()

    def on_headers_complete(self) -> None:
        self._stop_timer()
        self._unfinished_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unfinished_bytes = 0
        super().on_body(body)

    def _await_head(self) -> None:
        if self._head_timer is None:
            self._head_timer = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _stop_timer(self) -> None:
        if self._head_timer is not None:
            self._head_timer.cancel()
            self._head_timer = None
