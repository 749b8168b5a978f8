"""What goes wrong, and how it is put right."""

import time


def _crash(process, seconds):
    assert process.running, f"{process.log_file.name} ended by itself:\n{process.log[-3000:]}"
    process.kill()
    time.sleep(seconds)
    process.start()


FAULTS = {
    "kill an API process": lambda cluster, rng: _crash(rng.choice(cluster.apis), rng.random()),
    "kill a worker": lambda cluster, rng: _crash(rng.choice(cluster.workers), rng.random()),
    "kill a beat": lambda cluster, rng: _crash(rng.choice(cluster.beats), rng.random()),
    "crash PostgreSQL": lambda cluster, rng: _crash(cluster.postgres, rng.uniform(0, 3)),
    "kill Redis": lambda cluster, rng: _crash(cluster.broker, rng.uniform(0, 3)),
    "empty Redis": lambda cluster, rng: cluster.broker.empty(),
}


def schedule(rng, rounds):
    """Every fault once a round, in a seeded order."""
    return [name for _ in range(rounds) for name in rng.sample(sorted(FAULTS), len(FAULTS))]
