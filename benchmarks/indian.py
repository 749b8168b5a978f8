"""Where the Indian expert's points come from, and what a search would add. It needs Numba.

It plays in the trainer's simulator, against the sparring partner that follows `medium`'s rules.
"""

import argparse
from time import process_time

import numpy as np

from benchmarks.training.expert_indian.moves import Mind
from benchmarks.training.expert_indian.search import (
    BLENDED_GAIN,
    DROPPED,
    GAIN,
    OURS,
    OVERRULED,
    SEARCHED,
    THEIRS,
    Search,
    play_deal,
)
from engine.bots.expert.indian.worth import errors_at, pool_stakes, prices_at
from engine.bots.expert.network import model
from engine.variants.indian import DROP_COSTS, MOST_POINTS

POOL, SEED = 101, 4001
NO_SEARCH = Search(0, 0.0, peeks=False)
SEARCHES = {
    "sampled hands": Search(48, 1.5, peeks=False),
    "the rival's hand shown": Search(16, 3.0, peeks=True),
}


def mind_at(own, rival):
    stakes = pool_stakes(own, rival, POOL)
    prices, constant = prices_at(stakes, 2)
    paying = stakes.worth(np.arange(MOST_POINTS + 1), 0) - constant
    networks = model("indian").weights, model("indian_reader").weights
    return Mind(*networks, prices, errors_at(stakes, 2), paying)


def play_pool(seed, seat):
    """Return whether the expert won, and the record of each deal."""
    chance, own, rival, records = np.random.default_rng(seed), 0, 0, []
    while max(own, rival) < POOL:
        cards, may_drop = int(chance.integers(2**31)), rival + DROP_COSTS[0] < POOL
        record, _ = play_deal(mind_at(own, rival), cards, seat, may_drop, NO_SEARCH)
        own, rival, seat = own + int(record[OURS]), rival + int(record[THEIRS]), 1 - seat
        records.append(record)
    return rival >= POOL, records


def mean_of(samples):
    return f"{np.mean(samples):.2f} ± {1.96 * np.std(samples) / len(samples) ** 0.5:.2f}"


def pools(pairs):
    played = [[play_pool((SEED, number), seat) for seat in (0, 1)] for number in range(pairs)]
    print(f"{2 * pairs} pools: {mean_of([50 * (a[0] + b[0]) for a, b in played])}% won")
    deals = np.array([record for pair in played for _, records in pair for record in records])
    print(f"{len(deals)} deals: a lead of {np.mean(deals[:, THEIRS] - deals[:, OURS]):.2f}")
    for name, side in (("the expert", OURS), ("its rival", THEIRS)):
        for ending, dropped in (("drops", 1), ("is beaten", 0)):
            paid = deals[(deals[:, side] > 0) & (deals[:, DROPPED] == dropped), side]
            print(f"  {name} {ending} in {len(paid) / len(deals):.1%}, paying {paid.mean():.1f}")


def search_gain(name, deals):
    mind, search, start = mind_at(0, 0), SEARCHES[name], process_time()
    records = [play_deal(mind, SEED + each, each % 2, True, search)[0] for each in range(deals)]
    by = np.array(records).T
    print(
        f"A search with {name}, {deals} deals in {process_time() - start:.0f} s:",
        f"it overrules {by[OVERRULED].sum():.0f} of {by[SEARCHED].sum():.0f} close decisions,",
        f"and gains {mean_of(by[GAIN])} points a deal;",
        f"averaged with the network, {mean_of(by[BLENDED_GAIN])}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=3000, help="of pools, on the same cards")
    parser.add_argument("--deals", type=int, default=600, help="for each search")
    arguments = parser.parse_args()
    if min(arguments.pairs, arguments.deals) < 1:
        parser.error("--pairs and --deals must be at least 1")
    pools(arguments.pairs)
    for name in SEARCHES:
        search_gain(name, arguments.deals)


if __name__ == "__main__":
    main()
