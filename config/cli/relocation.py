"""`meldhouse move-to-postgres`: copies a data folder's games and players into PostgreSQL."""

from collections.abc import Sequence

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from config.cli import startup
from config.cli.failure import Failure
from config.settings.data_folder import DATABASE_FILE
from config.settings.database import sqlite

SOURCE = "embedded"


def main(argv: Sequence[str]) -> int:
    description = "Copy the data folder's database into the empty PostgreSQL in DATABASE_URL."
    startup.parse(startup.command_parser("move-to-postgres", description), argv)
    folder = getattr(settings, "DATA_DIR", None)
    if folder is None or not (folder / DATABASE_FILE).exists():
        raise Failure("Name the folder to move with --data, under the default settings.")
    settings.DATABASES[SOURCE] = sqlite(folder / DATABASE_FILE)
    startup.set_up_django()
    if connection.vendor != "postgresql":
        raise Failure("Set DATABASE_URL to the PostgreSQL database to move to.")
    with startup.sole_use_of(folder):
        startup.migrate()
        _check_target()
        rows = _copy_all()
    print(f"Copied {rows} rows. Start the server with this DATABASE_URL from now on.")
    return 0


def _check_target() -> None:
    if get_user_model().objects.exists():
        raise Failure("The database in DATABASE_URL has players already. Use an empty one.")
    there, here = (MigrationRecorder(link) for link in (connections[SOURCE], connection))
    if there.applied_migrations().keys() != here.applied_migrations().keys():
        raise Failure("The data folder is of another version. Serve it once with this one first.")


@transaction.atomic
def _copy_all() -> int:
    """Foreign keys are checked at the commit, so tables can come in any order."""
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    rows = sum(_copy(model) for model in models)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    return rows


def _copy(model: type[Model]) -> int:
    """Row for row, since `dumpdata` rounds times and `save` would renew some."""
    quote = connection.ops.quote_name
    table = quote(model._meta.db_table)
    fields = [field for field in model._meta.local_fields if field.column and not field.generated]
    columns = ", ".join(quote(str(field.column)) for field in fields)
    rows = model._base_manager.using(SOURCE).values_list(*(field.attname for field in fields))
    with connection.cursor() as cursor:
        # Migrating made permissions and roles, under other ids than the folder's.
        if model._base_manager.exists():
            cursor.execute(f"DELETE FROM {table}")
        with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
            for row in rows.iterator():
                pairs = zip(fields, row, strict=True)
                copy.write_row(
                    [field.get_db_prep_save(value, connection) for field, value in pairs]
                )
    return rows.count()
