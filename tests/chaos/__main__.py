"""`make chaos`: the fault harness at full size."""

import shutil
import sys
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random

from tests.chaos import faults
from tests.chaos.checks import breaches
from tests.chaos.cluster import running_cluster
from tests.chaos.harness import play_through_faults


def main():
    parser = ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--games", type=int, default=220, help="games at once (default: 220)")
    parser.add_argument("--rounds", type=int, default=4, help="of all six faults (default: 4)")
    parser.add_argument("--seed", type=int, default=1, help="for faults and tables, not for cards")
    arguments = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="meldhouse-chaos-"))
    started = time.monotonic()

    def say(line):
        print(f"{time.monotonic() - started:4.0f} s  {line}", flush=True)

    say(f"Logs go to {folder}")
    names = faults.schedule(Random(arguments.seed), arguments.rounds)
    with running_cluster(folder) as cluster:
        evidence = play_through_faults(
            cluster, games=arguments.games, fault_names=names, seed=arguments.seed, say=say
        )
    say(_totals(evidence))
    found = breaches(evidence)
    for check, lines in found.items():
        print("FAILED" if lines else "ok    ", check.replace("_", " "))
        for line in lines[:10]:
            print("       ", line)
    if any(found.values()):
        return 1
    shutil.rmtree(folder)
    return 0


def _totals(evidence):
    arrived = {body["data"]["id"] for body in evidence.received}
    return (
        f"{len(evidence.games)} games, {sum(map(len, evidence.answered.values()))} answered moves,"
        f" {len(evidence.rating_changes)} rating changes,"
        f" {sum(map(len, evidence.heard.values()))} streamed events,"
        f" {len(evidence.notices)} notices"
        f" ({len(arrived)} arrived, {len(evidence.received) - len(arrived)} repeats)"
    )


if __name__ == "__main__":
    sys.exit(main())
