import random

import msgspec
import pytest
from msgspec.structs import replace

from engine.cards import JOKER, parse_card
from engine.melds import (
    Meld,
    Written,
    named_rank,
    parse_written,
    read_contract,
    read_meld,
    readings,
    written_names,
)
from engine.refusal import Refusal
from tests.engine.solver.oracle import kinds_of
from tests.engine.solver.packs import ACE_HIGH, CANASTA, INDIAN, PACKS, PLAIN, SHANGHAI

TWO_TO_KING = "2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd"  # Fives are wild in INDIAN and SHANGHAI.


def written(text):
    return [parse_written(word) for word in text.split()]


def shown(text, rules=PLAIN):
    return " ".join(read_meld(written(text), rules).names())


def refusal(text, rules=PLAIN):
    with pytest.raises(Refusal) as refused:
        read_meld(written(text), rules)
    return refused.value


def contract(text, sets, runs):
    cards = [written(meld) for meld in text.split(",")]
    melds = read_contract(cards, SHANGHAI, sets=sets, runs=runs)
    return melds and [" ".join(meld.names()) for meld in melds]


@pytest.mark.parametrize("text", ["X=Td", "x=10D", " joker = 10♦ "])
def test_a_pin_is_read_as_people_type_it(text):
    assert parse_written(text) == Written(JOKER, parse_card("Td"))
    assert str(parse_written(text)) == "X=Td"


@pytest.mark.parametrize("text", ["X=", "=4c", "X=X", "X=4", "X=4c=5c", ""])
def test_a_pin_must_name_one_real_card(text):
    with pytest.raises(Refusal) as refused:
        parse_written(text)
    assert refused.value.code == "bad_notation"


@pytest.mark.parametrize(
    ("rules", "text", "table"),
    [
        (PLAIN, "6s 6c 6h", "6s 6c 6h"),
        (PLAIN, "6s 6c 6h 6d", "6s 6c 6h 6d"),
        (PLAIN, "Tc 8c 9c", "8c 9c Tc"),
        (PLAIN, "3d Ad 2d", "Ad 2d 3d"),
        (PLAIN, f"{TWO_TO_KING} Ad", f"Ad {TWO_TO_KING}"),
        (ACE_HIGH, "Ac Qc Kc", "Qc Kc Ac"),
        (ACE_HIGH, "3d Ad 2d", "Ad 2d 3d"),
        (PLAIN, "4c=4c 5c 6c", "4c 5c 6c"),
        (SHANGHAI, "8s 8s 8s", "8s 8s 8s"),
        (INDIAN, "8c 8d 8h 8s X 5c 5d", "8c 8d 8h 8s X 5c 5d"),
        (CANASTA, "Jh Jh Js Js Jc 2c 2d X", "Jh Jh Js Js Jc 2c 2d X"),
        (CANASTA, "3s 3c 3s", "3s 3c 3s"),
    ],
)
def test_sets_and_runs_are_read_in_any_order(rules, text, table):
    assert shown(text, rules) == table


@pytest.mark.parametrize(
    ("rules", "text", "message"),
    [
        (PLAIN, "3c 4c 6c", "3c 4c 6c is not a run: 5c is missing."),
        (PLAIN, "3c 7c X", "4c, 5c and 6c are missing, and wilds fill only 1"),
        (PLAIN, "3c 4c", "a run needs at least 3 cards"),
        (PLAIN, "3c 3d", "a set needs at least 3 cards"),
        (PLAIN, "3c 4c 5s", "5s is not a club"),
        (PLAIN, "3c 4c 4c 5c", "the place of 4c is already filled"),
        (PLAIN, "6c 6d 6d", "6d is there twice"),
        (PLAIN, "6c 6d 7s", "7s is not of rank 6"),
        (PLAIN, "6c 6d 6h 6s X", "a set holds at most 4 cards"),
        (PLAIN, "Qc Kc Ac", "the ace is low"),
        (ACE_HIGH, "Kc Ac 2c", "cannot turn the corner"),
        (ACE_HIGH, "Jc Kc Ac", "Qc is missing"),
        (ACE_HIGH, "Ac 2c 4c", "3c is missing"),
        (ACE_HIGH, "Ac 3c 8c", "2c, 4c, 5c, 6c and 7c are missing"),
        (ACE_HIGH, f"Ad {TWO_TO_KING} X", "at most 13 cards"),
        (PLAIN, "X X X", "it needs a natural card"),
        (PLAIN, "X=9s X=Ts X=Js", "it needs a natural card"),
        (INDIAN, "5c=9s X X", "it needs a natural card"),
        (PLAIN, "9s Ts X=Kd", "X=Kd is not a spade"),
        (PLAIN, "9s 9h X=Ts", "X=Ts is not of rank 9"),
        (PLAIN, "9s Ts 4d=Js", "4d is not wild"),
        (SHANGHAI, "9s Ts Js", "a run needs at least 4 cards"),
        (SHANGHAI, "9s 9s 9h 9d 9c", "at most 4 cards when it is laid"),
        (CANASTA, "9s Ts Js", "this game has no runs"),
        (CANASTA, "Js X 2h", "at least 2 natural cards"),
        (CANASTA, "2s 2c 2h", "at least 2 natural cards"),
        (CANASTA, "2s=2s 2c 2h", "at least 2 natural cards"),
        (CANASTA, "Js Jc Jd Jh X X 2c 2s", "at most 3 wilds"),
        (CANASTA, "3s 3c X", "takes no wilds"),
        (CANASTA, "3s 3c 3h", "3h cannot be melded"),
        (PLAIN, "", "Nothing is not a meld"),
    ],
)
def test_a_refusal_teaches_the_rule_that_was_broken(rules, text, message):
    refused = refusal(text, rules)
    assert refused.code == "invalid_meld"
    assert message in refused.message


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("X 8c Tc", "8c X=9c Tc"),
        ("8c Tc X", "8c X=9c Tc"),
        ("5d 8c X Tc", "5d=7c 8c X=9c Tc"),
        ("5d X 8c Tc", "5d=7c 8c X=9c Tc"),
        ("8c Tc 5d X", "8c 5d=9c Tc X=Jc"),
    ],
)
def test_wilds_fill_gaps_first_and_those_written_before_every_natural_card_last(text, table):
    assert shown(text, INDIAN) == table


@pytest.mark.parametrize(
    ("rules", "text", "table"),
    [
        (PLAIN, "X Jh Th", "X=9h Th Jh"),
        (PLAIN, "Jh X Th", "Th Jh X=Qh"),
        (PLAIN, "X Th Jh X", "X=9h Th Jh X=Qh"),
        (PLAIN, "X=Qh X Th Jh", "X=9h Th Jh X=Qh"),
        (PLAIN, "X 2c Ac", "Ac 2c X=3c"),
        (PLAIN, "Kc Qc X", "X=Jc Qc Kc"),
        (ACE_HIGH, "Kc Qc X", "Qc Kc X=Ac"),
        (INDIAN, "Kc Qc 5h 5d X", "5h=Tc 5d=Jc Qc Kc X=Ac"),
        (INDIAN, "5h X 2c 3c", "5h=Ac 2c 3c X=4c"),
    ],
)
def test_a_spare_wild_goes_to_the_end_where_it_is_written_unless_that_is_closed(rules, text, table):
    assert shown(text, rules) == table


def test_an_ace_that_fits_both_ends_goes_high():
    assert shown(f"Ad {TWO_TO_KING}", ACE_HIGH) == f"{TWO_TO_KING} Ad"
    assert shown("As X X X X", ACE_HIGH) == "X=Ts X=Js X=Qs X=Ks As"


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("6h 7h 5h", "5h 6h 7h"),
        ("7h 8h 5h", "7h 8h 5h=9h"),
        ("7h 5h X", "5h X=6h 7h"),
        ("8h 9h X X 5h", "5h X=6h X=7h 8h 9h"),
        ("6h 7h 5h=8h", "6h 7h 5h=8h"),
        ("5h 5h 6h", "5h 6h 5h=7h"),
        ("5s 5d X", "5s 5d X"),
        ("5s 5s 5d", "5s 5s 5d"),
    ],
)
def test_the_reading_with_most_cards_standing_for_themselves_wins(text, table):
    assert shown(text, INDIAN) == table


def test_standing_for_itself_comes_before_the_ace_going_high():
    assert shown("As 5s X X X", INDIAN) == "As X=2s X=3s X=4s 5s"


def test_between_suits_the_natural_card_written_first_decides():
    assert contract("5s 5d X X", 0, 1) == ["5s 5d=6s X=7s X=8s"]
    assert contract("X 5d 5s X", 0, 1) == ["X=4d 5d 5s=6d X=7d"]


@pytest.mark.parametrize(
    ("rules", "text"), [(PLAIN, "Jc X X"), (INDIAN, "X 5c X"), (INDIAN, "9c 5d 5h X X")]
)
def test_one_natural_card_among_wilds_is_ambiguous(rules, text):
    assert refusal(text, rules).code == "ambiguous_meld"
    assert [meld.kind for meld in readings(written(text), rules)] == ["set", "run"]


def test_the_pins_that_an_ambiguous_meld_suggests_settle_it():
    assert "write Jc X=Jd X for the set, or Jc X=Qc X=Kc for the run" in refusal("Jc X X").message
    assert refusal("Jc X X").readings == (("Jc", "X=Jd", "X"), ("Jc", "X=Qc", "X=Kc"))
    assert shown("Jc X=Jd X") == "Jc X X"
    assert shown("Jc X X=Tc") == "X=Tc Jc X=Qc"


def test_in_a_set_only_the_rank_of_a_pin_counts():
    assert shown("4s 4h X=4s") == "4s 4h X"


def test_only_readings_that_meet_a_contract_count():
    assert contract("Qd X X X, 2c 3c 4c 5c", 1, 1) == ["Qd X X X", "2c 3c 4c 5c"]
    assert contract("Qd X X X, 2c 2d 2h", 1, 1) == ["X=Jd Qd X=Kd X=Ad", "2c 2d 2h"]
    assert contract("Qd Qs Qc, 2c 2d 2h", 1, 1) is None
    assert contract("Qd Qs Qc", 2, 0) is None


def test_a_contract_is_ambiguous_only_when_its_best_readings_are_level():
    assert contract("5c 5d X X, 8s X X 5h", 1, 1) == ["5c 5d X X", "8s X=9s X=Ts 5h=Js"]
    with pytest.raises(Refusal) as refused:
        contract("Qd X X X, 8s X 5c 5h", 1, 1)
    assert refused.value.code == "ambiguous_meld"


def test_cards_name_a_rank_by_a_natural_card_or_else_a_pin():
    assert named_rank(written("2c X 9d"), CANASTA) == 8
    assert named_rank(written("2c X=Kd"), CANASTA) == 12
    assert named_rank(written("2c X"), CANASTA) is None


def test_a_wild_rank_that_never_stands_for_itself_makes_no_run_alone():
    assert refusal("5c 5d X X X", replace(SHANGHAI, wild_rank_natural=False)).code == "invalid_meld"


@pytest.mark.parametrize("name", PACKS)
def test_any_cards_read_as_the_oracle_says_and_a_meld_survives_text_and_json(name):
    rng, pack, read = random.Random(name), PACKS[name], 0
    for _ in range(600):
        rules, _ = pack.with_wild_rank(rng)
        lead = rng.randrange(52)
        near = [
            card
            for card in pack.cards()
            if rules.is_wild(card)
            or (card % 13 == lead % 13 if lead % 2 else (card - lead) % 52 < 5)
        ]
        cards = rng.sample(near, min(len(near), rng.randint(3, 5)))
        try:
            melds = readings([Written(card) for card in cards], rules)
        except Refusal:
            melds = ()
        assert {meld.kind for meld in melds} == kinds_of(tuple(cards), rules) - {"pure"}
        for meld in melds:
            read += 1
            assert sorted(meld.cards) == sorted(cards)
            assert read_meld(written(" ".join(written_names(meld.written(rules)))), rules) == meld
            assert msgspec.json.decode(msgspec.json.encode(meld), type=Meld) == meld
    assert read > 30
