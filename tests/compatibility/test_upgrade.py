"""What a busy 1.0.0 left behind opens and plays on. `benchmarks.upgrade` runs that release."""

import sys
import threading
import time
from contextlib import contextmanager

import psycopg
import pytest

from tests.compatibility.upgrade import stored, watching
from tests.compatibility.upgrade.checks import Upgraded
from tests.compatibility.upgrade.schemas import schema_of
from tests.compatibility.upgrade.site import new_site
from tests.processes import Process, eventually, own_database

pytestmark = pytest.mark.slow

BUILDING = """
    SELECT pid FROM pg_stat_activity WHERE datname = current_database()
    AND query LIKE 'CREATE%INDEX CONCURRENTLY%' AND wait_event = 'virtualxid'
"""


def test_on_sqlite_it_opens_whole_and_its_work_is_finished(tmp_path):
    with new_site(tmp_path, "embedded") as site:
        kept = stored.load(site, stored.FILES["embedded"])
        site.run("manage", "migrate")
        with site.running("api") as api:
            upgraded = Upgraded(site, api, kept)
            assert upgraded.changed_answers() == []
            upgraded.check_signing_in()
            with upgraded.workers():
                upgraded.check_notices()
                upgraded.play_on(["talked in"])


@contextmanager
def migrating(site):
    arguments = [sys.executable, "-m", watching.__name__]
    process = Process(arguments, env=site.env, log_file=site.folder / "migrating").start()
    try:
        yield process
    finally:
        process.kill()


def test_on_postgresql_migrating_blocks_nobody_survives_a_kill_and_loses_nothing(tmp_path):
    with new_site(tmp_path, "redis") as site, own_database(migrated=True) as fresh:
        kept, url = stored.load(site, stored.FILES["redis"]), site.env["DATABASE_URL"]
        with psycopg.connect(url, autocommit=True) as sql, psycopg.connect(url) as other:
            # An index is built only when every older snapshot has gone.
            other.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SELECT 1")
            with migrating(site):
                (pid,) = eventually(lambda: sql.execute(BUILDING).fetchone(), what="a build")
            sql.execute("SELECT pg_terminate_backend(%s, 60000)", [pid])
            other.rollback()
            assert sql.execute("SELECT FROM pg_index WHERE NOT indisvalid").rowcount == 1

            other.execute("SELECT FROM ratings_rating")
            with migrating(site) as migration:
                eventually(lambda: "Trying again" in migration.log, what="it to give way")
                other.rollback()
                assert migration.child.wait() == 0, migration.log
        assert watching.rows_read(migration.log) == {}
        assert schema_of(url) ^ schema_of(fresh) == set()
        with site.running("api") as api:
            upgraded = Upgraded(site, api, kept)
            assert upgraded.changed_answers() == []
            assert "Finished and not archived: 0" in upgraded.check_archiving()
            upgraded.check_keys()


def test_nothing_is_migrated_while_the_first_release_runs(tmp_path):
    with new_site(tmp_path, "redis") as site:
        stored.load(site, stored.FILES["redis"])
        url, over = site.env["DATABASE_URL"], threading.Event()
        before = schema_of(url)

        def beat():
            with psycopg.connect(url, autocommit=True) as sql:
                while not over.wait(0.02):
                    sql.execute("UPDATE games_serviceclock SET api_beat = %s", [time.time()])

        (heart := threading.Thread(target=beat)).start()
        refused = site.attempt("serve", "--port", 0)
        over.set()
        heart.join()
        assert (refused.returncode, schema_of(url)) == (1, before)
        assert "1.0.0 is still running" in refused.stderr
