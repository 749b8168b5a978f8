from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection


def at_once(count, act):
    """Run `act(index)` on that many threads, released together, and return the results."""
    gate = Barrier(count)

    def run(index):
        gate.wait()
        try:
            return act(index)
        finally:
            connection.close()

    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(run, range(count)))
