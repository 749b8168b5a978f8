"""For migrations that go through a large table: a batch at a time, each in its own transaction.

Migrations depend on these, so they must keep doing what they do.
"""

from collections.abc import Callable, Mapping
from typing import Any

from django.db import connections, transaction
from django.db.models import QuerySet

BATCH = 500


def in_batches(rows: QuerySet[Any], work: Callable[[QuerySet[Any]], object]) -> None:
    """Call `work` with each batch of `rows`, in order of their primary keys."""
    keys = rows.order_by("pk").values_list("pk", flat=True)
    batch = list(keys[:BATCH])
    while batch:
        with transaction.atomic(using=rows.db):
            work(rows.model._base_manager.using(rows.db).filter(pk__in=batch))
        batch = list(keys.filter(pk__gt=batch[-1])[:BATCH])


def store(rows: QuerySet[Any], name: str, values: Mapping[Any, str | bytes]) -> None:
    """Set one field of many rows, by primary key. `bulk_update` builds an expression for each."""
    if not values:
        return
    meta = rows.model._meta
    with connections[rows.db].cursor() as cursor:
        cursor.execute(
            f'UPDATE {meta.db_table} SET "{meta.get_field(name).column}" = given.column2'
            f" FROM (VALUES {', '.join(['(%s, %s)'] * len(values))}) AS given"
            f' WHERE "{meta.pk.column}" = given.column1',
            [part for pair in values.items() for part in pair],
        )
