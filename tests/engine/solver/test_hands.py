import random

import pytest

from engine.cards import DECK, JOKER, names_of, parse_card, parse_cards
from engine.melds import read_meld, written_names
from engine.solver import (
    EXACT_UP_TO,
    PIPS,
    arrange,
    arrange_behind_runs,
    best_answer,
    candidate_lay_offs,
    candidate_melds,
    declare_cards,
    discards_within,
    find_contracts,
    is_declaration,
    knock_layout,
    least_after_discard,
    mask_of,
    whole_hand_runs,
)
from tests.engine.melds.test_reading import written
from tests.engine.solver.agreement import CONTRACTS, check_contract, check_layout, laid
from tests.engine.solver.packs import (
    CANASTA,
    CANASTA_VALUES,
    INDIAN,
    PACKS,
    PLAIN,
    SHANGHAI,
    STYLES,
    deal_hand,
    values_for,
)

INDIAN_VALUES = values_for(INDIAN, ace=10, wild=0)  # Fives are wild, as in SHANGHAI.
SHANGHAI_VALUES = values_for(SHANGHAI, ace=15, wild=50)
TEN_WILDS = parse_cards("X X X X X X 5c 5d 5h 5s")


def shown(melds):
    return [" ".join(meld.names()) for meld in melds]


def test_runs_that_adjoin_are_shown_as_one():
    layout = arrange(parse_cards("3s 4s 5s 6s X 8s 9s Kd"), PLAIN, PIPS)
    assert shown(layout.melds) == ["3s 4s 5s 6s X=7s 8s 9s"]


def test_a_cheap_card_stays_out_of_a_set_to_make_room_for_a_joker():
    layout = arrange(parse_cards("4c 4d 4h X X"), PLAIN, PIPS)
    assert (layout.points, len(layout.deadwood)) == (4, 1)


def test_a_pair_splits_into_two_sets_to_make_room_for_four_jokers():
    layout = arrange(parse_cards("Tc Td X X X X"), SHANGHAI, SHANGHAI_VALUES)
    assert sorted(shown(layout.melds)) == ["Tc X X", "Td X X"]


def test_wilds_alone_meld_only_around_one_that_stands_for_itself():
    assert arrange(parse_cards("X X X"), SHANGHAI, SHANGHAI_VALUES).points == 150
    assert arrange(parse_cards("X X 5d"), SHANGHAI, SHANGHAI_VALUES).points == 0


@pytest.mark.parametrize("size", range(3, 19))
def test_any_number_of_wilds_finds_room(size):
    hand = parse_cards("5c 5d 5h 5s " * 3 + "X " * 6)[-max(size, 7) :][:size]
    layout = arrange(hand, SHANGHAI, SHANGHAI_VALUES)
    check_layout(layout, hand, SHANGHAI, SHANGHAI_VALUES)
    assert layout.points == 0


def test_a_game_without_runs_has_one_set_a_rank_and_melds_its_dearest_wilds():
    layout = arrange(parse_cards("Qc Qc Qd Qd 2c 2d X X 3h 3h 3d"), CANASTA, CANASTA_VALUES)
    assert names_of(layout.deadwood) == ("2c", "3d", "3h", "3h")


def test_an_empty_hand_counts_nothing():
    for rules in (PLAIN, SHANGHAI, CANASTA):
        assert arrange((), rules, PIPS).points == 0
    assert arrange_behind_runs((), INDIAN, INDIAN_VALUES).points == 0


def test_a_fourth_copy_of_a_card_is_an_error():
    with pytest.raises(ValueError, match="at most 3 copies"):
        arrange(parse_cards("9c 9c 9c 9c"), PLAIN, PIPS)


@pytest.mark.parametrize("name", PACKS)
def test_a_layout_is_exact_up_to_twenty_cards_and_sound_at_any_size(name):
    rng, pack = random.Random(name), PACKS[name]
    solve = arrange_behind_runs if pack.rules is INDIAN else arrange
    for size in (EXACT_UP_TO, 30, 45, 70):
        for style in STYLES * 2:
            rules, values = pack.with_wild_rank(rng)
            hand = deal_hand(pack, rules, rng, size, style)
            layout = solve(hand, rules, values)
            check_layout(layout, hand, rules, values)
            assert layout.exact or size > EXACT_UP_TO
            assert solve(hand[::-1], rules, values) == layout


def test_a_search_that_runs_out_of_work_says_so():
    rng = random.Random(3)
    hands = [rng.sample(DECK * 2, 50) for _ in range(10)]
    assert not all(arrange(hand, PLAIN, PIPS).exact for hand in hands)


def test_the_best_discard_may_come_from_a_meld():
    mask = mask_of(parse_cards("2c 3c 4c 5c 9d 9h 9s 9c Jh Qh Kh"))
    assert least_after_discard(mask) == 0
    assert names_of(discards_within(mask, 0)) == ("2c", "5c", "9c", "9d", "9h", "9s")


def test_the_defender_shortens_a_set_to_lay_off_a_chain():
    run = read_meld(written("6d 7d 8d"), PLAIN)
    answer = best_answer(parse_cards("5d 5c 5h 5s 4d 2c"), [run])
    assert answer.lay_offs == ((0, parse_cards("4d 5d")),)
    assert (shown(answer.layout.melds), answer.layout.points) == (["5c 5h 5s"], 2)


def test_the_knocker_takes_the_layout_that_the_defender_cannot_use():
    kept = parse_cards("7c 7d 7h 8c 8d 8h 9c 9d 9h As")
    assert {meld.kind for meld in knock_layout(kept, parse_cards("Tc Jc")).melds} == {"set"}
    assert {meld.kind for meld in knock_layout(kept, parse_cards("8s 9s")).melds} == {"run"}


@pytest.mark.parametrize(
    ("hand", "points"),
    [("Jc Jd Jh 7s X 9s", 46), ("Jc Jd Jh 7s 8s 9s", 30), ("Jc Jd Jh 7s 8s 9s 2c X 4c Ad", 10)],
)
def test_melds_count_only_behind_a_pure_run_and_a_second_run(hand, points):
    assert arrange_behind_runs(parse_cards(hand), INDIAN, INDIAN_VALUES).points == points


def test_a_set_gives_up_a_card_to_make_the_second_run():
    assert is_declaration(parse_cards("Ac 2c 3c 8c 8d 8h Kc Kd Kh Ks 8s X X"), INDIAN)
    assert not is_declaration(parse_cards("Ac 2c 3c 8c 8d 8h Kc Kd Kh Qd Qh Qs X"), INDIAN)


def test_a_declaration_is_not_searched_in_a_hand_too_large_to_search_quickly():
    with pytest.raises(ValueError, match="at most 20 cards"):
        is_declaration(DECK[:21], INDIAN)


def test_each_card_that_can_be_declared_is_found():
    hand = parse_cards("6h 7h 8h 9c Tc Jc Qc 2c 2d 2s Kd Kh Ks 2h")
    assert names_of(declare_cards(hand, INDIAN)) == ("2c", "9c", "Qc", "2d", "2h", "2s")


def test_a_contract_splits_a_pair_when_each_set_needs_a_natural_card():
    (melds,) = find_contracts(parse_cards("Tc Td X X X X"), SHANGHAI, PIPS, sets=2, runs=0)
    assert sorted(shown(melds)) == ["Tc X X", "Td X X"]


def test_a_contract_keeps_as_many_cards_as_it_must():
    hand = parse_cards("Tc Td Th 2c 2c 2s")
    assert find_contracts(hand, SHANGHAI, PIPS, sets=2, runs=0)
    assert not find_contracts(hand, SHANGHAI, PIPS, sets=2, runs=0, keep=1)


def test_forty_cards_hold_three_runs_only_with_wilds_enough():
    odd = [card for card in DECK * 3 if card % 13 in (1, 6, 8, 11)][:40]
    for wilds in range(4, 8):
        hand = [*odd, *TEN_WILDS[:wilds]]
        assert bool(find_contracts(hand, SHANGHAI, PIPS, sets=0, runs=3)) == (wilds >= 6)


@pytest.mark.parametrize(("sets", "runs"), CONTRACTS)
def test_with_ten_wilds_any_of_forty_cards_is_in_some_contract(sets, runs):
    plain = [card for card in DECK * 3 if not SHANGHAI.is_wild(card)]
    hand = [*random.Random(sets).sample(plain, 30), *TEN_WILDS]
    for card in set(hand):
        melds = find_contracts(hand, SHANGHAI, PIPS, sets=sets, runs=runs, using=card)[0]
        check_contract(melds, hand, SHANGHAI, sets, runs)
        assert card in laid(melds)


def test_runs_made_from_a_hand_are_found_again_whatever_wilds_replace_their_cards():
    rng = random.Random(7)
    for _ in range(300):
        hand, wilds = [], rng.sample(TEN_WILDS, 10)
        for _ in range(3):
            size, ace = rng.choice((4, 4, 5, 6, 9, 13)), 13 * rng.randrange(4)
            low = rng.randint(0, 14 - size)
            run = [ace + place % 13 for place in range(low, low + size)]
            for index in rng.sample(range(size), rng.randint(0, 3)):
                run[index] = wilds.pop()
            hand += run
        melds = whole_hand_runs(hand, SHANGHAI, 3)
        check_contract(melds, hand, SHANGHAI, 0, 3)
        assert sum(laid(melds).values()) == len(hand)


def test_candidates_come_without_wilds_first_and_then_by_points():
    melds = candidate_melds(parse_cards("2c 3c 4c 5c Kd Ks X"), PLAIN, PIPS, limit=4)
    assert shown(melds) == ["2c 3c 4c 5c", "3c 4c 5c", "2c 3c 4c", "Kd Ks X"]


def test_a_lay_off_reaches_a_card_by_natural_cards_and_then_wilds():
    run = read_meld(written("3h 4h 5h"), PLAIN)
    hand = (*parse_cards("8h 6h Kc"), JOKER)
    (bridge,) = candidate_lay_offs(run, hand, PLAIN, using=parse_card("8h"))
    assert written_names(bridge) == ("6h", "X=7h", "8h")
