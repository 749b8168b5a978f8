"""Hand-written SQL for the few statements that every poll and move runs.

The ORM takes several times longer to build such a statement than the database takes to run it.
These helpers still take their columns and conversions from the models. On PostgreSQL they send
several statements in one round trip, and prepare each once for a connection, unless it is a
pooler's. Everything else uses the ORM.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)
Row = Sequence[Any]
_Fields = Sequence[tuple["Field[Any, Any]", type | None]]

_PLAIN_TYPES = (
    (models.CharField, str),
    (models.TextField, str),
    (models.IntegerField, int),
    (models.FloatField, float),
    (models.BooleanField, bool),
)
# It lasts to the end of the transaction, which statements that are sent together share.
_NO_FLUSH = "SELECT set_config('synchronous_commit', 'off', true)"


class Statement:
    """SQL with `%s` for each of its values. Once it has run, it has its `rows`."""

    __slots__ = ("rows", "sql", "values")

    def __init__(self, sql: str, values: Sequence[object] = ()) -> None:
        self.sql, self.values = sql, values
        self.rows: list[Row] = []


@cache
def on_postgresql() -> bool:
    return connections[DEFAULT_DB_ALIAS].vendor == "postgresql"


def run(sql: str, values: Sequence[object] = ()) -> list[Row]:
    """Run one statement, and return its rows, if it has any."""
    statement = Statement(sql, values)
    run_together(statement)
    return statement.rows


def run_together(*statements: Statement) -> None:
    """Run statements in turn: on PostgreSQL, in one round trip.

    Unlike the parts of one statement, each sees what was committed while an earlier one waited.
    """
    _run(connections[DEFAULT_DB_ALIAS], statements)


def run_without_flush(*statements: Statement) -> None:
    """Run writes that may be lost if PostgreSQL crashes, and so need not wait for the disk."""
    database = connections[DEFAULT_DB_ALIAS]
    is_alone = database.vendor == "postgresql" and not database.in_atomic_block
    _run(database, [Statement(_NO_FLUSH), *statements] if is_alone else statements)


def defer(statement: Statement) -> None:
    """Have a write go with the transaction's next statement, or else with its commit.

    Whatever the transaction reads afterwards sees it. If it fails, that later statement raises.
    """
    _defer(connections[DEFAULT_DB_ALIAS], statement)


def new(model: type[M], **values: object) -> M:
    """Build a row for `insert`, without `__init__` and its signals. Give a relation by its id."""
    fixed, made = _defaults(model)
    row = model.__new__(model)
    row.__dict__.update(fixed, **values, _state=ModelState())
    for name, make in made.items():
        if name not in values:
            row.__dict__[name] = make()
    return row


def insert(rows: Sequence[Model]) -> None:
    """Insert rows of one model, which carry their own primary keys. It is deferred."""
    if rows:
        database = connections[DEFAULT_DB_ALIAS]
        sql, fields = _insert_sql(type(rows[0]), len(rows))
        values = [value for row in rows for value in _prepared(row, fields, database)]
        _defer(database, Statement(sql, values))


def update(row: Model, names: Sequence[str]) -> None:
    """Store the named fields of a row whose primary key is `id`. It is deferred."""
    if names:
        database = connections[DEFAULT_DB_ALIAS]
        sql, fields = _update_sql(type(row), tuple(names))
        _defer(database, Statement(sql, [*_prepared(row, fields, database), row.pk]))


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
        self._converters: list[tuple[str, Callable[[Any], Any]]] | None = None

    def read(self, row: Row) -> M:
        """Build the instance as unpickling does: `__init__` and its signals do not run."""
        if self._converters is None:
            self._converters = _converters(self._model, connections[DEFAULT_DB_ALIAS])
        instance = self._model.__new__(self._model)
        values = instance.__dict__
        values.update(zip(self._names, row[self._start : self._end], strict=True))
        for name, convert in self._converters:
            values[name] = convert(values[name])
        instance._state = ModelState()
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        return instance


def _run(database: Any, statements: Sequence[Statement]) -> None:
    if database.vendor == "postgresql":
        database.run_together(statements)
        return
    with database.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement.sql, statement.values)
            statement.rows = cursor.fetchall() if cursor.description else []


def _defer(database: Any, statement: Statement) -> None:
    if database.vendor == "postgresql" and database.in_atomic_block:
        database.defer(statement)
    else:
        _run(database, [statement])


def _prepared(row: Model, fields: _Fields, database: BaseDatabaseWrapper) -> list[object]:
    values = row.__dict__
    return [
        value
        if (value := values[field.attname]) is None or type(value) is plain
        else field.get_db_prep_save(value, database)
        for field, plain in fields
    ]


def _plain_type(field: Any) -> type | None:
    """Return the type of those values that the field hands to the database as they are."""
    if field.is_relation:
        return _plain_type(field.target_field)
    return next((plain for kind, plain in _PLAIN_TYPES if isinstance(field, kind)), None)


@cache
def _defaults(model: type[Model]) -> tuple[dict[str, object], dict[str, Callable[[], Any]]]:
    fields = model._meta.concrete_fields
    made = {each.attname: each.default for each in fields if each.has_default()}
    made = {name: default for name, default in made.items() if callable(default)}
    return {each.attname: each.get_default() for each in fields if each.attname not in made}, made


def _converters(
    model: type[Model], database: BaseDatabaseWrapper
) -> list[tuple[str, Callable[[Any], Any]]]:
    def bound(converter: Callable[..., Any], column: object) -> Callable[[Any], Any]:
        return lambda value: converter(value, column, database)

    found: list[tuple[str, Callable[[Any], Any]]] = []
    for field in model._meta.concrete_fields:
        column = field.get_col(model._meta.db_table)
        if isinstance(field, models.JSONField) and not field.decoder:
            found.append((field.attname, _from_json))
            continue
        converters = database.ops.get_db_converters(column) + column.get_db_converters(database)
        found += [(field.attname, bound(converter, column)) for converter in converters]
    return found


def _from_json(text: str | None) -> object:
    return None if text is None else msgspec.json.decode(text)


@cache
def _insert_sql(model: type[Model], count: int) -> tuple[str, _Fields]:
    fields = model._meta.concrete_fields
    columns = ", ".join(f'"{field.column}"' for field in fields)
    row = f"({', '.join(['%s'] * len(fields))})"
    sql = f"INSERT INTO {model._meta.db_table} ({columns}) VALUES {', '.join([row] * count)}"
    return sql, [(field, _plain_type(field)) for field in fields]


@cache
def _update_sql(model: type[Model], names: tuple[str, ...]) -> tuple[str, _Fields]:
    fields = [field for field in model._meta.concrete_fields if field.attname in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f"UPDATE {model._meta.db_table} SET {changes} WHERE id = %s"
    return sql, [(field, _plain_type(field)) for field in fields]
