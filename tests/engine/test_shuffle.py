import math
from collections import Counter

import pytest

import engine
from engine.cards import DECK, names_of
from engine.shuffle import below, game_key, pack_of, shuffled, words
from tests.engine.stacked import SEED, Game

SHUFFLES = 100_000
TAIL = 3.09  # standard deviations, for 0.1% on each side


def test_entropy_cannot_be_moved_between_seats_without_changing_the_key():
    splits = [["ab", ""], ["a", "b"], ["", "ab"], ["ab"], ["ab", "", ""], ["a\0\0\0\1b"]]
    assert len({game_key(SEED, entropy) for entropy in splits}) == len(splits)


def test_missing_entropy_counts_as_empty():
    rules = engine.make_rules("gin")
    assert engine.new_game(rules, SEED) == engine.new_game(rules, SEED, ["", ""])


def test_words_that_would_favour_low_numbers_are_thrown_away():
    last_fair = 2**32 - 2**32 % 52 - 1
    assert below(iter([2**32 - 1, last_fair + 1, last_fair]), 52) == 51


def test_a_deal_takes_hands_then_the_cut_then_the_upcard_from_the_top():
    state, _ = engine.new_game(engine.make_rules("indian"), SEED)
    order, table = shuffled(pack_of(2, 2), game_key(SEED, ["", ""]), 1), state.table
    assert table.hands == (tuple(sorted(order[:13])), tuple(sorted(order[13:26])))
    assert [table.cut, *table.pile, *table.stock] == order[26:]


def test_a_reshuffle_has_its_own_stream_and_lists_the_pile_bottom_first():
    game = Game("rummy", "Kd", "Ks", pile="5c 2c 4c Ac", stock="9h", stock_only=True, deal=4).skip()
    stock = shuffled([4, 1, 3, 0], game_key(SEED, ["", ""]), 4, 1)
    assert names_of(game.state.table.stock) == names_of(stock)


def swapping_with_any(cards, key, deal):
    order, stream = list(cards), words(key, deal, 0)
    for index in range(len(order)):
        other = below(stream, len(order))
        order[index], order[other] = order[other], order[index]
    return order


def deviation(shuffle):
    """Return the chi-squared of card positions, in standard deviations from a fair shuffle's."""
    places = [Counter() for _ in DECK]
    for batch in range(SHUFFLES // 1000):
        keys = [game_key(SEED, [f"{batch} {number}"]) for number in range(100)]
        orders = [shuffle(DECK, key, deal) for key in keys for deal in range(1, 11)]
        for counts, cards in zip(places, zip(*orders, strict=True), strict=True):
            counts.update(cards)
    expected, freedom = SHUFFLES / 52, 51 * 51
    pearson = sum((counts[card] - expected) ** 2 / expected for counts in places for card in DECK)
    # Every row and column of the counts has a fixed sum, which inflates Pearson's sum by 52/51.
    chi_squared = pearson * 51 / 52
    variance = 2 / (9 * freedom)  # of the cube root, by Wilson and Hilferty
    return ((chi_squared / freedom) ** (1 / 3) - 1 + variance) / math.sqrt(variance)


@pytest.mark.slow
def test_every_card_is_equally_likely_in_every_place():
    assert abs(deviation(shuffled)) < TAIL


@pytest.mark.slow
def test_a_biased_shuffle_fails_the_same_test():
    assert deviation(swapping_with_any) > TAIL
