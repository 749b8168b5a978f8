"""Statements that share a round trip to PostgreSQL, when things go wrong."""

from contextlib import suppress

import psycopg
import pytest
from django.db import (
    DatabaseError,
    DataError,
    IntegrityError,
    NotSupportedError,
    OperationalError,
    connection,
    transaction,
)

from config.http.database import rows
from config.http.models import RateCount
from config.postgresql import pipeline
from players.models import Token

# They commit to one app's table, and emptying only that app's is much quicker.
pytestmark = [
    pytest.mark.postgres,
    pytest.mark.django_db(transaction=True, available_apps=["config.http"]),
]

ADD = "INSERT INTO http_ratecount (key, window_ends, spent) VALUES (%s, 0, 0)"
FLUSHES = "SELECT current_setting('synchronous_commit')"


def add(key):
    return rows.Statement(ADD, [key])


def keys():
    return sorted(RateCount.objects.values_list("key", flat=True))


def commit(*statements, then=lambda: None, hooks=None):
    with transaction.atomic():
        transaction.on_commit(lambda: hooks is None or hooks.append("ran"))
        for statement in statements:
            rows.defer(statement)
        then()


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (add("first"), IntegrityError),
        (add("\0"), DataError),
        (rows.Statement("INSERT INTO nowhere VALUES (%s)", [1]), DatabaseError),
    ],
)
@pytest.mark.parametrize("swallowed", [False, True])
def test_a_deferred_write_that_fails_fails_the_commit(bad, error, swallowed):
    def read_and_swallow():
        with suppress(DatabaseError):
            keys()

    hooks = []
    then = read_and_swallow if swallowed else lambda: None
    with pytest.raises(DatabaseError if swallowed else error):
        commit(add("first"), bad, add("last"), then=then, hooks=hooks)
    assert (keys(), hooks) == ([], [])
    commit(add("first"), add("last"), hooks=hooks)
    assert (keys(), hooks) == (["first", "last"], ["ran"])


def test_a_constraint_that_is_checked_at_the_commit_fails_it():
    orphan = rows.new(Token, player_id="nobody", digest="")
    with pytest.raises(IntegrityError):
        commit(add("first"), then=lambda: rows.insert([orphan]))
    assert keys() == []


def test_a_constraint_that_is_checked_at_the_commit_fails_a_write_outside_a_transaction():
    with pytest.raises(IntegrityError):
        rows.insert([rows.new(Token, player_id="nobody", digest="")])
    assert rows.run("SELECT count(*) FROM players_token") == [(0,)]


def test_a_statement_is_not_taken_for_prepared_when_one_before_it_failed():
    fresh = "SELECT %s::int + 41"
    with pytest.raises(DataError):
        rows.run_together(rows.Statement("SELECT 1 / %s", [0]), rows.Statement(fresh, [1]))
    assert rows.run(fresh, [1]) == [(42,)]


def test_more_is_sent_and_read_than_a_socket_holds():
    echoes = [rows.Statement("SELECT %s::text", [letter * 3_000_000]) for letter in "abcd"]
    rows.run_together(*echoes)
    assert all(echo.rows == [tuple(echo.values)] for echo in echoes)


def test_prepared_statements_are_bounded(monkeypatch):
    monkeypatch.setattr(pipeline, "MOST_PREPARED", 5)
    for number in [*range(20), *range(20)]:
        assert rows.run(f"SELECT {number}") == [(number,)]
        assert rows.run("SELECT count(*) FROM pg_prepared_statements")[0][0] <= 5


def test_a_statement_recovers_when_a_migration_changes_its_type():
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE changing AS SELECT 1 AS value")
        try:
            assert rows.run("SELECT value FROM changing") == [(1,)]
            cursor.execute("ALTER TABLE changing ALTER value TYPE text")
            with suppress(NotSupportedError):
                rows.run("SELECT value FROM changing")
            assert rows.run("SELECT value FROM changing") == [("1",)]
        finally:
            cursor.execute("DROP TABLE changing")


def test_a_connection_that_is_lost_in_a_commit_stores_nothing_and_is_replaced():
    hang_up, hooks = rows.Statement("SELECT pg_terminate_backend(pg_backend_pid())"), []
    with pytest.raises(OperationalError):
        commit(add("first"), hang_up, add("last"), hooks=hooks)
    commit(add("next"))
    assert (keys(), hooks) == (["next"], [])


def test_answers_that_nobody_waited_for_are_never_taken_for_later_ones(monkeypatch):
    def interrupt(link):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(pipeline, "_answers", interrupt)
        with pytest.raises(KeyboardInterrupt):
            rows.run("SELECT 1")
    with pytest.raises(OperationalError):
        rows.run("SELECT 2")
    connection.close()
    assert rows.run("SELECT 3") == [(3,)]


def test_only_statements_outside_a_transaction_skip_the_flush():
    alone, within = rows.Statement(FLUSHES), rows.Statement(FLUSHES)
    ((usual,),) = rows.run(FLUSHES)
    rows.run_without_flush(alone)
    with transaction.atomic():
        rows.run_without_flush(within)
    assert (alone.rows, within.rows, rows.run(FLUSHES)) == ([("off",)], [(usual,)], [(usual,)])


def test_a_transaction_has_the_isolation_level_of_its_connection():
    connection.ensure_connection()
    link = connection.connection
    link.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
    try:
        with transaction.atomic():
            assert rows.run("SHOW transaction_isolation") == [("repeatable read",)]
    finally:
        link.isolation_level = None
