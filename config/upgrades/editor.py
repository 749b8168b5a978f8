"""A schema editor for PostgreSQL that never reads a table while it keeps others out of it.

A migration stays one transaction. On a table that has rows, that transaction only declares each
check and foreign key. Validating them and building indexes is postponed, and blocks nobody.
Changing a column's type, making it NOT NULL, or adding a unique column is left as Django does it.
"""

import re
from typing import Any, Self

from django.db.backends.ddl_references import Statement
from django.db.backends.postgresql.schema import DatabaseSchemaEditor

from config.upgrades import postponed

# Django writes a field's own check, such as a positive integer's, at the end of its column.
COLUMN_WITH_CHECK = re.compile(r'(ALTER TABLE ("\w+") ADD COLUMN .*) (CHECK \(.*\))')


class BriefLocks(DatabaseSchemaEditor):
    def __enter__(self) -> Self:
        # Postponed work needs a commit to follow, and a transaction to be listed in.
        self._postpones = self.atomic_migration and not self.connection.in_atomic_block
        super().__enter__()
        if self._postpones:
            postponed.wait_briefly_for_locks(self.connection)
        return self

    def add_field(self, model: Any, field: Any) -> None:
        # PostgreSQL checks a new column's foreign key row by row, unless the column starts null.
        if field.remote_field and (field.has_default() or field.has_db_default()):
            self.sql_create_column_inline_fk = None  # type: ignore[assignment]
        super().add_field(model, field)
        self.sql_create_column_inline_fk = DatabaseSchemaEditor.sql_create_column_inline_fk

    def execute(self, sql: Any, params: Any = ()) -> None:
        if self._postpones and isinstance(sql, Statement) and not params and self._postpone(sql):
            return
        column = COLUMN_WITH_CHECK.fullmatch(str(sql))
        if self._postpones and column and self._has_rows(column[2]):
            super().execute(column[1], params)
            self._declare(column[2], f"ALTER TABLE {column[2]} ADD {column[3]}")
        else:
            super().execute(sql, params)

    def _postpone(self, sql: Statement) -> bool:
        """Return whether the statement was one to postpone."""
        table = str(sql.parts.get("table"))
        if sql.template in (self.sql_create_check, self.sql_create_fk) and self._has_rows(table):
            self._declare(table, str(sql))
        elif sql.template in (self.sql_create_index, self.sql_create_unique_index):
            return self._build_later(sql)
        elif sql.template == self.sql_create_unique:
            index = Statement(self.sql_create_unique_index, **sql.parts)
            adopt = "ALTER TABLE %(table)s ADD CONSTRAINT %(name)s UNIQUE USING INDEX %(name)s"
            return self._build_later(index, then=(adopt + "%(deferrable)s") % sql.parts)
        else:
            return False
        return True

    def _build_later(self, index: Statement, then: str = "") -> bool:
        if not self._has_rows(str(index.parts["table"])):
            return False
        # An interrupted build leaves an invalid index under its name.
        drop = self.sql_delete_index_concurrently % index.parts
        build = str(index).replace(" INDEX ", " INDEX CONCURRENTLY ", 1)
        postponed.add(self.connection, [drop, build], then)
        return True

    def _declare(self, table: str, add_constraint: str) -> None:
        """PostgreSQL names a column's check itself, so it is asked which constraint is new."""
        before = self._unvalidated(table)
        super().execute(f"{add_constraint} NOT VALID", None)
        (name,) = self._unvalidated(table) - before
        validate = f"ALTER TABLE {table} VALIDATE CONSTRAINT {self.quote_name(name)}"
        postponed.add(self.connection, [validate])

    def _unvalidated(self, table: str) -> set[str]:
        with self.connection.cursor() as cursor:
            cursor.execute(
                "SELECT conname FROM pg_constraint"
                " WHERE conrelid = %s::regclass AND NOT convalidated",
                [table],
            )
            return {name for (name,) in cursor.fetchall()}

    def _has_rows(self, table: str) -> bool:
        with self.connection.cursor() as cursor:
            cursor.execute("SELECT pg_relation_size(%s::regclass) > 0", [table])
            return bool(cursor.fetchone()[0])
