"""The processor time that a move and a bare request take, which other load changes little.

It reads Linux's count for each thread, so PostgreSQL must run on this machine.
"""

from pathlib import Path
from statistics import median

from benchmarks.service.bare.sql import ROWS
from benchmarks.service.load import Table, bare_jobs, run_each
from benchmarks.service.report import report
from benchmarks.service.rig import running_rig

ROUNDS = 15
TIMES = 2

BACKENDS = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"


def nanoseconds(pids):
    """Return how long each thread of these processes has run."""
    files = (file for pid in pids for file in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return {file: int(file.read_text().split()[0]) for file in files}


def milliseconds_each(rig, server, jobs):
    """Return what a job costs the server's process, and what it costs PostgreSQL."""

    def counts():
        backends = [pid for (pid,) in rig.sql.execute(BACKENDS)]
        return nanoseconds([server.child.pid]), nanoseconds(backends)

    before = counts()
    run_each(server, jobs, TIMES)
    return [
        sum(count - was.get(thread, 0) for thread, count in now.items()) / len(jobs) / TIMES / 1e6
        for was, now in zip(before, counts(), strict=True)
    ]


def main():
    with running_rig(apis=1, bares=1, workers=("clocks",)) as rig:
        moves = [Table(rig.apis[0]).move for _ in range(ROWS)]
        cases = (rig.apis[0], moves), (rig.bares[0], bare_jobs())
        _warm_up, *rounds = [
            [milliseconds_each(rig, *case) for case in cases] for _ in range(ROUNDS + 1)
        ]
    parts = (
        "{:.1f} + {:.1f} ms".format(*map(median, zip(*costs, strict=True)))
        for costs in zip(*rounds, strict=True)
    )
    ratio = median(sum(move) / sum(bare) for move, bare in rounds)
    note = f"{' against '.join(parts)}, in the API process and in PostgreSQL"
    report("A move's processor time, to bare", ratio, at_most=1, note=note)
