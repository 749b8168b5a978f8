"""Describes a PostgreSQL database, so that two can be compared."""

import re

import psycopg

PARTS = """
    SELECT concat_ws(' ', table_name, column_name, data_type, character_maximum_length,
        is_nullable, column_default, is_identity,
        rank() OVER (PARTITION BY table_name ORDER BY ordinal_position))
    FROM information_schema.columns WHERE table_schema = 'public'
    UNION ALL
    SELECT concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    UNION ALL
    SELECT concat_ws(' ', pg_get_indexdef(indexrelid), indisvalid)
    FROM pg_index JOIN pg_class ON oid = indexrelid WHERE relnamespace = 'public'::regnamespace
    UNION ALL
    SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal
    UNION ALL
    SELECT concat_ws('.', app, name) FROM django_migrations
"""
# A dump and its restore move these about within a condition.
CASTS_AND_BRACKETS = re.compile(r"::(text|character varying)(\[\])?|[()]")


def schema_of(url):
    with psycopg.connect(url) as link:
        return {CASTS_AND_BRACKETS.sub("", part) for (part,) in link.execute(PARTS)}
