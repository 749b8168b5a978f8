"""Whether the moves that the coach charges are the ones that lose the points.

    python -m benchmarks.coach_faults [--faults N] [--seed N] [VARIANT ...]

`easy` plays a first deal against experts. A fault here is any move that costs a slip or more, since
graded ones are too rare in some variants. From each, the deal is played out twice by experts, on
the same hidden cards: after the move that was played, and after the coach's. One playout says
little, so the target is for the variants together: a loss above zero, and within a factor of 1.5 of
the cost.
"""

import argparse
import sys
from statistics import fmean

import engine
from benchmarks.coach import FACTOR, SEED, shown
from benchmarks.training.coach_deals import play_deal, play_game
from engine.arena.games import count_sides
from engine.arena.intervals import ratio
from engine.bots.profiles import profile_of

FAULTS_A_DEAL = 3  # the first; choosing them by what came later would bias their playouts


def faults_in(rules, side, seed):
    """Yield the cost of some of a deal's faults, each with what it lost in a pair of playouts."""
    deal = next(play_game(rules, "easy", side, seed))
    slip = profile_of(engine.VARIANTS[rules.variant]).slip
    faults = [each for each in deal.decisions(side) if each.cost >= slip]
    for fault in faults[:FAULTS_A_DEAL]:
        state, experts = deal.moments[fault.key].before, ["expert"] * rules.seats
        earlier = deal.earlier + [e for moment in deal.moments[: fault.key] for e in moment.events]
        better, worse = (
            play_deal(state, earlier, experts, seed, move).lead(side)
            for move in (fault.best, fault.played)
        )
        yield fault.cost, better - worse


def measure(key, faults, seed):
    """Print a variant's figures. Return each deal's costs and losses, in mean costs."""
    rules, deals = engine.make_rules(key), []
    while sum(map(len, deals)) < faults:
        side = len(deals) % count_sides(rules)
        deals.append(list(faults_in(rules, side, f"faults {seed}/{len(deals)}")))
    cost = fmean([cost for deal in deals for cost, _ in deal])
    losses, counts = [sum(loss for _, loss in deal) for deal in deals], list(map(len, deals))
    lost = shown(ratio(losses, counts))
    print(f"{key}: {sum(counts)} faults cost {cost:.1f} each, and lost {lost}", flush=True)
    return [(loss / cost, count) for loss, count in zip(losses, counts, strict=True)]


def main(variants, faults, seed):
    deals = [deal for key in variants or engine.VARIANTS for deal in measure(key, faults, seed)]
    share = ratio(*zip(*deals, strict=True))
    print(f"Lost for each point of cost: {share.mean:.2f} ({share.low:.2f} to {share.high:.2f})")
    return 0 if share.low > 0 and 1 / FACTOR <= share.mean <= FACTOR else "The target is missed."


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("variants", nargs="*")
    parser.add_argument("--faults", type=int, default=40)
    parser.add_argument("--seed", type=int, default=SEED)
    sys.exit(main(**vars(parser.parse_args())))
