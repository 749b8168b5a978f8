"""The hand-written SQL gives what the ORM gives, however often a statement is repeated."""

from contextlib import suppress
from datetime import time

import pytest
from django.db import DatabaseError, connection, transaction

from config.http.database import rows
from players.models import Player

pytestmark = pytest.mark.django_db

PLAYER = rows.Columns(Player, "player")
FIND = f"SELECT {PLAYER.sql} FROM players_player player WHERE name = %s"


def values(player):
    return {name: value for name, value in vars(player).items() if name != "_state"}


def test_a_row_is_read_as_the_orm_reads_it_and_can_be_saved():
    made = Player.objects.create(name="Ada", quiet_from=time(22), notices_off=["chat"])
    (read,) = map(PLAYER.read, rows.run(FIND, ["Ada"]))
    fetched = Player.objects.get(pk=made.pk)
    assert values(read) == values(fetched)
    assert vars(read._state) == vars(fetched._state)

    read.name = "Ben"
    read.save()
    assert [player.name for player in Player.objects.all()] == ["Ben"]


def test_a_repeated_statement_keeps_nothing_of_its_last_values():
    given = [1, "one", None, 2**40, 1.5, True, 1]
    said = [rows.run("SELECT CAST(%s AS text) IS NULL", [value])[0][0] for value in given]
    assert said == [value is None for value in given]

    Player.objects.create(name="Ada")
    assert [len(rows.run(FIND, [name])) for name in ("Ada", "Ben", "Ada")] == [1, 0, 1]


def test_a_statement_that_failed_runs_again():
    ada = Player.objects.create(name="Ada")
    ada.name = None
    with pytest.raises(DatabaseError), transaction.atomic():
        rows.update(ada, ["name"])
    ada.name = "Ben"
    rows.update(ada, ["name"])
    assert Player.objects.get().name == "Ben"


def test_a_new_row_is_stored_as_the_orm_stores_it():
    given = {"name": "Ada", "notices_off": ["chat"], "digest_hour": True, "quiet_from": time(22)}
    ours = [rows.new(Player, **given) for _ in range(2)]
    rows.insert(ours)
    theirs = Player.objects.create(**given, created_at=ours[0].created_at)
    theirs = Player.objects.get(pk=theirs.pk)
    assert Player.objects.count() == 3
    assert values(Player.objects.get(pk=ours[0].pk)) == values(theirs) | {"id": ours[0].pk}


def test_statements_sent_together_each_get_their_own_rows():
    Player.objects.create(name="Ada")
    rename = rows.Statement("UPDATE players_player SET name = %s WHERE name LIKE 'A%%'", ["Ben"])
    before, after = (rows.Statement("SELECT name FROM players_player") for _ in range(2))
    rows.run_together(before, rename, after)
    assert (before.rows, rename.rows, after.rows) == ([("Ada",)], [], [("Ben",)])


def test_a_deferred_write_is_seen_by_every_later_read():
    with transaction.atomic(), connection.cursor() as opened_earlier:
        for count, read in enumerate(
            [
                Player.objects.count,
                lambda: len(list(Player.objects.iterator())),
                lambda: len(rows.run(FIND, ["Ada"])),
                lambda: len(opened_earlier.execute(FIND, ["Ada"]).fetchall()),
            ]
        ):
            rows.insert([rows.new(Player, name="Ada")])
            assert read() == count + 1


@pytest.mark.django_db(transaction=True)
def test_a_rollback_takes_back_its_own_deferred_writes_and_no_others():
    def add_and_fail(name):
        with suppress(LookupError), transaction.atomic():
            rows.insert([rows.new(Player, name=name)])
            raise LookupError

    add_and_fail("Ada")
    with transaction.atomic():
        rows.insert([rows.new(Player, name="Ben")])
        add_and_fail("Cy")
        rows.insert([rows.new(Player, name="Di")])
    assert sorted(Player.objects.values_list("name", flat=True)) == ["Ben", "Di"]
