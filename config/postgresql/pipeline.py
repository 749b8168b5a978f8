"""Sends several statements in one round trip, by libpq's pipeline mode.

psycopg's own `Connection.pipeline` waits for the answer to BEGIN before it sends more, and its
cursors cost a move more than the statements do. So this drives `psycopg.pq` itself.
"""

import itertools
import re
import select
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Protocol

import psycopg
from psycopg import errors, pq
from psycopg.abc import AdaptContext
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq.abc import PGconn, PGresult

# For each connection. Beyond this it forgets them all, and prepares again those that are in use.
MOST_PREPARED = 200

_IDLE = pq.TransactionStatus.IDLE
_ROWS, _DONE = pq.ExecStatus.TUPLES_OK, pq.ExecStatus.COMMAND_OK
_END = pq.ExecStatus.PIPELINE_SYNC
# A prepared statement has gone, or a migration has changed the type of one of its columns.
_STALE = (errors.InvalidSqlStatementName, errors.FeatureNotSupported)


class Statement(Protocol):
    sql: str
    values: Sequence[object]
    rows: list[Any]


class _Prepared:
    """A statement's name on the server, and the conversions of the types that it returns."""

    def __init__(self, name: bytes, context: AdaptContext) -> None:
        self.name = name
        self._reader = Transformer(context)
        self._knows_types = False

    def rows_of(self, result: PGresult) -> list[Any]:
        self._reader.set_pgresult(result, set_loaders=not self._knows_types)
        self._knows_types = True
        rows = self._reader.load_rows(0, result.ntuples, tuple)
        result.clear()
        return rows


class Pipeline:
    """Belongs to one connection. Only one with a session of its own `prepares` its statements."""

    def __init__(self, connection: psycopg.Connection[Any], *, prepares: bool) -> None:
        self.prepares = prepares
        self._connection = connection
        self._context = _with_compiled_times(connection)
        self._writer = Transformer(connection)
        self._prepared: dict[tuple[bytes, tuple[int, ...] | None], _Prepared] = {}
        self._names = (b"meldhouse_%d" % number for number in itertools.count())

    def run(self, statements: Sequence[Statement], *, commit: bool = False) -> None:
        """Fill in each statement's rows. If one fails, raise, and run none of those after it.

        The server runs them in turn, and each sees what was committed before it began.
        """
        connection = self._connection
        with connection.lock:
            commands = [self._command(each) for each in statements]
            if not connection.autocommit and connection.pgconn.transaction_status == _IDLE:
                commands.insert(0, _Command(_begin(connection.isolation_level)))
            if commit:
                commands.append(_Command(b"COMMIT"))
            if len(self._prepared) >= MOST_PREPARED:
                self._prepared.clear()
                commands.insert(0, _Command(b"DEALLOCATE ALL"))
            try:
                results = self._exchange(commands)
            except BaseException:
                connection.close()  # answers are still to come, and would be taken for others
                raise
            self._read(commands, results)

    def _command(self, statement: Statement) -> "_Command":
        writer, values = self._writer, statement.values
        dumped = writer.dump_sequence(values, [PyFormat.AUTO] * len(values))
        return _Command(_numbered(statement.sql), dumped, writer.types, writer.formats, statement)

    def _exchange(self, commands: list["_Command"]) -> list[PGresult]:
        link = self._connection.pgconn
        link.enter_pipeline_mode()
        for each in commands:
            if not (self.prepares and each.statement):
                link.send_query_params(each.text, each.values, each.types, each.formats)
                continue
            each.prepared = self._prepared.get(key := (each.text, each.types))
            if each.prepared is None:
                each.prepared = self._prepared[key] = _Prepared(next(self._names), self._context)
                each.is_new = True
                link.send_prepare(each.prepared.name, each.text, each.types)
            link.send_query_prepared(each.prepared.name, each.values, each.formats)
        link.pipeline_sync()
        results = _answers(link)
        link.exit_pipeline_mode()
        return results

    def _read(self, commands: list["_Command"], results: list[PGresult]) -> None:
        failed, answers = None, iter(results)
        for each in commands:
            if each.is_new and (result := next(answers)).status != _DONE:
                del self._prepared[each.text, each.types]
                failed = failed or result
            result = next(answers)
            if (status := result.status) == _ROWS and each.statement:
                reader = each.prepared or _Prepared(b"", self._context)
                each.statement.rows = reader.rows_of(result)
            elif status != _DONE:
                failed = failed or result
        # Outside a transaction the pipeline's end commits, and a failure of that comes last.
        if failed := failed or next(answers, None):
            error = errors.error_from_result(failed)
            if isinstance(error, _STALE):
                self._prepared.clear()
            raise error


class _Command:
    __slots__ = ("formats", "is_new", "prepared", "statement", "text", "types", "values")

    def __init__(
        self,
        text: bytes,
        values: Sequence[Any] | None = None,
        types: tuple[int, ...] | None = None,
        formats: Sequence[int] | None = None,
        statement: Statement | None = None,
    ) -> None:
        self.text, self.values, self.types, self.formats = text, values, types, formats
        self.statement = statement
        self.prepared: _Prepared | None = None
        self.is_new = False


def _with_compiled_times(connection: psycopg.Connection[Any]) -> AdaptContext:
    """Django reads times in Python, to give them its zone. The session is in that zone already."""
    context, oid = connection.cursor(), psycopg.postgres.types["timestamptz"].oid
    compiled = psycopg.adapters.get_loader(oid, pq.Format.TEXT)
    assert compiled is not None
    context.adapters.register_loader(oid, compiled)
    return context


def _answers(link: PGconn) -> list[PGresult]:
    """Send what is left to send, and return every result up to the pipeline's end."""
    socket = select.poll()
    while link.flush():
        socket.register(link.socket, select.POLLIN | select.POLLOUT)
        socket.poll()
        link.consume_input()  # or both sides could wait for the other to read
    socket.register(link.socket, select.POLLIN)
    results: list[PGresult] = []
    while True:
        while link.is_busy():  # `get_result` would wait with the GIL held
            socket.poll()
            link.consume_input()
        result = link.get_result()
        if result is None:
            raise psycopg.OperationalError("the connection is lost")
        if result.status == _END:
            return results
        results.append(result)
        link.get_result()  # the None that follows each statement's result, which never waits


@lru_cache(MOST_PREPARED)
def _numbered(sql: str) -> bytes:
    """Write `%s` as `$1`, `$2` and so on, and `%%` as `%`."""
    numbers = itertools.count(1)
    return re.sub(
        "%[s%]", lambda mark: "%" if mark[0] == "%%" else f"${next(numbers)}", sql
    ).encode()


def _begin(level: psycopg.IsolationLevel | None) -> bytes:
    return f"BEGIN ISOLATION LEVEL {level.name.replace('_', ' ')}".encode() if level else b"BEGIN"
