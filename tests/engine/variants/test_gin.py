import pytest

from tests.engine.stacked import Game

# Taking 8c and knocking with Qh leaves 2d 3h 4s, which is 9.
NEAR_KNOCK = "5c 6c 7c Tc Td Ts 2d 3h 4s Qh"
NEAR_GIN = "5c 6c 7c Tc Td Ts 2s 3s 4s Qh"
LOOSE = "Ac Ad 2h 3d 5h 7h 8d Jd Js Kc"  # 57, with no meld


def gin(knocker=NEAR_KNOCK, defender=LOOSE, pile="8c", **more):
    return Game("gin", knocker, defender, pile=pile, **more)


def test_the_upcard_is_offered_to_each_player_and_then_stays():
    game = gin()
    assert (game.legal, game.refuses("draw")) == (["pass", "take"], "not_allowed_now")
    assert (game.play("pass").state.turn, game.state.phase) == (1, "offer")
    assert (game.play("pass").legal, game.refuses("take")) == (["draw"], "cannot_take")
    assert game.skip().legal == ["draw", "take"]


def test_each_offer_has_its_own_turn_number_and_autoplay_passes_it():
    game = gin()
    assert (game.autoplay, game.skip(2).state.turn_number, game.autoplay) == ("pass", 3, "draw")


def test_after_the_second_player_takes_the_upcard_the_first_plays_on_as_usual():
    game = gin().play("pass", "take; discard Kc")
    assert (game.state.turn, game.legal) == (0, ["draw", "take"])


def test_two_passes_with_no_stock_are_a_stalemate():
    assert gin(stock_only=True).play("pass", "pass").result[0] == "stalemate"


@pytest.mark.parametrize("move", ["take meld 6c 7c 8c", "take; meld 6c 7c 8c", "take; declare Qh"])
def test_nothing_is_melded_during_play(move):
    assert gin().refuses(move) == "not_allowed_now"


def test_a_knock_scores_the_difference():
    assert gin().play("take; knock Qh").result == ("knock", 0, [48, 0])


def test_only_knocks_within_the_limit_are_legal():
    game = gin().play("take")
    assert [text for text in game.legal if "knock" in text] == ["knock Qh"]
    assert game.refuses("knock 4s") == "too_much_deadwood"
    assert gin(options={"knock_limit": 8}).refuses("take; knock Qh") == "too_much_deadwood"
    assert gin(options={"knock_limit": 9}).play("take; knock Qh").result[0] == "knock"


def test_the_card_just_taken_is_no_knock_card():
    game = gin("5c 6c 7c 8c Tc Td Ts 2d 3h 4s", pile="Qh").play("take")
    assert (game.refuses("knock Qh"), "knock Qh" in game.legal) == ("rediscard", False)


def test_a_knock_card_may_come_out_of_a_set():
    game = gin("7c 7d 7h 8c 8d 9c 9d As Ah Ac", "2c 2d 3h 4h 5s 6s Jc Jd Qh Ks", pile="9h")
    assert "knock 7h" in game.play("take").legal


def test_the_defender_lays_off_in_a_chain_at_both_ends_and_on_a_set():
    game = gin(defender="4c 3c 9c Th Ah 2h 5d 7h Jd Ks").play("take; knock Qh")
    assert game.result == ("knock", 0, [26, 0])
    assert game.state.scoresheet[0].layouts[1].laid_off == ("3c", "4c", "9c", "Th")


def test_the_defender_breaks_a_set_when_laying_off_saves_more():
    game = gin(defender="4c 4d 4h 3c 2c Ac Jd Qd Kd 9h").play("take; knock Qh")
    assert game.result == ("undercut", 1, [0, 25])


def test_an_undercut_scores_the_difference_and_its_bonus():
    game = gin(defender="Jd Qd Kd 9d 9h 9s 5h 6h 7h 3d", options={"undercut_bonus": 10})
    assert game.play("take; knock Qh").result == ("undercut", 1, [0, 16])


def test_nothing_is_laid_off_on_a_gin():
    game = gin(NEAR_GIN, "9c Th 5s Ah 2h 4d 7h Jd Ks Kd", options={"gin_bonus": 20})
    assert game.play("take; knock Qh").result == ("gin", 0, [88, 0])


def test_a_gin_beats_a_defender_with_no_deadwood():
    game = gin(NEAR_GIN, "Jd Qd Kd 9d 9h 9s 5h 6h 7h 8h")
    assert game.play("take; knock Qh").result == ("gin", 0, [25, 0])


def test_big_gin_keeps_all_eleven_cards():
    assert gin(NEAR_GIN).refuses("take; knock") == "too_much_deadwood"
    game = gin(NEAR_GIN.replace("Qh", "Th"), options={"big_gin_bonus": 40}).play("take")
    assert game.legal[0] == "knock"
    assert game.refuses("knock meld 5c 6c 7c 8c, Tc Td Ts Th") == "too_much_deadwood"
    assert game.play("knock").result == ("big_gin", 0, [97, 0])


@pytest.mark.parametrize(
    ("melds", "code"),
    [
        ("5c 6c 7c 8c", "too_much_deadwood"),
        ("5c 6c 7c 8c, Tc Td Ts, 2d 3h 4s", "invalid_meld"),
        ("5c 6c 7c, 6c 7c 8c, Tc Td Ts", "card_not_held"),
        ("5c 6c 7c 8c, Tc Td Ts Qh", "card_not_held"),
    ],
)
def test_named_melds_are_checked(melds, code):
    assert gin().refuses(f"take; knock Qh meld {melds}") == code


def test_named_melds_stand_even_when_the_hand_could_be_gin():
    game = gin(NEAR_GIN).play("take; knock Qh meld 5c 6c 7c 8c, Tc Td Ts")
    assert game.result == ("knock", 0, [48, 0])


def test_of_equal_layouts_the_server_picks_the_one_that_takes_no_lay_off():
    game = gin("9c 9d 9h 9s 8h 7h 6h Ac 2d Qs", "Th Jh 2c 3c 4c Kc Kd Ks 5d 4s", pile="As")
    assert game.play("take; knock Qs").result == ("knock", 0, [25, 0])


def test_a_discard_at_the_wall_is_a_stalemate_and_the_same_seat_starts_again():
    game = gin(stock="9h 9s Kh", stock_only=True, first=1).play("pass", "pass").skip()
    assert (game.result[0], game.state.deal, game.state.turn) == ("stalemate", 2, 1)


def test_a_knock_at_the_wall_counts():
    game = gin(pile="Kh", stock="8c 9s 9h", stock_only=True).play("pass", "pass", "draw")
    assert game.play("knock Qh").result[0] == "knock"


@pytest.mark.parametrize(("upcard", "limit"), [("As", 0), ("6d", 6), ("Kh", 10)])
def test_in_oklahoma_the_first_upcard_sets_the_limit(upcard, limit):
    game = gin(pile=upcard, options={"oklahoma": True, "knock_limit": 3})
    assert game.play("take; discard Qh").table.knock_limit == limit


def test_in_oklahoma_a_spade_doubles_the_bonus_too():
    game = gin(NEAR_GIN, pile="5s", options={"oklahoma": True})
    assert game.play("take; knock Qh").result == ("gin", 0, [164, 0])


@pytest.mark.parametrize(
    ("totals", "final", "winners"),
    [
        ([0, 0], (48 + 200 + 20, 0), (0,)),
        ([0, 5], (48 + 100 + 20, 5), (0,)),
        ([0, 48], (48 + 20, 48), (0, 1)),
    ],
)
def test_the_bonus_row_comes_last_and_never_changes_who_won(totals, final, winners):
    options = {"deals": 1, "game_bonus": 100, "box_bonus": 20}
    state = gin(totals=totals, options=options).play("take; knock Qh").state
    assert [row.outcome for row in state.scoresheet] == ["knock", "bonus"]
    assert (state.totals, state.winners) == (final, winners)


def test_box_bonuses_may_lift_the_loser_above_the_winner():
    game = gin(totals=[0, 50], options={"deals": 1, "box_bonus": 25}).play("take; knock Qh")
    assert (game.state.totals, game.state.winners) == ((73, 50), (1,))
