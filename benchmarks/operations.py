"""What an operator sees: time to be ready, cost when idle, and moves while the broker is down.

It reads /proc, so it needs Linux.
"""

import os
import signal
import statistics
import tempfile
import time
from pathlib import Path

from tests.chaos.cluster import running_cluster
from tests.processes import ok, running_server
from tests.system.playing import move

STARTS = 5
IDLE_SECONDS = 20
ROUNDS = 5
MOVES_A_ROUND = 60


def family(server):
    pid = server.child.pid
    return [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def cpu_seconds(server):
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2] for pid in family(server))
    return sum(sum(map(int, stat.split()[11:13])) for stat in stats) / os.sysconf("SC_CLK_TCK")


def megabytes(server):
    """Proportional set size, which counts a page that the processes share once."""
    rollups = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in family(server))
    return sum(int(rollup.partition("\nPss:")[2].split()[0]) for rollup in rollups) / 1024


def measure_starts():
    wall, cpu = [], []
    for start in range(STARTS):
        with tempfile.TemporaryDirectory() as folder:
            began = time.monotonic()
            with running_server(Path(folder), first_start=True) as server:
                wall.append(time.monotonic() - began)
                cpu.append(cpu_seconds(server))
                if start == STARTS - 1:
                    measure_idleness(server)
    print(
        f"ready on a fresh folder: {statistics.median(wall):.1f} s at the median of {STARTS},"
        f" for {statistics.median(cpu):.1f} s of CPU (target: 5 s)"
    )


def measure_idleness(server):
    time.sleep(3)
    before = cpu_seconds(server)
    time.sleep(IDLE_SECONDS)
    share = (cpu_seconds(server) - before) / IDLE_SECONDS
    print(
        f"idle: {share:.1%} of a core, {megabytes(server):.0f} MB, {len(family(server))} processes"
    )


def time_turn_endings(api):
    """Time only the moves that end a turn against a bot, since they have a message to send."""
    ada, seconds = api.guest(), []
    for _ in range(MOVES_A_ROUND):
        view = move(
            ada, ok(ada.post("/games", {"variant": "rummy", "bots": ["easy"], "setup": {}}))
        )
        discard = next(action for action in view["you"]["legal"] if action["type"] == "discard")
        began = time.perf_counter()
        ok(ada.post(f"/games/{view['id']}/moves", {"text": discard["text"]}))
        seconds.append(time.perf_counter() - began)
    return seconds


def measure_broker_outage():
    seconds = {"up": [], "hung": [], "dead": []}
    with tempfile.TemporaryDirectory() as folder, running_cluster(Path(folder)) as cluster:
        # Or they would take the cores only in the rounds in which the broker is up.
        for worker in cluster.workers:
            worker.kill()
        for _ in range(ROUNDS):
            seconds["up"] += time_turn_endings(cluster.apis[0])
            cluster.broker.child.send_signal(signal.SIGSTOP)
            seconds["hung"] += time_turn_endings(cluster.apis[0])
            cluster.broker.kill()
            seconds["dead"] += time_turn_endings(cluster.apis[0])
            cluster.broker.start()
            time.sleep(2)
    up = statistics.median(seconds.pop("up"))
    for state, times in seconds.items():
        print(
            f"a move with the broker {state}: {statistics.median(times) / up:.2f}x its usual time"
        )


def main():
    measure_starts()
    measure_broker_outage()


if __name__ == "__main__":
    main()
