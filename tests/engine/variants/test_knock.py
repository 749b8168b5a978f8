import pytest

from tests.engine.stacked import Game

SEVEN = "5c 6c 7c Jd Js 7h Qh"  # 7 after taking Jh and knocking with Qh
NONE = "5c 6c 7c 8c Jd Js Qh"
TWO = "9d 9h 9s 3d 4d 5d 2s"
ALSO_TWO = "Kc Kd Ks 3h 4h 5h 2c"
ALSO_SEVEN = "Tc Td Ts 3s 4s 5s 7d"
THIRTY = "Ac Ad Ah 4c Jc 6h Th"


def knocked(*hands, first=0):
    return Game("knock", *hands, pile="Jh", first=first).play("take; knock Qh").result


@pytest.mark.parametrize(
    ("hands", "result"),
    [
        ((SEVEN, THIRTY, "Kc Kd Ks 3h 4h 5h 8s"), ("knock", 0, [23 + 1, 0, 0])),
        ((NONE, THIRTY, TWO), ("rummy", 0, [30 + 2 + 50, 0, 0])),
        ((NONE, "9d 9h 9s 3d 4d 5d 6d", ALSO_TWO), ("rummy", 0, [2 + 50, 0, 0])),
        ((SEVEN, THIRTY, ALSO_SEVEN), ("undercut", 2, [0, 0, 23])),
        ((SEVEN, THIRTY, TWO), ("undercut", 2, [0, 0, 5 + 28 + 10])),
    ],
)
def test_the_lowest_deadwood_wins_the_differences_with_no_lay_offs(hands, result):
    assert knocked(*hands) == result


def test_of_two_lowest_hands_the_first_after_the_knocker_wins():
    assert knocked(TWO, SEVEN, ALSO_TWO, first=1) == ("undercut", 2, [0, 0, 15])


def test_any_card_but_the_one_just_taken_may_knock():
    game = Game("knock", THIRTY, TWO, SEVEN, pile="Kh").play("take")
    assert sum(text.startswith("knock") for text in game.legal) == 7
    assert game.refuses("knock Kh") == "rediscard"


@pytest.mark.parametrize("move", ["knock", "knock Qh meld 5c 6c 7c", "meld 5c 6c 7c"])
def test_a_knock_has_a_card_and_no_melds(move):
    assert Game("knock", NONE, TWO, THIRTY, pile="Jh").refuses(f"take; {move}") == "not_allowed_now"


def test_nobody_scores_a_stalemate():
    game = Game("knock", None, None, stock="2c", stock_only=True, options={"reshuffles": 0})
    assert game.skip().result == ("stalemate", None, [0, 0])
