"""The parts of `migrate` that no migration so far calls for, and the fence against 1.0.0."""

import re

import pytest
from django.apps.registry import Apps
from django.core.management import CommandError, call_command
from django.db import connection, models
from django.db.migrations.recorder import MigrationRecorder

from config.upgrades import postponed
from config.upgrades.editor import BriefLocks
from games.models import Game, ServiceClock
from players.models import Player
from tests.compatibility.freeze import RELEASES


def test_a_database_of_a_later_release_is_refused(db):
    MigrationRecorder(connection).record_applied("games", "9999_from_the_future")
    with pytest.raises(CommandError, match=r"later release.*games\.9999_from_the_future"):
        call_command("migrate")


@pytest.mark.parametrize("model", [Game, Player, ServiceClock])
def test_the_first_release_cannot_read_the_table(model):
    dump = (RELEASES / "1.0.0/database.sql").read_text()
    (table,) = re.findall(f'CREATE TABLE "{model._meta.db_table}" (.*)', dump)
    columns = set(re.findall(r'"(\w+)" [a-z]', table))
    assert len(columns - {field.column for field in model._meta.concrete_fields}) == 1


@pytest.mark.postgres
def test_constraints_on_a_table_with_rows_are_validated_after_the_commit(transactional_db):
    class Scratch(models.Model):  # noqa: DJ008
        class Meta:
            app_label, db_table, apps = "scratch", "scratch", Apps()

    def unvalidated():
        with connection.cursor() as cursor:
            cursor.execute("SELECT contype FROM pg_constraint WHERE NOT convalidated")
            return sorted(kind for (kind,) in cursor.fetchall())

    with connection.schema_editor() as editor:
        editor.create_model(Scratch)
    try:
        first = Scratch.objects.create()
        parent = models.ForeignKey(Scratch, models.CASCADE, default=first.pk)
        parent.contribute_to_class(Scratch, "parent")
        positive = models.CheckConstraint(condition=models.Q(id__gt=0), name="positive")
        with BriefLocks(connection) as editor:
            editor.add_field(Scratch, parent)
            editor.add_constraint(Scratch, positive)
        assert unvalidated() == ["c", "f"]
        with pytest.raises(SystemExit):
            call_command("migrate", check_unapplied=True)
        postponed.finish(connection)
        assert (unvalidated(), postponed.is_waiting(connection)) == ([], False)
    finally:
        with connection.schema_editor() as editor:
            editor.delete_model(Scratch)
