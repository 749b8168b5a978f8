"""Weighs copies of the stored games, in tables with the same columns and indexes.

PostgreSQL compresses each value by itself, so a copy takes as much room as a different game would.
Copies get new ids in no order, and nothing is rebuilt afterwards, so indexes are as full as in use.
"""

from django.apps import apps
from django.db import connection

GAME_TABLES = ("games_game", "games_seat", "games_match", "games_step")
_IDS = ("id", "game_id", "match_id", "player_id", "creator_id", "join_code", "idempotency_key")


def feed_tables():
    return [model._meta.db_table for model in apps.get_app_config("feed").get_models()]


def weigh(copies):
    """Return the bytes of each table, with its indexes and its TOAST, for one copy."""
    with connection.cursor() as cursor:
        return {
            table: _weigh(cursor, table, copies) / copies
            for table in (*GAME_TABLES, *feed_tables())
        }


def _weigh(cursor, table, copies):
    cursor.execute(f"CREATE TABLE weighed (LIKE {table} INCLUDING ALL)")
    columns = connection.introspection.get_table_description(cursor, table)
    values = {f'"{each.name}"': value for each in columns if (value := _copied(each))}
    cursor.execute(
        f"INSERT INTO weighed ({', '.join(values)}) SELECT {', '.join(values.values())}"
        f" FROM generate_series(1, {copies}) n,"
        f" LATERAL (SELECT * FROM {table} WHERE n > 0 OFFSET 0) one"
    )
    cursor.execute("VACUUM weighed")  # which adds the maps of free space and of visibility
    cursor.execute("SELECT pg_total_relation_size('weighed')")
    (size,) = cursor.fetchone()
    cursor.execute("DROP TABLE weighed")
    return size


def _copied(column):
    name = f'"{column.name}"'
    if column.is_autofield:
        return None
    if column.name not in _IDS:
        return name
    hashed = f"encode(sha256(({name} || n)::bytea), 'base64')"
    return f"left({hashed}, length({name}))"
