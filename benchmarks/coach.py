"""What the coach charges `easy` and `medium` for a deal, beside what they really lose to `expert`.

    python -m benchmarks.coach [--deals N] [--seed N] [TABLE ...]

A table is a variant's usual one, or `indian_pool`, which is a pool of 101.

Each charge must be within a factor of 1.5 of the loss, the charges must rank the levels, and luck
must average zero. With nine 95% intervals, one seed in three puts one luck off zero by chance.
"""

import argparse
import sys
import time
from itertools import pairwise
from statistics import correlation

import engine
from benchmarks.training.coach_games import (
    charge,
    first_deals,
    play_levels,
    real_loss,
    reviews_by_level,
)
from engine.arena.intervals import ratio

FACTOR = 1.5
SEED = 8201
TABLES = {key: (key, {}) for key in engine.VARIANTS} | {"indian_pool": ("indian", {"pool": 101})}
# Of `medium`, where its loss is so plain, or so slight, that the fit's number does not suit
DEALS = {
    "knock": 1000,
    "rummy500": 220,
    "indian": 2000,
    "indian_pool": 3000,
    "canasta": 900,
    "hand_and_foot": 160,
}
# In the last of two deals an expert gives up points for the game, so the first is shown apart too.
FIRST_DEALS_TOO = {"indian"}
FAULTS = ("inaccuracy", "mistake")


def shown(estimate):
    return f"{estimate.mean:.1f} ± {estimate.high - estimate.mean:.1f}"


def misses(charges, losses, luck):
    """Yield each target that these estimates miss. Charges and losses are by level."""
    for level, loss in losses.items():
        if not loss.mean / FACTOR <= charges[level].mean <= loss.mean * FACTOR:
            yield f"the charge of {level}"
    if any(weaker.mean <= stronger.mean for weaker, stronger in pairwise(charges.values())):
        yield "the order of the levels"
    if not luck.low <= 0 <= luck.high:
        yield "luck"


def luck_of(rounds):
    """Return a side's luck a deal, and how its edge in luck goes with its lead."""
    rounds = [[deal for deal in each if deal.lucks] for each in rounds]
    sums = [sum(sum(deal.lucks) / 2 for deal in each) for each in rounds]
    deals = [deal for each in rounds for deal in each]
    edges = [own - others for own, others in (deal.lucks for deal in deals)]
    return ratio(sums, list(map(len, rounds))), correlation(edges, [deal.lead for deal in deals])


def measure(table, deals, seed):
    """Print a table's figures, and return the targets that it misses."""
    started, (key, options) = time.process_time(), TABLES[table]
    rules = engine.make_rules(key, options=options)
    played = play_levels(rules, deals or DEALS.get(table), seed, with_luck=True)
    print(f"{table}, seed {seed}, {time.process_time() - started:.0f} s")
    missed = report(table, played)
    if table in FIRST_DEALS_TOO:
        print(name := f"{table}'s first deals")
        missed += report(name, first_deals(played))
    return missed


def report(name, played):
    reviews = reviews_by_level(played)
    charges = {level: charge(each) for level, each in reviews.items()}
    losses = {level: real_loss(rounds) for level, rounds in played.items()}
    luck, fit = luck_of(played["easy"])
    for level, charged in charges.items():
        faults = charge(reviews[level], lambda decision: decision.grade in FAULTS).mean
        line = f"  {level}: charged {shown(charged)} in {sum(map(len, reviews[level]))} deals"
        line += f", with {faults:.2f} faults a deal"
        if loss := losses.get(level):
            line += f"; lost {shown(loss)} in {sum(map(len, played[level]))}"
            line += f"; ratio {charged.mean / loss.mean:.2f}" if loss.mean else ""
        print(line)
    print(f"  luck {shown(luck)}, correlation with the lead {fit:.2f}", flush=True)
    return [f"{name} ({miss})" for miss in misses(charges, losses, luck)]


def main(tables, deals, seed):
    if unknown := set(tables) - set(TABLES):
        return f"There is no table {min(unknown)!r}. The tables are {', '.join(TABLES)}."
    missed = [miss for table in tables or TABLES for miss in measure(table, deals, seed)]
    return f"Missed in: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tables", nargs="*")
    parser.add_argument("--deals", type=int, help="medium's, in place of each table's usual")
    parser.add_argument("--seed", type=int, default=SEED)
    sys.exit(main(**vars(parser.parse_args())))
