"""Checks that every search agrees with the oracle on a seeded hand, and gives melds that read."""

import random
from collections import Counter
from itertools import permutations

from engine.cards import names_of
from engine.melds import Written, lay_off, read_contract, read_meld
from engine.refusal import Refusal
from engine.solver import (
    arrange,
    arrange_behind_runs,
    best_answer,
    candidate_lay_offs,
    candidate_melds,
    count_behind_runs,
    declare_cards,
    discards_within,
    find_contracts,
    is_declaration,
    knock_layout,
    least_after_discard,
    least_deadwood,
    least_points,
    mask_of,
    whole_hand_runs,
)
from tests.engine.solver.oracle import Oracle, subsets
from tests.engine.solver.packs import INDIAN, PACKS, PLAIN, SHANGHAI, STYLES, deal_hand

CONTRACTS = ((2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3))


def check_seed(name, seed, size=None, wilds=None):
    """Check one hand of a pack; a failure names the hand."""
    rng = random.Random(f"{name} {seed}")
    pack = PACKS[name]
    rules, values = pack.with_wild_rank(rng)
    size = size or rng.choice((rng.randint(1, 9), rng.randint(10, 11), rng.randint(12, 14)))
    hand = deal_hand(pack, rules, rng, size, STYLES[seed % len(STYLES)], wilds)
    try:
        check_hand(pack, hand, rules, values, rng)
    except (AssertionError, Refusal) as error:
        shown = " ".join(names_of(sorted(hand)))
        raise AssertionError(f"{name}, seed {seed}, wild {rules.wild_rank}: {shown}") from error


def check_hand(pack, hand, rules, values, rng):
    oracle = Oracle(hand, rules)
    least = oracle.solver(values)
    if pack.rules is INDIAN:
        check_behind_runs(oracle, hand, rules, values, least)
    else:
        layout = arrange(hand, rules, values)
        check_layout(layout, hand, rules, values)
        assert layout.exact
        assert layout.points == least_points(hand, rules, values) == least(oracle.whole)
    if pack.rules is SHANGHAI:
        check_contracts(oracle, hand, rules, values, rng)
    if pack.decks == 1 and not pack.jokers:
        check_one_deck(oracle, hand, least, rng)
    check_candidates(oracle, hand, rules, values, rng)


def laid(melds):
    return Counter(card for meld in melds for card in meld.cards)


def check_layout(layout, hand, rules, values):
    assert laid(layout.melds) + Counter(layout.deadwood) == Counter(hand)
    assert layout.points == sum(values[card] for card in layout.deadwood)
    for meld in layout.melds:
        assert read_meld(meld.written(rules), rules) == meld


def check_one_deck(oracle, hand, least, rng):
    mask, limit = mask_of(hand), rng.randint(0, 30)
    after = {card: least(oracle.whole ^ oracle.holding(card)) for card in sorted(hand)}
    assert least_deadwood(mask) == least(oracle.whole)
    assert least_after_discard(mask) == min(after.values())
    assert discards_within(mask, limit) == tuple(card for card in after if after[card] <= limit)


def check_behind_runs(oracle, hand, rules, values, least):
    both = oracle.behind_both_runs(oracle.whole, least)
    count = min(both, *(oracle.count(oracle.whole ^ run, values) for run in [0, *oracle.pure_runs]))
    layout = arrange_behind_runs(hand, rules, values)
    check_layout(layout, hand, rules, values)
    assert layout.exact
    assert layout.points == count_behind_runs(hand, rules, values) == count
    runs = [meld for meld in layout.melds if meld.kind == "run"]
    if layout.melds:
        assert any(run.naturals(rules) == len(run.cards) for run in runs)
        assert len(layout.melds) == 1 or len(runs) > 1
    assert is_declaration(hand, rules) == (both == 0)
    declaring = {
        card
        for index, card in enumerate(oracle.cards)
        if oracle.behind_both_runs(oracle.whole ^ 1 << index, least) == 0
    }
    assert declare_cards(hand, rules) == tuple(sorted(declaring))


def check_contract(melds, hand, rules, sets, runs):
    assert laid(melds) <= Counter(hand)
    written = [meld.written(rules) for meld in melds]
    assert read_contract(written, rules, sets=sets, runs=runs) == melds


def check_contracts(oracle, hand, rules, values, rng):
    sets, runs = rng.choice(CONTRACTS)
    for using in (None, rng.choice(hand)):
        found = find_contracts(hand, rules, values, sets=sets, runs=runs, using=using)
        assert bool(found) == oracle.has_contract(sets, runs, using=using)
        for melds in found:
            check_contract(melds, hand, rules, sets, runs)
            assert using is None or using in laid(melds)
    runs = max(1, len(hand) // 4)
    melds = whole_hand_runs(hand, rules, runs)
    assert (melds is not None) == oracle.has_contract(0, runs, whole=True)
    if melds:
        check_contract(melds, hand, rules, 0, runs)
        assert laid(melds) == Counter(hand)


def check_candidates(oracle, hand, rules, values, rng):
    for using in (rng.choice(hand), None):
        wanted = oracle.whole if using is None else oracle.holding(using)
        melds = candidate_melds(hand, rules, values, using=using, limit=6)
        assert bool(melds) == any(meld & wanted for meld, _ in oracle.melds)
        for meld in melds:
            assert laid([meld]) <= Counter(hand)
            assert using is None or using in meld.cards
            assert read_meld(meld.written(rules), rules) == meld
    if melds:
        meld = rng.choice(melds)
        rest = list((Counter(hand) - laid([meld])).elements())
        check_lay_offs(meld, rest[:6], rules)


def fits(meld, cards, rules):
    try:
        return lay_off(meld, [Written(card) for card in cards], rules).meld
    except Refusal:
        return None


def check_lay_offs(meld, cards, rules):
    related = [
        card
        for card in cards
        if rules.is_wild(card)
        or (card // 13 == meld.suit if meld.kind == "run" else card % 13 == meld.rank)
    ]
    playable = {card for part in subsets(related) if fits(meld, part, rules) for card in part}
    for using in (None, *cards):
        found = candidate_lay_offs(meld, cards, rules, using=using)
        assert bool(found) == (bool(playable) if using is None else using in playable)
        for written in found:
            lay_off(meld, written, rules)
            used = Counter(each.card for each in written)
            assert used <= Counter(cards)
            assert using is None or using in used


def slow_answer(hand, melds, values):
    """Return the defender's least deadwood, laying off one card at a time in every order."""
    oracle = Oracle(hand, PLAIN)
    least = oracle.solver(values)
    seen, waiting = set(), [(oracle.whole, tuple(melds))]
    while waiting:
        part, table = position = waiting.pop()
        if position not in seen:
            seen.add(position)
            for bit, card in enumerate(oracle.cards):
                for i, meld in enumerate(table):
                    if part >> bit & 1 and (grown := fits(meld, [card], PLAIN)):
                        waiting.append((part ^ 1 << bit, (*table[:i], grown, *table[i + 1 :])))
    return min(least(part) for part, _ in seen)


def slow_layouts(hand, values):
    """Return the melds of every layout with the least deadwood."""
    oracle = Oracle(hand, PLAIN)
    layouts = [(0, ())]
    for meld, _ in oracle.melds:
        cards = [Written(card) for i, card in enumerate(oracle.cards) if meld >> i & 1]
        read = read_meld(cards, PLAIN)
        layouts += [(used | meld, (*melds, read)) for used, melds in layouts if not used & meld]
    most = max(oracle.count(used, values) for used, _ in layouts)
    return [melds for used, melds in layouts if oracle.count(used, values) == most]


def check_showdown(seed):
    rng = random.Random(f"showdown {seed}")
    pack = PACKS["one deck"]
    _, values = pack.with_wild_rank(rng)
    cards = deal_hand(pack, PLAIN, rng, 20, STYLES[seed % 3])
    for kept, defender in permutations((cards[: len(cards) // 2], cards[len(cards) // 2 :])):
        layout = knock_layout(kept, defender)
        answer = best_answer(defender, layout.melds)
        check_layout(layout, kept, PLAIN, values)
        assert layout.points == least_deadwood(mask_of(kept)), seed
        most = max(slow_answer(defender, melds, values) for melds in slow_layouts(kept, values))
        assert answer.layout.points == slow_answer(defender, layout.melds, values) == most, seed
        gone = [card for _, cards in answer.lay_offs for card in cards]
        assert all(fits(layout.melds[index], cards, PLAIN) for index, cards in answer.lay_offs)
        check_layout(answer.layout, [card for card in defender if card not in gone], PLAIN, values)
