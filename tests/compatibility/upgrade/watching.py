"""Migrates, and prints each table whose rows are read while others are locked out of it.

`--plain` uses Django's own command, and `--unbatched` the backfills that ours replace.
"""

import os
import sys

import django
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.loader import MigrationLoader

MARK = "Read under a lock:"
READ = """
    SELECT relname, seq_tup_read, EXISTS (
        SELECT FROM pg_locks WHERE pid = pg_backend_pid() AND relation = relid
        AND mode IN ('ShareLock', 'ShareRowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock')
    ) FROM pg_stat_xact_user_tables WHERE relname NOT IN (
        'games_serviceclock', 'meldhouse_postponed'
    )
"""


def rows_read(output):
    """Return how many rows of each table this program's output names."""
    found = {}
    for line in output.splitlines():
        if MARK in line:
            table, count = line.partition(MARK)[2].split()
            found[table] = found.get(table, 0) + int(count)
    return found


def watch():
    """The counts may include earlier transactions, so they are also read as each begins."""
    enter, commit, before = connection.SchemaEditorClass.__enter__, connection._commit, {}

    def watched_enter(editor):
        enter(editor)
        if connection.in_atomic_block:
            before.update({table: count for table, count, _ in connection.connection.execute(READ)})
        return editor

    def watched_commit():
        for table, count, is_locked in connection.connection.execute(READ) if before else ():
            if is_locked and table in before and count > before[table]:
                print(MARK, table, count - before[table], flush=True)
        before.clear()
        commit()

    connection.SchemaEditorClass.__enter__, connection._commit = watched_enter, watched_commit


def hide_replacements():
    load = MigrationLoader.load_disk

    def load_without(loader):
        load(loader)
        for key in [key for key in loader.disk_migrations if key[1].endswith("_in_batches")]:
            del loader.disk_migrations[key]

    MigrationLoader.load_disk = load_without


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings.local"
    django.setup()
    watch()
    if "--unbatched" in sys.argv:
        hide_replacements()
    command = migrate.Command() if "--plain" in sys.argv else "migrate"
    call_command(command, verbosity=0, skip_checks=True)
