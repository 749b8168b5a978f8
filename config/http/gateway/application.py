"""The ASGI application: Django runs on a small pool of threads, and waiting happens here.

Django's own ASGI handler keeps a thread for every open request, which rules out ten thousand idle
streams. Here every request, a waiting one too, goes through the same views, and so shares their
authentication, limits, errors and schema.
"""

import asyncio
import logging
import os
import re
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from typing import Any, BinaryIO, NamedTuple, TypeVar
from urllib.parse import unquote_to_bytes

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import Error as DatabaseError
from django.db import close_old_connections

from config.http.api import language, problems
from config.http.api.problems import Problem
from config.http.database.failures import describe
from config.http.gateway.downloads import Download, Pacer, SupersededError
from config.http.gateway.listener import Listener, Waiter
from config.http.gateway.waiting import EventStream, LongPoll, Source, Watch
from engine.words import phrase, speaking

logger = logging.getLogger(__name__)

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
T = TypeVar("T")

MAX_HEAD_BYTES = 16 * 1024
MAX_ACCEPT = 500
BODY_SECONDS = 30
FILE_PIECE_BYTES = 64 * 1024
HEARTBEAT_SECONDS = 15
HEARTBEAT = b": heartbeat\n\n"

# A key of the scope: the language of Django's answer, for a refusal that then takes its place.
_ANSWERED_IN = "meldhouse.language"
# Everything is UTF-8. Django would decode with any codec that these parameters name, or crash.
_CODECS = re.compile(r";\s*+(?:charset|[^;,=]*\*)[^;,]*", re.IGNORECASE)


class Answer(NamedTuple):
    """A response without the request that made it, which would be heavy to hold while waiting."""

    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    owner: str = ""
    watch: Watch | None = None
    seconds: int = 0
    source: Source | None = None
    file: BinaryIO | None = None
    download: Download | None = None


class Gateway:
    def __init__(self, django: WSGIHandler) -> None:
        self._django = django
        self.threads = ThreadPoolExecutor(settings.API_THREADS, "request")
        self._listener = Listener(self._run_queries)
        self._pacer = Pacer()
        self._held: Counter[str] = Counter()
        self._held_in_all = 0

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["type"] == "http":
            try:
                await self._serve(scope, receive, send)
            except Problem as problem:
                await _send(send, _refusal(problem, scope))

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self._listener.stop()
        await send({"type": "lifespan.shutdown.complete"})

    async def _serve(self, scope: Message, receive: Receive, send: Send) -> None:
        body = await _read_body(scope, receive)
        if body is None:
            return
        ask = partial(self._ask_django, scope, body)
        answer = await self._run(ask)
        if scope["method"] != "GET":
            self._listener.stir()
        if answer.source and scope["method"] == "GET":
            source = answer.source
            with self._holding(answer.owner, receive) as gone:
                await _send(send, answer, more=True)
                # A stream may stay open for days, and needs none of these again.
                del ask, answer
                scope["headers"].clear()
                await self._stream(source, send, gone)
            return
        if answer.download:
            await self._download(answer.download, answer, receive, send)
            return
        if answer.file:
            with answer.file as file:
                await _send(send, answer, more=True)
                while piece := await self._run(partial(file.read, FILE_PIECE_BYTES)):
                    await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body"})
            return
        if answer.watch and answer.seconds:
            with self._holding(answer.owner, receive) as gone:
                if await self._listener.wait([answer.watch], answer.seconds, gone):
                    answer = await self._run(ask)
        await _send(send, answer)

    async def _stream(self, source: Source, send: Send, gone: Waiter) -> None:
        while not gone.done():
            frames: bytes | None = HEARTBEAT
            if await self._listener.wait(source.watches(), HEARTBEAT_SECONDS, gone):
                try:
                    frames = await self._run_queries(source.read)
                except DatabaseError:
                    frames = None  # the client reconnects, and resumes where it was
            if frames is None:
                break
            await send({"type": "http.response.body", "body": frames, "more_body": True})
        await send({"type": "http.response.body"})

    async def _download(
        self, download: Download, opening: Answer, receive: Receive, send: Send
    ) -> None:
        read = partial(_then_release, partial(next, iter(download), None))
        try:
            with self._holding(download.owner, receive) as gone:
                await _send(send, opening, more=True)
                while not gone.done():
                    piece = await self._pacer.in_turn(partial(self._on_thread, read))
                    if piece is None:
                        break
                    await send({"type": "http.response.body", "body": piece, "more_body": True})
        except (DatabaseError, SupersededError) as error:
            # An answer left unfinished closes the connection, so no client takes it for whole.
            logger.warning("A download was cut short: %s", describe(error))
            return
        finally:
            await self._run(download.close)  # before the end, after which another may be asked for
        await send({"type": "http.response.body"})

    @contextmanager
    def _holding(self, owner: str, receive: Receive) -> Iterator[Waiter]:
        """Count a waiting request against the limits. Yields a future: its client has left."""
        if self._held_in_all >= settings.MAX_WAITING:
            raise problems.unavailable()
        if settings.RATE_LIMITS and self._held[owner] >= settings.MAX_WAITING_PER_PLAYER:
            detail = phrase("problem.too_many_waiting", count=self._held[owner])
            raise problems.rate_limited(detail, retry_after=5)
        self._held[owner] += 1
        self._held_in_all += 1
        gone: asyncio.Future[Any] = asyncio.ensure_future(receive())
        try:
            yield gone
        finally:
            gone.cancel()
            self._held_in_all -= 1
            self._held[owner] -= 1
            if not self._held[owner]:
                del self._held[owner]

    def _on_thread(self, work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self.threads, work)

    async def _run(self, work: Callable[[], T]) -> T:
        with self._pacer.giving_way():
            return await self._on_thread(work)

    def _run_queries(self, work: Callable[[], T]) -> Awaitable[T]:
        return self._run(partial(_then_release, work))

    def _ask_django(self, scope: Message, body: bytes) -> Answer:
        headers: list[tuple[str, str]] = []
        response: Any = self._django(_environ(scope, body), lambda _, sent: headers.extend(sent))  # type: ignore[arg-type]
        scope[_ANSWERED_IN] = response.get("Content-Language")
        if isinstance(response, Download) and scope["method"] == "GET":
            close_old_connections()
            return Answer(response.status_code, _encode(headers), b"", download=response)
        try:
            if file := _large_file(response):
                return Answer(response.status_code, _encode(headers), b"", file=file)
            content = b"" if isinstance(response, Download) else b"".join(response)
        finally:
            response.close()  # gives the database connection back
        unsized = isinstance(response, EventStream | Download) or response.status_code in (204, 304)
        if not unsized and "Content-Length" not in response:
            headers.append(("Content-Length", str(len(content))))
        answer = Answer(response.status_code, _encode(headers), content)
        if isinstance(response, LongPoll):
            return answer._replace(
                owner=response.owner, watch=response.watch, seconds=response.seconds
            )
        if isinstance(response, EventStream):
            return answer._replace(owner=response.owner, source=response.source)
        return answer


def _then_release(work: Callable[[], T]) -> T:
    try:
        return work()
    finally:
        close_old_connections()


def _large_file(response: Any) -> BinaryIO | None:
    """Return a handle, which outlives the response, on a file too large to hold in memory."""
    file = getattr(response, "file_to_stream", None)
    if file is None or int(response.get("Content-Length", 0)) < 16 * FILE_PIECE_BYTES:
        return None
    return os.fdopen(os.dup(file.fileno()), "rb")


async def _read_body(scope: Message, receive: Receive) -> bytes | None:
    """Return the whole body, or None if the client left. No thread waits for a slow sender."""
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    head = len(scope["raw_path"]) + len(scope["query_string"])
    for name, value in scope["headers"]:
        head += len(name) + len(value)
        if name == b"content-length" and int(value) > limit:
            raise problems.too_large()
    if head > MAX_HEAD_BYTES:
        raise Problem(431, "too_large", phrase("problem.head_too_large", limit=MAX_HEAD_BYTES))
    body: bytes = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += bytes(message.get("body", b""))
                if len(body) > limit:
                    raise problems.too_large()
                if not message.get("more_body"):
                    return body
    except TimeoutError:
        detail = phrase("problem.body_too_slow", seconds=BODY_SECONDS)
        raise Problem(408, "invalid_request", detail) from None
    return None


def _environ(scope: Message, body: bytes) -> dict[str, Any]:
    environ: dict[str, Any] = {}
    for name, value in scope["headers"]:
        if b"_" not in name:  # X_Forwarded_For would pass for X-Forwarded-For
            key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
            text = value.decode("latin-1")
            environ[key] = f"{environ[key]},{text}" if key in environ else text
    host, port = scope["server"] or ("localhost", None)
    return environ | {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_TYPE": _CODECS.sub("", environ.get("HTTP_CONTENT_TYPE", "")),
        "HTTP_ACCEPT": _CODECS.sub("", environ.get("HTTP_ACCEPT", "*/*")[:MAX_ACCEPT]),
        "CONTENT_LENGTH": str(len(body)),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port or 80),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(body),
        "wsgi.errors": sys.stderr,
    }


def _encode(headers: list[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]


def _language_of(scope: Message) -> str:
    return scope.get(_ANSWERED_IN) or language.choose(_header(scope, b"accept-language"))


def _header(scope: Message, wanted: bytes) -> str:
    return b",".join(value for name, value in scope["headers"] if name == wanted).decode("latin-1")


def _refusal(problem: Problem, scope: Message) -> Answer:
    """Refuse before or after Django's middleware, which would have added these headers."""
    spoken = _language_of(scope)
    with speaking(spoken):
        response = problem.response(_header(scope, b"accept")[:MAX_ACCEPT])
    response["Content-Language"] = spoken
    response["Vary"] = "Accept, Accept-Language, Authorization"
    response["Access-Control-Allow-Origin"] = "*"
    response["Access-Control-Expose-Headers"] = ", ".join(settings.CORS_EXPOSE_HEADERS)
    headers = _encode(list(response.items()))
    return Answer(response.status_code, headers, response.content)


async def _send(send: Send, answer: Answer, *, more: bool = False) -> None:
    await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
    await send({"type": "http.response.body", "body": answer.body, "more_body": more})
