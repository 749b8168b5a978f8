"""Hand-written SQL for the few statements that every poll and move runs.

The ORM takes several times longer to build such a statement than the database takes to run it.
These helpers still take their columns and conversions from the models, and on PostgreSQL they
prepare each statement once for a connection. Everything else uses the ORM.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper
from django.db.models import Field, Model

M = TypeVar("M", bound=Model)
Row = Sequence[Any]


def run(sql: str, values: Sequence[object] = ()) -> list[Row]:
    """Run one statement, and return its rows, if it has any."""
    database = connections[DEFAULT_DB_ALIAS]
    with _cursor(database) as cursor:
        cursor.execute(sql, values)  # type: ignore[arg-type]
        return cursor.fetchall() if sql.startswith("SELECT") or "RETURNING" in sql else []


def insert(rows: Sequence[Model]) -> None:
    """Insert rows of one model, which carry their own primary keys."""
    if rows:
        fields = rows[0]._meta.concrete_fields
        values = [value for row in rows for value in _prepared(row, fields)]
        run(_insert_sql(type(rows[0]), len(rows)), values)


def update(row: Model, names: Sequence[str]) -> None:
    """Store the named fields of a row whose primary key is `id`."""
    if names:
        sql, fields = _update_sql(type(row), tuple(names))
        run(sql, [*_prepared(row, fields), row.pk])


class Columns(Generic[M]):
    """A model's columns in a SELECT, where they follow those of `after`."""

    def __init__(self, model: type[M], alias: str, *, after: "Columns[Any] | None" = None) -> None:
        self._model = model
        self._fields = model._meta.concrete_fields
        self._names = [field.attname for field in self._fields]
        self._start: int = after._end if after else 0
        self._end: int = self._start + len(self._fields)
        own = ", ".join(f'{alias}."{field.column}"' for field in self._fields)
        self.sql: str = f"{after.sql}, {own}" if after else own
        self._converters: list[tuple[int, Callable[[Any], Any]]] | None = None

    def read(self, row: Row) -> M:
        if self._converters is None:
            self._converters = _converters(self._model, connections[DEFAULT_DB_ALIAS])
        values = list(row[self._start : self._end])
        for index, convert in self._converters:
            values[index] = convert(values[index])
        return self._model.from_db(DEFAULT_DB_ALIAS, self._names, values)


def _cursor(database: BaseDatabaseWrapper) -> CursorWrapper:
    if database.vendor != "postgresql":
        return database.cursor()
    database.ensure_connection()
    # Django's own cursors put the values into the text, and are never prepared.
    database.connection.prepare_threshold = 0
    with database.wrap_database_errors:
        cursor: Any = psycopg.Cursor(database.connection)
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    return wrap(cursor)


def _prepared(row: Model, fields: Sequence["Field[Any, Any]"]) -> list[object]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(row.__dict__[field.attname], database) for field in fields]


def _converters(
    model: type[Model], database: BaseDatabaseWrapper
) -> list[tuple[int, Callable[[Any], Any]]]:
    def bound(converter: Callable[..., Any], column: object) -> Callable[[Any], Any]:
        return lambda value: converter(value, column, database)

    columns = [field.get_col(model._meta.db_table) for field in model._meta.concrete_fields]
    return [
        (index, bound(converter, column))
        for index, column in enumerate(columns)
        for converter in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]


@cache
def _insert_sql(model: type[Model], count: int) -> str:
    fields = model._meta.concrete_fields
    columns = ", ".join(f'"{field.column}"' for field in fields)
    row = f"({', '.join(['%s'] * len(fields))})"
    return f"INSERT INTO {model._meta.db_table} ({columns}) VALUES {', '.join([row] * count)}"


@cache
def _update_sql(model: type[Model], names: tuple[str, ...]) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if field.attname in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f"UPDATE {model._meta.db_table} SET {changes} WHERE id = %s", fields
