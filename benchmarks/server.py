"""The server's speed: `python -m benchmarks.server [PART ...]`.

It needs PostgreSQL (as a superuser), pgbench and Redis on loopback, and about 4 GB of disk.
docs/performance.md has the method and the figures.
"""

import sys

from benchmarks.service import (
    clocks,
    cost,
    experts,
    exports,
    latency,
    notices,
    scale,
    streams,
    throughput,
)

PARTS = {
    part.__name__.rpartition(".")[2]: part.main
    for part in (throughput, cost, notices, latency, streams, exports, clocks, experts, scale)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no part {unknown.pop()!r}, only {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
