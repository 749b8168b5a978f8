import random

import pytest

from engine.cards import Card
from engine.melds import Meld
from tests.engine.solver.agreement import check_lay_offs, check_seed, check_showdown
from tests.engine.solver.packs import PACKS

WITH_A_WILD_RANK = [name for name, pack in PACKS.items() if pack.rules.wild_rank is not None]


@pytest.mark.parametrize("name", PACKS)
def test_every_search_agrees_with_the_oracle(name):
    for seed in range(120):
        check_seed(name, seed)


@pytest.mark.parametrize("name", WITH_A_WILD_RANK)
def test_every_search_agrees_with_the_oracle_on_hands_of_mostly_wilds(name):
    for seed in range(12):
        check_seed(name, seed, size=8 + seed % 3, wilds=6 + seed % 2)


def test_a_showdown_agrees_with_laying_off_card_by_card():
    for seed in range(60):
        check_showdown(seed)


@pytest.mark.parametrize("name", [name for name, pack in PACKS.items() if pack.rules.runs])
def test_a_lay_off_is_found_on_a_run_of_any_length_whenever_one_exists(name):
    rng, pack = random.Random(name), PACKS[name]
    for _ in range(150):
        rules, _ = pack.with_wild_rank(rng)
        size = rng.randint(rules.shortest_run, 13)
        low = rng.randint(0, rules.top_place + 1 - size)
        run = Meld("run", tuple(Card(place % 13) for place in range(low, low + size)), low)
        cards = [card for card in pack.cards() if card < 13 or rules.is_wild(card)]
        check_lay_offs(run, rng.sample(cards, rng.randint(1, 4)), rules)


@pytest.mark.slow
@pytest.mark.parametrize("name", PACKS)
def test_every_search_agrees_with_the_oracle_on_more_and_larger_hands(name):
    for seed in range(120, 700):
        check_seed(name, seed)
    for seed in range(11):
        check_seed(name, seed, size=15 + seed % 6, wilds=seed % 4)
