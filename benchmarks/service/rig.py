"""Two API processes, two bare ones, the workers and beat, on a database of their own."""

import tempfile
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg

from benchmarks.service.bare.sql import TABLES
from tests.processes import (
    MELDHOUSE,
    Listening,
    Process,
    environment,
    eventually,
    own_database,
    own_queues,
    run,
)

RATES = ("sign_up", "join", "create_game", "move", "stream")
LIMITS_ON_BUT_HIGH = {f"MELDHOUSE_RATE_{name.upper()}": "9999999/minute" for name in RATES} | {
    "MELDHOUSE_MAX_OPEN_GAMES": 9_999_999
}


@dataclass
class Rig:
    folder: Path
    env: dict
    sql: psycopg.Connection
    apis: list
    bares: list
    start: Callable

    def start_worker(self, queue):
        return self.start(Process, "worker", queue)

    def python(self, code):
        done = run("manage", "shell", "--no-imports", "-c", code, env=self.env)
        assert done.returncode == 0, done.stderr
        return done.stdout


@contextmanager
def running_rig(*, apis=2, bares=2, workers=("clocks", "bots", "deliveries"), **settings):
    with ExitStack() as owned:
        folder = Path(owned.enter_context(tempfile.TemporaryDirectory()))
        url = owned.enter_context(own_database())
        queues = owned.enter_context(own_queues("redis"))
        env = environment(DATABASE_URL=url, MELDHOUSE_DATA=folder, **queues, **LIMITS_ON_BUT_HIGH)
        env |= settings
        migrated = run("manage", "migrate", env=env)
        assert migrated.returncode == 0, migrated.stderr
        sql = owned.enter_context(psycopg.connect(url, autocommit=True))
        sql.execute(TABLES)

        def start(kind, *arguments, **variables):
            process = kind([*MELDHOUSE, *arguments], env=env | variables, log_file=folder / "log")
            owned.callback(process.stop)
            return process.start()

        bare = {"DJANGO_SETTINGS_MODULE": "benchmarks.service.bare.settings"}
        rig = Rig(
            folder,
            env,
            sql,
            [start(Listening, "api") for _ in range(apis)],
            [start(Listening, "api", **bare) for _ in range(bares)],
            start,
        )
        for queue in workers:
            rig.start_worker(queue)
        if workers:
            start(Process, "beat")
        for api in (*rig.apis, *rig.bares):
            probe = "/readyz" if workers and api in rig.apis else "/healthz"
            eventually(lambda api=api, probe=probe: api.answers(probe), 120)
        yield rig
