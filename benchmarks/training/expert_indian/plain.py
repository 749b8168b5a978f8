"""A sparring partner who plays by `medium`'s rules of thumb, and the count of a losing hand."""

from typing import NamedTuple

from benchmarks.training.compiling import make_callable
from benchmarks.training.expert_indian.tables import TURNS, VALUES
from engine.bots.expert.card_masks import (
    ACES,
    PLACES,
    Pack,
    adjacent,
    at_places,
    count_in,
    less,
    places_of,
    points_in,
    same_ranks,
    two_apart,
)
from engine.bots.expert.indian.plans import NO_CARD, hand_of
from engine.cards import JOKER
from engine.melds import SMALLEST_SET
from engine.variants.indian import LEAST_POINTS, MOST_POINTS

HOPELESS, MATE = 70, 3  # points, as `medium` has them
LONGEST = 5  # A longer run splits in two.


class Meld(NamedTuple):
    cards: int
    wilds: int
    points: int
    is_run: bool
    is_pure: bool


class Layout(NamedTuple):
    loose: Pack
    wilds: int  # left over
    points: int  # of the loose cards
    melds: int
    runs: int
    is_pure: bool


def melds_of(hand, values):
    melds, held = [], hand.plain.once
    for suit in range(4):
        plain, standing = places_of(held, suit), places_of(hand.standing, suit)
        for low in range(PLACES):
            if not (plain | standing) >> low & 1:
                continue
            window = (plain | standing) >> low & (1 << LONGEST) - 1
            for shape in range(1, window + 1, 2):
                if shape & ~window:
                    continue
                count, cards = shape.bit_count(), at_places(shape << low & plain, suit)
                gaps = max(shape.bit_length(), SMALLEST_SET) - count
                wilds = gaps + count - cards.bit_count()
                if wilds <= hand.wilds and not (gaps and wilds > gaps):
                    melds.append(Meld(cards, wilds, points_in(cards, values), True, gaps == 0))
    for rank in range(13):
        cards = of_rank = held & ACES << rank
        while cards:
            count = cards.bit_count()
            wilds = max(SMALLEST_SET - count, 0)
            if count > 1 and wilds <= hand.wilds:
                melds.append(Meld(cards, wilds, count * values[rank], False, False))
            cards = cards - 1 & of_rank
    return melds


def layouts_of(hand, values):
    """Return every way to make melds of some of a hand's cards."""
    melds = melds_of(hand, values)
    layouts, firsts, at = [Layout(hand.plain, hand.wilds, hand.points, 0, 0, False)], [0], 0
    while at < len(layouts):
        old = layouts[at]
        for index in range(firsts[at], len(melds)):
            meld = melds[index]
            if meld.wilds <= old.wilds and not meld.cards & ~old.loose.once:
                loose, wilds = less(old.loose, meld.cards), old.wilds - meld.wilds
                runs, is_pure = old.runs + meld.is_run, old.is_pure or meld.is_pure
                layouts.append(
                    Layout(loose, wilds, old.points - meld.points, old.melds + 1, runs, is_pure)
                )
                firsts.append(index)
        at += 1
    return layouts


def has_runs(layout):
    return layout.is_pure and layout.runs + (layout.wilds >= SMALLEST_SET) > 1


def best_of(layouts, card, lone_run_counts):
    """Return the best layouts that leave `card` loose: by the melds that count, and by any."""
    counting = anyhow = layouts[0]
    for layout in layouts:
        if card == NO_CARD or layout.loose.once >> card & 1:
            counts = has_runs(layout) or (lone_run_counts and layout.is_pure and layout.melds == 1)
            if counts and layout.points < counting.points:
                counting = layout
            if layout.points < anyhow.points:
                anyhow = layout
    return counting, anyhow


def laid_out(table, copies):
    values = VALUES[table.wild_rank]
    return layouts_of(hand_of(copies, table.wild_rank, values), values)


def loser_pays(table, seat, copies):
    counting, _ = best_of(laid_out(table, copies), NO_CARD, not table.both_runs_needed)
    points = min(counting.points, MOST_POINTS)
    return max(points if table.notes[seat, TURNS] else points // 2, LEAST_POINTS)


def plain_takes(table, seat, top):
    if not VALUES[table.wild_rank, top]:
        return True
    copies = table.hands[seat].copy()
    before, before_anyhow = best_of(laid_out(table, copies), NO_CARD, True)
    copies[top] += 1
    after, after_anyhow = best_of(laid_out(table, copies), NO_CARD, True)
    if after.points + after_anyhow.points < before.points + before_anyhow.points:
        return True
    return has_runs(after) and 0 < count_in(after.loose, -1) <= count_in(before.loose, -1)


def plain_drops(table, seat):
    if table.notes[seat, TURNS]:
        return False
    layouts = laid_out(table, table.hands[seat])
    counting, anyhow = best_of(layouts, NO_CARD, True)
    return not (counting.melds or layouts[0].wilds) and anyhow.points >= HOPELESS


def plain_discard(table, seat, barred):
    """Return the card to throw from 14, and whether that declares."""
    values, layouts = VALUES[table.wild_rank], laid_out(table, table.hands[seat])
    allowed = layouts[0].loose.once & ~barred
    for layout in layouts:
        left = count_in(layout.loose, -1)
        if has_runs(layout) and (left == 1 if layout.loose.once & allowed else left == 0):
            return NO_CARD, True
    counting, anyhow = best_of(layouts, NO_CARD, True)
    cards, among, for_runs = counting.loose.once & allowed or allowed, counting.loose, 1
    if not has_runs(counting):
        among, for_runs = layouts[0].loose, 3
        if count_in(anyhow.loose, -1) > 2:
            cards = cards & anyhow.loose.once or cards
    best, least = NO_CARD, 1e9
    for card in range(JOKER):
        if cards >> card & 1:
            bit, (now, later) = 1 << card, best_of(layouts, card, True)
            waiting = (same_ranks(bit) & among.once).bit_count() - 1.0
            if not among.twice & bit:
                waiting += for_runs * (adjacent(bit) & among.once).bit_count()
                waiting += for_runs * (two_apart(bit) & among.once).bit_count() / 2
            cost = (now.points + later.points) / 2 - values[card] + MATE * waiting
            if cost < least:
                best, least = card, cost
    return best, False


make_callable(__name__, allocating=True)
