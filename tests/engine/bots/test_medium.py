import pytest

from tests.engine.bots.tables import Stacked

BOTH = pytest.mark.parametrize("level", ["medium", "hard"])


def outcome(table):
    return table.state.scoresheet[0].outcome


def test_gin_takes_an_upcard_that_melds_and_passes_one_that_does_not():
    hand = "4c 5c 9d 9h 9s Kc Qd 2h 7s Js"
    assert Stacked("gin", hand, pile="6c").turn("medium")[0] == "take"
    assert Stacked("gin", hand, pile="8h").turn("medium") == ["pass"]


def test_gin_knocks_with_the_card_that_leaves_least():
    table = Stacked("gin", "4c 5c 9d 9h 9s Jh Qh Kh 2d Ts", pile="6c")
    assert table.turn("medium") == ["take", "knock Ts"]


def test_gin_goes_big_gin_when_all_eleven_meld():
    table = Stacked("gin", "4c 5c 9d 9h 9s Jh Qh Kh Th 9c", pile="6c").play("take")
    assert table.turn("medium") == ["knock"]


@BOTH
def test_knock_rummy_knocks_when_low_and_not_when_high(level):
    low = Stacked("knock", "4c 5c 6c 9d 9h 9s Ad 2h 3s As", pile="Qd", stock="Kc")
    assert low.turn(level) == ["draw", "knock Kc"]
    high = Stacked("knock", "4c 6c 8d 9h Js Kd Qh 7s Tc 5d", pile="Qs", stock="Kc")
    assert high.turn(level)[-1].startswith("discard")


@BOTH
def test_rummy_shares_four_of_a_kind_between_a_run_and_a_set_to_go_out(level):
    table = Stacked("rummy", "Ac 2c 3c 3d 3h 3s", "5s 9h", pile="Ks", stock="Qd").play("draw")
    table.turn(level)
    assert outcome(table) == "rummy"


@BOTH
def test_rummy_splits_a_set_to_lay_off_a_chain_and_go_out(level):
    table = Stacked("rummy", "4h 5h 6h Ks 2c", "7h 7c 7d 7s 8h", pile="Td", stock="Jc Qd")
    table.play("draw", "meld 4h 5h 6h; discard Jc").turn(level)
    assert table.state.scoresheet[0].winner == 1


@BOTH
def test_rummy_keeps_to_one_meld_in_a_turn_and_lays_the_dearer(level):
    options = {"one_meld_per_turn": True}
    table = Stacked("rummy", "2c 3c 4c Kd Kh Ks 8d", pile="Td", stock="6s", options=options)
    assert [text for text in table.turn(level) if text.startswith("meld")] == ["meld Kd Kh Ks"]


@BOTH
def test_500_digs_for_a_rich_meld(level):
    table = Stacked("rummy500", "Kd Kh 2c 5d 7s 9h", pile="3h Ks 4c 6d")
    assert table.move(level).startswith("take 3 meld")


@BOTH
def test_500_leaves_a_costly_pile_when_a_rival_is_about_to_go_out(level):
    table = Stacked("rummy500", "2d 2h 5c 7s", "9c", pile="2s Ac Kd Qh Js Th 8d")
    assert table.move(level) == "draw"


@BOTH
def test_indian_drops_a_hopeless_hand_and_plays_a_fair_one(level):
    hopeless = "Ac 4c 7c Tc 2d 8d Jd 3h 9h Qh 6s Ks Ks"
    options = {"deals": 5}
    assert Stacked("indian", hopeless, pile="Kd", wild="5c", options=options).move(level) == "drop"
    fair = "2c 3c 4c Tc 5d 8d Jd 3h 9h Qh 6s Ks Ks"
    assert Stacked("indian", fair, pile="Kd", wild="5c", options=options).move(level) != "drop"


@BOTH
def test_indian_takes_the_last_card_and_declares(level):
    table = Stacked("indian", "2c 3c 4c 7d 8d X Qc Qd Qh 9s Ts Js 4h", pile="8s", wild="5c")
    assert table.turn(level) == ["take", "declare 4h"]


@BOTH
def test_shanghai_breaks_up_a_set_when_the_contract_is_runs(level):
    hand = "5h 6h 7h 9c Tc Jc Kd Ks Kh 8s 2s"
    table = Stacked("shanghai", hand, pile="2d", stock="Kd", deal=3)
    assert table.turn(level)[-1].startswith("discard K")


@BOTH
def test_shanghai_lays_its_contract_then_bridges_with_a_wild_and_goes_out(level):
    table = Stacked("shanghai", "5h 6h 7h 8h Kd Ks Kc Th X Kh", pile="3d", stock="4s", deal=2)
    table.turn(level)
    assert outcome(table) == "shanghai"


@BOTH
def test_canasta_opens_by_taking_a_large_pile(level):
    table = Stacked("canasta", "Ac Ad 4c 6d 8h 9s Jc", pile="5c 7d Th Qs 4d Ah")
    assert table.move(level).startswith("take meld")
    assert table.state.table.pile == ()


@BOTH
def test_canasta_discards_nothing_that_the_other_side_has_melded(level):
    hands = "Kc Kd Kh Qc Qd Qh 5c 6c", "Ks Qs 9c 9d"
    table = Stacked("canasta", *hands, pile="4c 7d 8d Td", stock="Jc 4d")
    table.play("draw", "meld Kc Kd Kh, Qc Qd Qh; discard Jc")
    assert table.turn(level)[-1] == "discard 4d"


@BOTH
def test_canasta_does_not_go_out_on_a_partner_who_holds_a_handful(level):
    ready, other = "Kc Kd Kh Ks Kc Kd Kh 5c", "4d 6d 7d"
    handful = "Ac Ad Ah As Ac Qc Qd Qh Qs Jc Jd Jh Js Tc Td Th Ts 9c 9d 9h 9s 8c 8d 8h"
    table = Stacked("canasta", ready + " 5d", other, handful, "4h 6h 7h", pile="Qc", stock="5h")
    table.turn(level)
    assert not table.state.scoresheet
    table = Stacked("canasta", ready + " 5d", other, "8c 9d", "4h 6h 7h", pile="Qc", stock="5h")
    table.turn(level)
    assert table.state.scoresheet[0].winner == 0


def test_a_beginner_sometimes_overlooks_a_lay_off_and_sometimes_makes_it():
    def first_move(seed):
        table = Stacked("rummy", "4h 5h 6h Ks 2c 9d", "7h Jc 2d 9s", pile="Td", stock="Qc Kd")
        return table.play("draw", "meld 4h 5h 6h; discard Qc", "draw").move("easy", seed)

    assert {first_move(seed).split()[0] for seed in range(12)} == {"layoff", "discard"}
