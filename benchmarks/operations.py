"""What an operator sees: time to be ready, and moves while the broker is down.

It reads /proc, so it needs Linux.
"""

import signal
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.idle import usage
from tests.chaos.cluster import running_cluster
from tests.processes import ok, running_server
from tests.system.playing import move

STARTS = 5
ROUNDS = 5
MOVES_A_ROUND = 60


def measure_starts():
    wall, cpu = [], []
    for _ in range(STARTS):
        with tempfile.TemporaryDirectory() as folder:
            began = time.monotonic()
            with running_server(Path(folder), first_start=True) as server:
                wall.append(time.monotonic() - began)
                cpu.append(usage(server)["cpu"])
    print(
        f"ready on a fresh folder: {statistics.median(wall):.1f} s at the median of {STARTS},"
        f" for {statistics.median(cpu):.1f} s of CPU (target: 5 s)"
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
