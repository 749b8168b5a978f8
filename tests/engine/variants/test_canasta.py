import pytest

import engine
from tests.engine.stacked import SEED, Game

JACKS = "Jc Jc Jd Jd Jh Jh Js"
FIVES = "5c 5c 5d 5d 5h 5h 5s"
STOCK = "4c 4d 4h 4s 6c 6d 6h 6s 7c 7d"


def four(hand, left="Tc Td", partner="8c 8d", right="9c 9d", pile="Qs", stock=STOCK, **more):
    return Game("canasta", hand, left, partner, right, pile=pile, stock=stock, **more)


def opened_before(top, hand, pile="Qs", **more):
    """Seat 0 has laid three aces, holds `hand`, and is to play with `top` on the pile."""
    game = four(f"Ac Ad Ah {hand}", right=f"{top} 9c", pile=pile, **more)
    return game.play("draw", "meld Ac Ad Ah; discard 4c").skip(2).play("draw", f"discard {top}")


def test_red_threes_are_laid_out_and_replaced_when_dealt_or_drawn():
    game = four("3d Kc", stock="3h Kd 3d Kh").play("draw")
    assert (game.hand(0), game.view().seats[0].red_threes) == ("Kc Kd Kh", ("3d", "3h", "3d"))
    assert game.view(0).you.drawn == ("Kh",)


def test_no_deal_starts_with_a_red_three_in_a_hand_or_a_wild_on_the_pile():
    covered = 0
    for number in range(60):
        state, _ = engine.new_game(engine.make_rules("canasta"), SEED, [str(number)])
        views = [engine.view(state, seat) for seat in range(4)]
        assert all(len(v.you.hand) == 11 and not {"3d", "3h"} & {*v.you.hand} for v in views)
        *under, top = views[0].table.discard
        assert [card[0] in "2X" or card in ("3d", "3h") for card in (*under, top)] == [
            *[True] * len(under),
            False,
        ]
        assert views[0].table.frozen == bool(under)
        covered += bool(under)
    assert covered


def test_two_players_draw_two_cards_or_the_last_one():
    game = Game("canasta", "Kc", "Qc", pile="Qs", stock="4c 9d 7h", stock_only=True)
    assert game.play("draw").hand(0) == "4c 9d Kc"
    assert game.skip().play("draw").hand(1) == "7h Qc"


def test_a_red_three_that_cannot_be_replaced_ends_the_deal_and_gives_nothing_away():
    game = four("Kc", stock="3h", stock_only=True)
    assert game.refuses("draw; discard Kc") == "draw_must_be_last"
    assert game.play("draw").result == ("stalemate", None, [-130, -40, -130, -40])


@pytest.mark.parametrize(
    "meld", ["Kc 2c X", "2c 2d 2h", "Kc Kd 2c 2d 2h X", "Qc Kc Ac", "Kc Kd", "Kc Kd X=Qh"]
)
def test_a_meld_has_one_rank_two_natural_cards_and_at_most_three_wilds(meld):
    assert four("Kc Kd Qc Ac 2c 2d 2h X 9h").play("draw").refuses(f"meld {meld}") == "invalid_meld"


def test_cards_of_a_rank_that_the_side_has_join_its_meld():
    game = four("Ac Ad Ah As X 2c 2d 2h 9h").play("draw", "meld Ac Ad Ah")
    assert game.refuses("meld X") == "invalid_meld"
    game.play("meld As", "meld X=Ad", "layoff 2c 2d on 1")
    assert game.melds == ["Ac Ad Ah As X 2c 2d"]
    assert game.refuses("layoff 2h on 1") == "invalid_lay_off"


def test_a_side_shares_its_melds_and_keeps_off_the_others():
    game = four("Ac Ad Ah Kc", "As As X 7h 7s", "Ac 8c 8d 8h 9h")
    game.play("draw", "meld Ac Ad Ah; discard 4c", "draw", "meld As As X; discard 4d", "draw")
    assert game.refuses("layoff Ac on 2") == "invalid_lay_off"
    assert game.play("meld 8c 8d 8h, Ac").melds == ["Ac Ad Ah Ac", "As As X", "8c 8d 8h"]


@pytest.mark.parametrize(
    ("total", "minimum", "short", "enough"),
    [
        (-5, 15, None, "5c 5d 5h"),
        (0, 50, "Kc Kd Kh, 5c 5d 5h", "Kc Kd Kh 2c"),
        (1495, 50, "Kc Kd 2c", "5c 5d X"),
        (1500, 90, "Kc Kd X, 5c 5d 5h", "Kc Kd X 2c"),
        (3000, 120, "Kc Kd Kh X 2c, 5c 5d 5h", "Kc Kd Kh X 2c, 5c 5d 5h 5s"),
    ],
)
def test_the_first_melds_reach_a_minimum_that_rises_with_the_total(total, minimum, short, enough):
    game = four("Kc Kd Kh 5c 5d 5h 5s X 2c 9h", totals=[total, 0] * 2).play("draw")
    assert game.view().seats[2].opening_minimum == minimum
    assert short is None or game.refuses(f"meld {short}") == "below_minimum"
    assert game.play(f"meld {enough}").view().seats[2].opened


def test_going_out_in_one_action_after_a_draw_needs_no_minimum():
    assert four(FIVES, pile="5s").refuses(f"take meld 5s {FIVES}") == "below_minimum"
    game = four(FIVES).play("draw")
    assert game.legal[0] == f"meld {FIVES}"
    assert game.play(f"meld {FIVES}; discard 4c").result == ("concealed", 0, [715, -40] * 2)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("take", "card_not_used"),
        ("take meld Ac Ad Ah", "card_not_used"),
        ("take meld Qs Qc X", "cannot_take"),
        ("take 2 meld Qs Qc Qd X", "cannot_take"),
        ("take meld Qs Qc Qd", "below_minimum"),
        ("take meld Qs Qc Qd Qh Qh", "card_not_held"),
    ],
)
def test_a_side_that_has_not_melded_needs_a_natural_pair_and_its_minimum(move, code):
    assert four("Qc Qd X Ac Ad Ah 7s", pile="Qh Qh Qs").refuses(move) == code


@pytest.mark.parametrize("count", ["", "1", "3"])
def test_a_take_gets_the_whole_pile_and_lays_out_its_red_three(count):
    game = four("Qc Qd X 7s", pile="3h Kh Qs").play(f"take {count} meld Qs Qc Qd X")
    assert (game.hand(0), game.view().seats[0].red_threes) == ("7s Kh", ("3h",))
    assert (game.table.discard, game.table.stock) == ((), 108 - 13)


def test_an_open_pile_is_taken_by_a_lay_off_or_with_one_natural_card_and_a_wild():
    assert "take layoff As on 1" in opened_before("As", "Kc 2c").legal
    assert "take meld Kd Kc 2c" in opened_before("Kd", "Kc 2c").legal


@pytest.mark.parametrize("freezer", ["2d", "X", "3h"])
def test_a_frozen_pile_needs_two_natural_cards_from_the_hand(freezer):
    game = opened_before("As", "Ac Ad 2c", pile=f"{freezer} Qs")
    assert game.refuses("take layoff As on 1") == "cannot_take"
    assert game.refuses("take meld As Ac 2c") == "cannot_take"
    assert game.play("take layoff As Ac Ad on 1").table.frozen is False


@pytest.mark.parametrize("top", ["2d", "X", "3s"])
def test_a_wild_or_a_three_on_top_stops_the_take(top):
    game = opened_before(top, "3c 3c Kc")
    assert (game.refuses(f"take layoff {top} on 1"), game.legal) == ("cannot_take", ["draw"])


def test_a_black_three_does_not_freeze_the_pile():
    assert opened_before("As", "Kc", pile="3s").play("take layoff As on 1").melds == ["Ac Ad Ah As"]


@pytest.mark.parametrize(("stock", "allowed"), [("4c 4d", False), ("4c", True)])
def test_one_card_takes_a_pile_of_one_only_when_the_stock_is_empty(stock, allowed):
    game = four(f"{JACKS} Kc", "4d 4h X Js 9h", "8c", stock=stock, stock_only=True)
    game.play("draw", f"meld {JACKS}; discard 4c", "take meld 4c 4d 4h X; discard Js")
    assert game.legal == (["take layoff Js on 1"] if allowed else ["draw"])
    assert allowed or game.refuses("take layoff Js on 1") == "cannot_take"


def test_two_cards_stay_in_hand_until_the_side_has_its_canasta():
    game = four("Ac Ad Ah As", stock="As").play("draw")
    assert game.refuses("meld Ac Ad Ah As") == "must_keep_card"
    assert game.play("meld Ac Ad Ah").legal == ["discard As"]


def test_the_cards_that_come_with_the_pile_count_as_kept_but_red_threes_do_not():
    assert four("Ac Ad", pile="7s 3h Ah").refuses("take meld Ah Ac Ad") == "must_keep_card"
    assert four("Ac Ad", pile="7s 9h Ah").play("take meld Ah Ac Ad").hand(0) == "7s 9h"


def test_two_players_need_two_canastas():
    game = Game("canasta", f"{JACKS} {FIVES}", "Qc", pile="Qs", stock="5s Js").play("draw")
    short = Game("canasta", JACKS, "Qc", pile="Qs", stock="5s Js").play("draw")
    assert short.refuses(f"meld {JACKS} Js") == "must_keep_card"
    game.play(f"meld {JACKS} Js, {FIVES} 5s")
    assert game.result == ("concealed", 0, [120 + 1000 + 200, -10])


def test_black_threes_are_melded_only_on_the_way_out():
    game = four(f"{JACKS} 3c 3c 3s 3s X").play("draw", f"meld {JACKS}")
    assert game.refuses("meld 3c 3c 3s 3s") == "invalid_meld"
    assert game.refuses("meld 3c 3c 3s 3s X") == "invalid_meld"
    game.play("meld 3c 3c 3s 3s, X=Jc; discard 4c")
    assert game.result == ("concealed", 0, [70 + 50 + 20 + 300 + 200 - 20, -40] * 2)


@pytest.mark.parametrize(
    ("draw", "moves", "outcome"),
    [
        ("7h", f"meld {JACKS}; discard 7h", "concealed"),
        ("As", f"meld {JACKS}; layoff As on 1", "out"),
    ],
)
def test_going_out_is_concealed_only_without_the_partners_melds(draw, moves, outcome):
    game = four("Ac Ad Ah Kc", partner=JACKS, stock=f"4c 4d {draw}")
    game.play("draw", "meld Ac Ad Ah; discard 4c").skip().play("draw", moves)
    assert game.result[:2] == (outcome, 2)


def test_going_out_on_the_partners_canasta_is_not_concealed():
    game = four(f"{JACKS} Kc", partner="8c 8d 8h").play("draw", f"meld {JACKS}; discard 4c")
    assert game.skip().play("draw", "meld 8c 8d 8h; discard 4h").result[0] == "out"


def test_going_out_after_melding_in_an_earlier_turn_is_not_concealed():
    game = opened_before("Kd", JACKS).play("draw", f"meld {JACKS}; discard 6c")
    assert game.result[:2] == ("out", 0)


def test_with_no_stock_a_card_that_lays_off_must_be_taken():
    game = opened_before("As", "Kc", stock="4c 4d 4h 4s", stock_only=True)
    assert (game.refuses("pass"), game.refuses("draw")) == ("must_take", "not_allowed_now")
    assert game.legal == [game.autoplay] == ["take layoff As on 1"]


@pytest.mark.parametrize(("top", "pile"), [("Kd", "Qs"), ("As", "X Qs")])
def test_with_no_stock_any_other_take_may_be_passed(top, pile):
    game = opened_before(top, "Kc Kh As Ad", pile, stock="4c 4d 4h 4s", stock_only=True)
    assert len(game.legal) > 1
    assert (game.autoplay, game.skip().result[0]) == ("pass", "stalemate")


def test_all_four_red_threes_score_double_and_partners_win_together():
    game = four(f"{JACKS} 3d 3d", partner="3h 3h", stock="Js 2c 8c 8d 4c", options={"target": 1000})
    game.play("draw", f"meld {JACKS} Js 2c; discard 4c")
    assert game.result == ("concealed", 0, [100 + 300 + 200 + 800 - 20, -40] * 2)
    assert game.state.winners == (0, 2)


def test_a_partner_can_still_win_for_a_seat_that_left():
    game = four(JACKS, options={"deals": 1})
    game.state = engine.leave(game.state, 0)
    assert game.play("draw", f"meld {JACKS}; discard 4c").state.winners == (2,)
