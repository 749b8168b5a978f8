import pytest

from engine.melds import lay_off, read_meld
from engine.refusal import Refusal
from tests.engine.melds.test_reading import TWO_TO_KING, written
from tests.engine.solver.packs import ACE_HIGH, CANASTA, PLAIN, SHANGHAI


def grow(meld, cards, rules):
    return lay_off(read_meld(written(meld), rules), written(cards), rules)


@pytest.mark.parametrize(
    ("rules", "meld", "cards", "table"),
    [
        (PLAIN, "6c 7c 8c", "Tc 5c 9c", "5c 6c 7c 8c 9c Tc"),
        (PLAIN, "6c 7c 8c", "X 4c", "4c X=5c 6c 7c 8c"),
        (PLAIN, "6c 7c 8c", "X", "6c 7c 8c X=9c"),
        (PLAIN, "6c 7c 8c", "X=5c", "X=5c 6c 7c 8c"),
        (PLAIN, "Tc Jc Qc", "X X", "X=9c Tc Jc Qc X=Kc"),
        (ACE_HIGH, "Tc Jc Qc", "X X", "Tc Jc Qc X=Kc X=Ac"),
        (ACE_HIGH, "3c 4c 5c", "Ac X", "Ac X=2c 3c 4c 5c"),
        (ACE_HIGH, TWO_TO_KING, "Ad", f"{TWO_TO_KING} Ad"),
        (SHANGHAI, "6c 7c 8c 9c", "5c", "5c 6c 7c 8c 9c"),
        (SHANGHAI, "7c 8c 9c Tc", "X 5c", "5c X=6c 7c 8c 9c Tc"),
        (SHANGHAI, "7c 8c 9c Tc", "5c", "7c 8c 9c Tc 5c=Jc"),
        (SHANGHAI, "4c X 6c 7c", "5c", "4c X=5c 6c 7c 5c=8c"),
        (PLAIN, "Kc Kd X", "Kh", "Kc Kd X Kh"),
        (PLAIN, "Kc Kd X=Kh", "Kh", "Kc Kd X Kh"),
        (SHANGHAI, "Kc Kd Kd Ks", "Kc X 5h", "Kc Kd Kd Ks Kc X 5h"),
        (CANASTA, "8c 8d X", "2c 8c 2s", "8c 8d X 2c 8c 2s"),
    ],
)
def test_a_wild_stands_for_itself_or_fills_a_gap_or_goes_above_or_below(rules, meld, cards, table):
    assert " ".join(grow(meld, cards, rules).meld.names()) == table


@pytest.mark.parametrize(
    ("rules", "meld", "cards", "message"),
    [
        (PLAIN, "6c 7c 8c", "Tc", "Tc does not fit on 6c 7c 8c: 9c is missing."),
        (PLAIN, "6c X 8c", "7c", "the place of 7c is already filled"),
        (PLAIN, "6c 7c 8c", "9d", "9d is not a club"),
        (PLAIN, "6c 7c 8c", "4d=9c", "4d is not wild"),
        (PLAIN, "6c 7c 8c", "", "at least one card"),
        (PLAIN, "Jc Qc Kc", "Ac", "the ace is low"),
        (ACE_HIGH, "Qc Kc Ac", "2c", "cannot turn the corner"),
        (ACE_HIGH, "Qc Kc Ac", "Ac", "already filled"),
        (ACE_HIGH, "Ac 2c 3c", "Ac", "already filled"),
        (ACE_HIGH, TWO_TO_KING, "Ad X", "at most 13 cards"),
        (PLAIN, "Kc Kd Kh", "Kd", "Kd is there twice"),
        (PLAIN, "Kc Kd Kh X", "Ks", "at most 4 cards"),
        (PLAIN, "Kc Kd Kh", "X=Qs", "not of rank K"),
        (PLAIN, "Kc X=Kd X", "Qc", "not of rank K"),
        (CANASTA, "8c 8d X 2c 2d", "2h", "at most 3 wilds"),
    ],
)
def test_a_lay_off_must_leave_a_meld_whose_wilds_keep_their_meaning(rules, meld, cards, message):
    with pytest.raises(Refusal) as refused:
        grow(meld, cards, rules)
    assert refused.value.code == "invalid_lay_off"
    assert message in refused.value.message


def test_a_lay_off_tells_which_places_are_new():
    run, group = grow("6c 7c 8c", "9c 4c 5c", PLAIN), grow("6c 6d 6h", "6s", PLAIN)
    assert (run.below, run.above) == (2, 1)
    assert (group.below, group.above) == (0, 1)
