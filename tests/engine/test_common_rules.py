import pytest
from msgspec.structs import replace

import engine
from tests.engine.stacked import SEED, Game, refusal_of


def basic(**more):
    return Game("rummy", "3d 4d 5d Qc 9s", "Jh 6c 2s", **{"pile": "8h", "stock": "Tc 7s"} | more)


def test_only_the_seat_in_turn_may_move():
    refusal = refusal_of(engine.apply, basic().state, 1, engine.parse_move("draw"))
    assert refusal.code == "not_your_turn"


@pytest.mark.parametrize(
    "move", ["discard Qc", "meld 3d 4d 5d", "layoff Qc on 1", "pass", "drop", "knock Qc"]
)
def test_a_turn_starts_with_a_draw_or_a_take(move):
    assert basic().refuses(move) == "not_allowed_now"


@pytest.mark.parametrize("move", ["draw", "take", "pass", "declare Qc"])
def test_nothing_is_drawn_twice(move):
    assert basic().play("draw").refuses(move) == "not_allowed_now"


def test_a_refusal_out_of_phase_says_what_is_possible():
    assert basic().refusal("discard Qc").message == "You cannot discard now. You may draw or take."


@pytest.mark.parametrize("guess", ["Tc", "7s", "Qc"])
def test_nothing_follows_a_draw_whatever_the_stock_holds(guess):
    refusal = basic().refusal(f"draw; discard {guess}")
    assert (refusal.code, refusal.action) == ("draw_must_be_last", 1)


def test_a_refusal_names_the_action_at_fault():
    refusal = basic().refusal("take; meld 3d 4d 5d; discard Jh")
    assert (refusal.code, refusal.action) == ("card_not_held", 2)


def test_nothing_follows_the_end_of_a_turn():
    refusal = basic().refusal("take; discard Qc; take")
    assert (refusal.code, refusal.action) == ("not_allowed_now", 2)


def test_a_move_cannot_reach_into_the_next_deal_even_when_the_same_seat_starts_it():
    game = Game("rummy", "9c", "3d 4d 5d", pile="6d")
    game.play("take; discard 9c")
    assert game.refuses("take; meld 3d 4d 5d; discard 9c; take") == "not_allowed_now"


def test_an_empty_move_is_refused():
    assert refusal_of(engine.apply, basic().state, 0, ()).code == "invalid_request"


def test_a_card_cannot_be_named_more_often_than_it_is_held():
    refusal = basic().play("draw").refusal("meld Qc Qc Qc")
    assert (refusal.code, refusal.message) == ("card_not_held", "You hold Qc only once.")


def test_the_card_just_taken_stays_for_one_turn():
    game = basic().play("take")
    assert game.refuses("discard 8h") == "rediscard"
    assert "discard 8h" not in game.legal
    game.play("discard Qc").skip().play("draw", "discard 8h")


def test_the_card_just_taken_may_go_back_if_its_twin_was_held():
    game = Game("rummy", "8h Qc", "2s", pile="8h", options={"decks": 2}).play("take; discard 8h")
    assert game.hand(0) == "8h Qc"


def test_the_card_just_taken_may_go_back_if_it_is_the_last():
    game = Game("rummy", "3d 4d 5d", "2s", pile="8h").play("take; meld 3d 4d 5d")
    assert game.legal == ["discard 8h"]


def test_only_the_top_card_may_be_taken():
    assert basic(pile="8h 6d").refuses("take 2 meld 4d 5d 6d") == "cannot_take"


def test_an_empty_pile_cannot_be_taken():
    game = basic(pile="")
    assert (game.refuses("take"), game.legal) == ("cannot_take", ["draw"])


def test_a_take_may_carry_melds_that_do_not_use_its_card():
    assert basic().play("take meld 3d 4d 5d").hand(0) == "8h 9s Qc"


def test_a_take_that_could_use_its_card_is_listed():
    assert basic(pile="6d").legal == ["draw", "take", "take meld 3d 4d 5d 6d"]


def test_a_spent_stock_is_made_from_the_pile_under_its_top_card():
    game = basic(pile="8h 2c", stock="Tc", stock_only=True).play("draw", "discard Qc")
    assert (game.table.stock, game.table.discard) == (2, ("Qc",))
    assert game.play("draw").view(1).you.drawn in [("8h",), ("2c",)]


@pytest.mark.parametrize("reshuffles", [0, 1, 3])
def test_a_deal_is_a_stalemate_once_its_reshuffles_are_used(reshuffles):
    game = basic(stock="Tc", stock_only=True, options={"reshuffles": reshuffles})
    assert not game.skip(reshuffles).state.scoresheet
    assert game.skip().result == ("stalemate", None, [0, 0])


def test_a_stacked_deal_with_nothing_to_draw_is_over_at_once():
    game = basic(stock="", stock_only=True)
    assert (game.result[0], game.state.deal) == ("stalemate", 2)


def take_in_turns(game, turns):
    for _ in range(turns):
        game.play("take")
        game.play(next(text for text in game.legal if text.startswith("discard")))


def test_fifty_turns_in_a_row_without_a_draw_are_a_stalemate():
    game = basic()
    take_in_turns(game, 30)
    game.skip()
    take_in_turns(game, 49)
    assert not game.state.scoresheet
    take_in_turns(game, 1)
    assert game.result[0] == "stalemate"


def test_the_passes_of_an_offer_are_not_among_the_fifty_turns():
    game = Game("gin", None, None).play("pass")
    take_in_turns(game, 49)
    assert not game.state.scoresheet
    take_in_turns(game, 1)
    assert game.result[0] == "stalemate"


def quick_win(**more):
    return Game("rummy", "3d 4d", "Jh", "6c", pile="5d", **more).play("take meld 3d 4d 5d")


def test_each_deal_starts_one_seat_further_on():
    game = quick_win()
    assert (game.state.deal, game.state.turn, len(game.view(1).you.hand)) == (2, 1, 7)


@pytest.mark.parametrize(
    ("more", "winners"),
    [
        ({"totals": [67, 0, 0]}, ()),
        ({"totals": [68, 0, 0]}, (0,)),
        ({"totals": [68, 0, 0], "options": {"target": None}}, ()),
        ({"totals": [0, 32, 32], "options": {"deals": 1}}, (0, 1, 2)),
        ({"totals": [0, 40, 0], "options": {"target": None}, "deal": 100}, (1,)),
    ],
)
def test_the_game_ends_at_its_target_its_last_deal_or_the_hundredth(more, winners):
    state = quick_win(**more).state
    assert (state.finished, state.winners) == (bool(winners), winners)


def test_a_finished_game_has_no_turn_and_takes_no_move():
    state = quick_win(options={"deals": 1}).state
    assert (state.turn, engine.legal_actions(state), engine.autoplay(state)) == (None, (), ())
    assert refusal_of(engine.apply, state, 0, [engine.Draw()]).code == "game_not_active"


def test_a_seat_that_left_plays_on_but_cannot_win():
    game = Game("rummy", "3d 4d", "Jh", "6c", pile="5d", totals=[90, 5, 9])
    game.state = engine.leave(game.state, 0)
    assert game.play("take meld 3d 4d 5d").state.winners == (2,)


def test_a_game_cut_short_scores_nothing_and_shows_no_other_hand():
    game = basic()
    before = game.view(1)
    game.state = engine.end_game(game.state, [1])
    assert game.view(1) == replace(before, turn=None, winners=(1,))


def test_the_rules_do_not_need_the_scoresheet():
    game = Game("rummy", "3d 4d", "Jh", pile="5d").play("take meld 3d 4d 5d")
    stripped = engine.load_state(engine.dump_state(replace(game.state, scoresheet=())))
    assert stripped.totals == (20, 0)
    assert engine.legal_actions(stripped) == engine.legal_actions(game.state)


@pytest.mark.parametrize("text", ["", "{}", '{"rules": 3}'])
def test_loading_something_that_is_no_state_says_so(text):
    with pytest.raises(ValueError, match="not a stored game"):
        engine.load_state(text)


def test_a_state_of_another_format_is_not_loaded():
    with pytest.raises(ValueError, match="format 2"):
        engine.load_state(engine.dump_state(replace(basic().state, format=2)))


def test_a_reshuffle_is_the_same_after_a_restart():
    game = basic(pile="8h 2c Ah Kd Ks", stock="Tc", stock_only=True).play("draw")
    move = engine.parse_move("discard Tc")
    reloaded = engine.load_state(engine.dump_state(game.state))
    assert engine.apply(reloaded, 0, move) == engine.apply(game.state, 0, move)


def test_autoplay_draws_and_discards_the_drawn_card():
    game = basic(stock="6d").skip()
    assert (game.table.discard[-1], game.melds) == ("6d", [])


def test_autoplay_keeps_a_drawn_wild_and_discards_the_worst_deadwood():
    game = Game("rummy", "Jd Qd Kd 9s 2c", "6c", pile="8h", stock="X", options={"jokers": 1})
    assert game.play("draw").autoplay == "discard 9s"


def test_autoplay_after_a_take_does_not_put_the_card_back():
    assert basic(pile="Kh").play("take").autoplay == "discard Qc"


@pytest.mark.parametrize(
    ("variant", "seats", "hand", "stock"),
    [
        ("rummy", 2, 10, 31),
        ("rummy", 4, 7, 23),
        ("rummy", 5, 6, 21),
        ("gin", 2, 10, 31),
        ("knock", 3, 7, 30),
        ("knock", 6, 6, 15),
        ("rummy500", 2, 13, 26),
        ("rummy500", 5, 7, 70),
        ("indian", 6, 13, 26),
        ("shanghai", 5, 11, 52),
        ("shanghai", 8, 11, 73),
    ],
)
def test_each_table_gets_its_pack_and_its_hands(variant, seats, hand, stock):
    shown = engine.view(engine.new_game(engine.make_rules(variant, seats), SEED)[0], None)
    assert ({seat.cards for seat in shown.seats}, shown.table.stock) == ({hand}, stock)
