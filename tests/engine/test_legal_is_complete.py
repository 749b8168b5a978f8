"""`legal` lists a meld, a lay-off and a using take whenever trying everything finds one."""

import random
from itertools import combinations, product

import pytest
from msgspec.structs import replace

import engine
from engine import LayMelds, LayOff, Refusal, Take
from engine.cards import JOKER, parse_cards
from engine.catalog import variant_of
from engine.melds import Meld, Written
from engine.table import TableMeld
from tests.engine.stacked import SEED


def position(key, seats, rng, *, options=None, deal=1, **changes):
    rules = engine.make_rules(key, seats, options)
    state, _ = engine.new_game(rules, SEED, (), engine.parse_setup(rules, {"deal": deal}))
    phase = rng.choice(["draw", "play"])
    hands = (tuple(sorted(changes.pop("hand"))), *state.table.hands[1:])
    first_laid = (1 if changes["melds"] else None, *state.table.first_laid[1:])
    changes |= {"hands": hands, "phase": phase, "drew": phase == "play", "first_laid": first_laid}
    return replace(state, table=replace(state.table, turn_number=5, **changes))


def on_table(kind, cards, rank, suit=0):
    return TableMeld(Meld(kind, tuple(cards), rank, suit), 0, 1, (0,) * len(cards))


def accepted(state, action):
    try:
        variant_of(state.rules).perform(state.table, action, [])
    except Refusal:
        return False
    return True


def subsets(cards, least=1):
    sizes = range(least, len(cards) + 1)
    return {each for size in sizes for each in combinations(sorted(cards), size)}


def listed_kinds(state):
    legal = engine.legal_actions(state)
    assert all(accepted(state, action) for action in legal)
    return {type(a) for a in legal if getattr(a, "melds", ()) or getattr(a, "cards", ())}


def canasta_position(rng):
    ranks = rng.sample([0, 3, 4, 9, 12], 3)
    melds = []
    for rank in ranks[: rng.choice([0, 0, 1, 2, 2])]:
        wilds = rng.randint(0, 3)
        melds.append(on_table("set", [rank] * rng.randint(3, 7 - wilds) + [JOKER] * wilds, rank))
    kinds = [*ranks, 1, JOKER, 2]
    weights = [rng.choice([1, 2, 8]) for _ in kinds]
    hand = rng.choices(kinds, weights, k=rng.randint(1, 5 if melds else 9))
    under = rng.choices(parse_cards("7s 7s 3h 2s"), k=rng.choice([0, 0, 1, 2]))
    seats, total = rng.choice([2, 4]), rng.choice([-5, 0, 1500, 3000])
    changes = {"melds": tuple(melds), "totals": (total,) * seats}
    return position("canasta", seats, rng, hand=hand, pile=(*under, ranks[0]), **changes)


def canasta_plans(cards, own):
    """Yield every way to share out some of the cards by rank, with each wild pinned."""
    for chosen in subsets(cards):
        wilds = [card for card in chosen if card in (1, JOKER)]
        naturals = [card for card in chosen if card not in wilds]
        ranks = sorted({*naturals, *own})
        for places in {
            tuple(sorted(zip(p, wilds, strict=True))) for p in product(ranks, repeat=len(wilds))
        }:
            plan = {rank: [Written(c) for c in naturals if c == rank] for rank in ranks}
            for rank, wild in places:
                plan[rank].append(Written(wild, rank))
            yield {rank: tuple(group) for rank, group in plan.items() if group}


def canasta_kinds(state):
    table = state.table
    own = {laid.meld.rank: number for number, laid in enumerate(table.melds, start=1)}
    if table.phase == "draw":
        plans = canasta_plans((*table.hands[0], table.pile[-1]), own)
        return {Take for plan in plans if accepted(state, Take(melds=tuple(plan.values())))}
    kinds = set()
    for plan in canasta_plans(table.hands[0], own):
        if accepted(state, LayMelds(tuple(plan.values()))):
            if plan.keys() - own.keys():
                kinds.add(LayMelds)
            elif len(plan) == 1:
                kinds.add(LayOff)
    return kinds


@pytest.mark.parametrize("positions", [400, pytest.param(6000, marks=pytest.mark.slow)])
def test_canasta_finds_each_kind_of_action_that_exists(positions):
    rng, seen = random.Random(positions), set()
    for _ in range(positions):
        state = canasta_position(rng)
        exist = canasta_kinds(state)
        assert exist <= listed_kinds(state), engine.view(state, 0)
        seen |= exist
    assert seen == {Take, LayMelds, LayOff}


def run_position(key, rng):
    pool = parse_cards("Ah 2h 3h 4h 8h 9h Qh Kh 4c 4d 4s 9c 9d 9s X X")
    cards = rng.sample(pool, rng.randint(4, 7))
    melds = [on_table("run", parse_cards("5h 6h 7h"), 4, 2)]
    melds.append(on_table("set", parse_cards("Qc Qd Qs"), 11))
    split = rng.randint(1, 3 if key == "rummy500" else 1)
    changes = {"pile": tuple(cards[:split]), "melds": tuple(rng.sample(melds, rng.randint(0, 2)))}
    return position(key, 2, rng, options={"jokers": 2}, hand=cards[split:], **changes)


def run_kinds(state):
    """Try every subset. Where wilds read two ways, a pin would make a meld of them."""
    table, kinds = state.table, set()
    depths = range(1, len(table.pile) + 1) if table.phase == "draw" else [0]
    for depth in depths:
        taken = table.pile[len(table.pile) - depth :]
        for chosen in subsets(table.hands[0] + taken):
            if taken and taken[0] not in chosen:
                continue
            group = tuple(map(Written, chosen))
            tries = [LayOff(group, number) for number in range(1, len(table.melds) + 1)]
            tries.append(LayMelds((group,)))
            if taken:
                tries = [Take(depth, (), a.cards, a.onto) for a in tries[:-1]]
                tries.append(Take(depth, (group,)))
            kinds |= {type(action) for action in tries if accepted(state, action)}
            if len(chosen) == 3 and chosen.count(JOKER) == 2:
                kinds.add(Take if taken else LayMelds)
    return kinds


@pytest.mark.parametrize("key", ["rummy", "rummy500"])
def test_games_with_runs_find_each_kind_of_action_that_exists(key):
    rng = random.Random(key)
    for _ in range(150):
        state = run_position(key, rng)
        assert listed_kinds(state) == run_kinds(state), engine.view(state, 0)
