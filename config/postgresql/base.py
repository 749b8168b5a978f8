import select
from collections.abc import Sequence
from functools import partial
from typing import Any

import psycopg
from django.db.backends.postgresql import base, creation
from django.db.backends.utils import CursorWrapper

from config.postgresql.pipeline import Pipeline, Statement


class DatabaseCreation(creation.DatabaseCreation):
    def _destroy_test_db(self, test_database_name: str, verbosity: int) -> None:
        """By force, since a pooler stays connected to the database after its clients have left."""
        name = self.connection.ops.quote_name(test_database_name)
        with self._nodb_cursor() as cursor:  # type: ignore[attr-defined]
            cursor.execute(f"DROP DATABASE {name} WITH (FORCE)")


class DatabaseWrapper(base.DatabaseWrapper):
    """Django's backend, with a pipeline for `config.http.database.rows`."""

    creation_class = DatabaseCreation

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Writes of the open transaction that have not been sent. If one fails they all stay here
        # until a rollback, so that a commit fails too, even if someone has swallowed the error.
        self._deferred: list[Statement] = []

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Pass over pooled connections that the server has hung up on.

        `CONN_HEALTH_CHECKS` would cost every request a round trip, and pause after each dead one.
        """
        while True:
            connection = super().get_new_connection(conn_params)
            if not self.pool or not _has_hung_up(connection.fileno()):
                return connection
            connection.close()
            self.pool.putconn(connection)

    def _configure_connection(self, connection: Any) -> bool:
        connection.our_pipeline = Pipeline(connection, prepares=_has_own_session(connection))
        return bool(super()._configure_connection(connection))  # type: ignore[misc]

    def run_together(self, statements: Sequence[Statement] = (), *, commit: bool = False) -> None:
        """Run the deferred writes and then these statements, in one round trip."""
        if self.connection is None:
            self.ensure_connection()
        self._admit(statements)
        with self.wrap_database_errors:
            self.connection.our_pipeline.run([*self._deferred, *statements], commit=commit)
        self._deferred.clear()

    def defer(self, statement: Statement) -> None:
        """Keep a write of the open transaction for its next round trip."""
        self._admit([statement])
        self._deferred.append(statement)

    def _admit(self, statements: Sequence[Statement]) -> None:
        """Do what Django's cursor would: check the transaction, and tell the hooks and the log."""
        super().validate_no_broken_transaction()
        if not (self.execute_wrappers or self.queries_logged):
            return
        tell: Any = lambda *_: None  # noqa: E731
        for wrapper in reversed(self.execute_wrappers):
            tell = partial(wrapper, tell)
        for statement in statements:
            tell(statement.sql, statement.values, False, {"connection": self, "cursor": None})
            if self.queries_logged:
                self.queries_log.append({"sql": statement.sql, "time": "0.000"})

    def validate_no_broken_transaction(self) -> None:
        """Django calls this before each of its statements, which must see the deferred writes."""
        super().validate_no_broken_transaction()
        if self._deferred:
            self.run_together()

    def _commit(self) -> None:
        if self._deferred:
            self.run_together(commit=True)
        else:
            super()._commit()  # type: ignore[misc]

    def _rollback(self) -> None:
        self._deferred.clear()
        super()._rollback()  # type: ignore[misc]

    def _savepoint_rollback(self, sid: str) -> None:
        self._deferred.clear()  # those from before the savepoint went ahead of it
        super()._savepoint_rollback(sid)  # type: ignore[misc]

    def _close(self) -> None:
        self._deferred.clear()
        super()._close()  # type: ignore[misc]

    def chunked_cursor(self) -> CursorWrapper:
        """A cursor that is kept on the server needs a session of our own."""
        self.ensure_connection()
        return super().chunked_cursor() if self.connection.our_pipeline.prepares else self.cursor()


def _has_own_session(connection: psycopg.Connection[Any]) -> bool:
    """A pooler greets its client with a made-up process id, since it has no one server to name."""
    row = connection.execute("SELECT pg_backend_pid()").fetchone()
    return row == (connection.info.backend_pid,)


def _has_hung_up(socket: int) -> bool:
    """The server has nothing to say on an idle connection, except goodbye."""
    poll = select.poll()
    poll.register(socket, select.POLLIN)
    return bool(poll.poll(0))
