"""Moves and unchanged polls a second, beside the bare endpoint and pgbench."""

import re
import subprocess

from benchmarks.service.bare.sql import PGBENCH_SCRIPT, ROWS
from benchmarks.service.load import CONNECTIONS, Table, bare_jobs, per_second
from benchmarks.service.report import compare
from benchmarks.service.rig import running_rig

ROUNDS = 15
SECONDS = 3


def pgbench(rig):
    script = rig.folder / "bare.sql"
    script.write_text(PGBENCH_SCRIPT)
    options = ["-n", "-c", CONNECTIONS, "-j", 2, "-T", SECONDS, "-f", script]
    command = ["pgbench", *map(str, options), rig.env["DATABASE_URL"]]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return float(re.search(r"tps = ([\d.]+)", output)[1])


def one_round(rig, tables):
    rates = {"pgbench": pgbench(rig), "bare": per_second(rig.bares, bare_jobs(), SECONDS)}
    rates["moves"] = per_second(rig.apis, [table.move for table in tables], SECONDS)
    for table in tables:
        table.learn_etag()
    return rates | {"polls": per_second(rig.apis, [table.poll for table in tables], SECONDS)}


def main():
    with running_rig() as rig:
        tables = [Table(rig.apis[0]) for _ in range(ROWS)]
        _warm_up, *rounds = [one_round(rig, tables) for _ in range(ROUNDS + 1)]

    compare(rounds, "Moves, to bare", "moves", "bare", at_least=1)
    compare(rounds, "Moves, to pgbench", "moves", "pgbench")
    compare(rounds, "Polls answered 304, to bare", "polls", "bare", at_least=1.5)
