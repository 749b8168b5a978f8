"""What the network is told of a hand and a table, and what it foretells.

The trainer compiles this module, so it keeps to plain numbers, lists and named tuples.
"""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from engine.bots.expert.card_masks import (
    Pack,
    adjacent,
    count_in,
    less,
    lowest,
    paired_ranks,
    points_in,
    run_thirds,
    same_ranks,
    two_apart,
)
from engine.bots.expert.indian.plans import FAR, NO_CARD, Hand, Plan, lacking, weight_of
from engine.bots.expert.indian.reading import Reading, Seen, chance_in, runs_through
from engine.cards import JOKER
from engine.melds import SMALLEST_SET
from engine.variants.indian import MOST_POINTS

# The outputs: whether a rival declares before the seat's next turn; the points that the seat pays,
# and that a beaten rival pays; and how each of those two is spread over the knots, for a score at
# which points are unequal.
CAUGHT, PAID, GAINED, SPREADS = range(4)
KNOTS = (0, 10, 20, 30, 45, 60, 80)
OUTPUTS = SPREADS + 2 * len(KNOTS)
UNIT = 10  # the points that an output of 1 stands for
HAND_FEATURES = 80
_HIGH_CARD = 10  # points, which two spare wilds are taken to save


class Outlook(NamedTuple):
    """How a hand stands after one discard."""

    missing: int  # the fewest cards that it needs to declare
    counts: int  # if a rival declares now
    behind_runs: int  # what it would count with both runs
    outs: int  # the cards that bring it nearer
    ways: float  # the summed weights of its nearest plans
    likeliest: Plan
    spare: int  # the cards that one of those plans can do without
    outside: int  # the fewest points that one of them leaves outside its blocks


def outlook(hand: Hand, plans: list[Plan], card: int, seen: Seen, values: Sequence[int]) -> Outlook:
    """Read the plans that do without `card`, which is a plain one or `NO_CARD`."""
    thrown = 0 if card == NO_CARD else 1 << card
    missing, safe, melding, outs = FAR + 1, 0, 0, 0
    ways, most, likeliest, spare, inside = 0.0, 0.0, plans[0], 0, 0
    for plan in plans:
        if thrown and not thrown & plan.once & plan.serves:
            continue
        if plan.gaps <= plan.wilds:
            adopts = plan.wilds - plan.gaps > 1  # Two spare wilds make a run of any card.
            points = plan.points + _HIGH_CARD * adopts
            melding = max(melding, points)
            lone_run = plan.blocks == 1 and not seen.both_runs_needed
            if not plan.pure_gaps and (plan.runs or adopts or lone_run):
                safe = max(safe, points)
        lacks = max(lacking(plan), plan.pure_gaps)
        if lacks < missing:
            missing, outs, ways, most, spare, inside = lacks, 0, 0.0, 0.0, 0, 0
        if lacks == missing:
            weight = weight_of(plan)
            ways += weight
            outs |= _outs(plan, thrown)
            spare |= plan.once & ~thrown | plan.twice
            inside = max(inside, plan.points)
            if weight > most:
                most, likeliest = weight, plan
    total = hand.points - points_in(thrown, values)
    counts = min(max(total - safe, 0), MOST_POINTS)
    behind_runs = max(total - melding, 0)
    return Outlook(missing, counts, behind_runs, outs, ways, likeliest, spare, total - inside)


def _outs(plan: Plan, thrown: int) -> int:
    if lacking(plan) <= plan.pure_gaps == 1:
        return plan.pure_outs
    outs = plan.pure_outs | plan.outs | (plan.ends if plan.room % SMALLEST_SET else 0)
    if plan.room >= SMALLEST_SET or plan.pure_gaps > 1:
        loose = plan.once & ~thrown | plan.twice
        outs |= (adjacent(loose) | two_apart(loose) | same_ranks(loose)) & ~loose
    return outs


def row_of(
    hand: Hand, after: Outlook, card: int, seen: Seen, reading: Reading, values: Sequence[int]
) -> list[float]:
    """Describe the table after a discard, or with `NO_CARD` just before a draw."""
    plan, thrown = after.likeliest, 1 << card if card < JOKER else 0
    kept = less(hand.plain, thrown)
    loose = less(Pack(plan.once, plan.twice, 0), thrown).once
    row = _plan_row(hand, after, kept, values)
    row.extend(_outs_row(hand, after, kept, seen, reading, values))
    row.extend(_loose_row(loose, kept, plan.melded, seen, reading, values))
    row.extend(_table_row(card, seen, reading))
    return row


def declared_row(seen: Seen, reading: Reading) -> list[float]:
    """Describe the table after a declaration, at which the hand no longer matters."""
    return [0.0] * HAND_FEATURES + _table_row(NO_CARD + 1, seen, reading)


def _plan_row(hand: Hand, after: Outlook, kept: Pack, values: Sequence[int]) -> list[float]:
    plan, standing = after.likeliest, kept.once | hand.standing
    unmelded = less(kept, plan.melded).once
    return [
        float(after.missing),
        after.missing == 1,
        after.missing == 2,
        after.missing == 3,
        after.missing == 4,
        lacking(plan),
        plan.pure_gaps > 0,
        plan.pure_gaps > 1,
        run_thirds(standing) & standing > 0,
        (run_thirds(kept.once) & kept.once).bit_count(),
        hand.wilds,
        plan.wilds == 0,
        plan.wilds == 1,
        plan.wilds == 2,
        plan.wilds - plan.gaps,
        log(after.ways),
        log(weight_of(plan)),
        plan.room // SMALLEST_SET,
        plan.room % SMALLEST_SET,
        plan.room == 0,
        plan.blocks,
        plan.gaps,
        plan.runs == 0,
        plan.runs == 1,
        plan.melded.bit_count(),
        after.counts,
        log(1 + after.counts),
        after.behind_runs,
        after.counts > after.behind_runs,
        after.outside,
        after.spare.bit_count(),
        points_in(kept.once, values) + points_in(kept.twice, values),
        points_in(unmelded, values),
        (kept.twice & unmelded).bit_count(),
    ]


def _outs_row(
    hand: Hand, after: Outlook, kept: Pack, seen: Seen, reading: Reading, values: Sequence[int]
) -> list[float]:
    """Tell how likely each kind of useful card is to come from the stock, and from the pile."""
    plan, draws, throws, plain = after.likeliest, reading.draws, reading.throws, ~seen.wild
    unmelded, standing = less(kept, plan.melded).once, kept.once | hand.standing
    pure_outs = 0 if run_thirds(standing) & standing else run_thirds(standing)
    run_outs = run_thirds(unmelded) & plain
    set_outs = paired_ranks(unmelded) & ~unmelded & ~run_outs
    wilds_help = lacking(plan) > plan.pure_gaps
    drawn = chance_in(after.outs & plain if wilds_help else after.outs, draws)
    offered = chance_in(after.outs, throws)
    nearer = drawn + offered + reading.wild_draw * wilds_help
    row = [
        drawn,
        offered,
        log(1 + nearer),
        nearer * (after.missing == 1),
        log(1 + chance_in(pure_outs, draws) + chance_in(pure_outs, throws)),
        runs_through(standing, seen.unseen) if plan.pure_gaps else 0,
        runs_through(unmelded, seen.unseen),
        chance_in(adjacent(unmelded) & ~unmelded & plain, draws),
        chance_in(two_apart(unmelded) & ~unmelded & plain, draws),
    ]
    for outs in (
        pure_outs,
        plan.pure_outs,
        plan.outs & plain,
        plan.ends & plain,
        run_outs,
        set_outs,
        run_thirds(kept.once) & ~plan.melded & plain,
        run_thirds(kept.once) & ~kept.once & ~after.outs & plain,
        paired_ranks(kept.once) & ~kept.once & ~after.outs,
    ):
        row.append(chance_in(outs, draws))
        row.append(chance_in(outs, throws))
    melding, saved = run_outs | set_outs, 0.0
    while melding:
        card = lowest(melding)
        saved += values[card] * (draws[card] + throws[card])
        melding &= melding - 1
    row.append(saved)
    return row


def _loose_row(
    loose: int, kept: Pack, melded: int, seen: Seen, reading: Reading, values: Sequence[int]
) -> list[float]:
    """Describe the cards in no block. The least hopeful, or the dearest, is soon thrown too."""
    wanted, draws = ~kept.once & ~seen.wild, reading.draws
    least, second, most, least_points, dearest, next_dearest = 30.0, 30.0, 0.0, 0, 0, 0
    safest, danger, cards = 50.0, 0.0, loose
    while cards:
        card, bit = lowest(cards), cards & -cards
        cards &= cards - 1
        hope = chance_in(adjacent(bit) & wanted, draws)
        hope += chance_in((two_apart(bit) | same_ranks(bit)) & wanted, draws) / 2
        if hope < least:
            least_points = values[card]
        least, second, most = min(least, hope), min(second, max(least, hope)), max(most, hope)
        next_dearest = max(next_dearest, min(dearest, values[card]))
        dearest = max(dearest, values[card])
        safest, danger = min(safest, reading.takes[card]), danger + reading.takes[card]
    near = adjacent(kept.once) | two_apart(kept.once) | paired_ranks(kept.once)
    return [
        least,
        second,
        most,
        least_points,
        dearest,
        next_dearest,
        safest,
        danger,
        points_in(loose, values),
        loose.bit_count(),
        (loose & ~near).bit_count(),
        (loose & kept.twice).bit_count(),
        (two_apart(melded) & loose).bit_count(),
        (same_ranks(melded) & loose).bit_count(),
        chance_in(adjacent(loose) & wanted, draws),
        chance_in(two_apart(loose) & wanted, draws),
        chance_in(same_ranks(loose) & wanted, draws),
        chance_in((adjacent(loose) | two_apart(loose)) & wanted, reading.throws),
    ]


def _table_row(card: int, seen: Seen, reading: Reading) -> list[float]:
    """Tell of the discard, and of how near the rival may be. Any wild is told as a joker."""
    bit = 1 << card if card < JOKER else 0
    return [
        reading.takes[card] if bit else 0.0,
        card == NO_CARD,
        card > NO_CARD,
        min((card - 1) % 13, 8) if bit else 0,
        count_in(seen.unseen, adjacent(bit)),
        count_in(seen.unseen, same_ranks(bit) & ~bit),
        (seen.known & (adjacent(bit) | same_ranks(bit))).bit_count(),
        min(seen.turns, 20),
        1 / (1 + seen.turns),
        seen.rival_turns == 0,
        seen.rival_turns > seen.turns,
        seen.rivals,
        seen.rivals > 1,
        reading.wild_draw,
        seen.known.bit_count(),
        seen.most_known,
        seen.rival_turns - seen.rival_draws,
        seen.just_took,
        seen.known & (seen.wild | 1 << JOKER) > 0,
        (run_thirds(seen.thrown) | paired_ranks(seen.thrown)).bit_count(),
        seen.last_points,
        seen.earlier_points,
        seen.both_runs_needed,
    ]


def outcome(paid: int, gained: float) -> list[float]:
    """Return the outputs that are right for a deal which the seat has lost, or else won."""
    outputs = [0.0] * OUTPUTS
    outputs[PAID], outputs[GAINED] = paid / UNIT, gained / UNIT
    points, first = (float(paid), SPREADS) if paid else (gained, SPREADS + len(KNOTS))
    for index in range(len(KNOTS) - 1):
        low, high = KNOTS[index], KNOTS[index + 1]
        if low < points <= high:
            outputs[first + index] = (high - points) / (high - low)
            outputs[first + index + 1] = (points - low) / (high - low)
    return outputs
