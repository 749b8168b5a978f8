import pytest

from tests.engine.stacked import Game


def after_draw(hand, **options):
    return Game("rummy", hand, "Jh 6c", pile="8h", stock="Tc 2h 4s", options=options).play("draw")


def test_any_number_of_melds_and_lay_offs_fit_in_a_turn():
    game = after_draw("3d 4d 5d 6d Qc Qd Qs Qh 9s")
    game.play("meld 5d 3d 4d, Qc Qd Qs; layoff 6d on 1; layoff Qh on 2")
    assert game.melds == ["3d 4d 5d 6d", "Qc Qd Qs Qh"]


def test_the_table_shows_who_laid_each_card():
    game = Game("rummy", "3d 4d 5d Qc", "2d 6d 9s", pile="8h", stock="Tc 2h")
    game.play("draw", "meld 3d 4d 5d; discard Tc", "draw", "layoff 6d 2d on 1")
    assert game.table.melds[0].laid_by == (1, 0, 0, 0, 1)
    assert [seat.opened for seat in game.view().seats] == [True, False]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("meld Qs Ks As", "invalid_meld"),
        ("meld Ks As 2s", "invalid_meld"),
        ("meld Qs X X", "ambiguous_meld"),
        ("layoff Qs on 0", "no_such_meld"),
        ("layoff Qs on 2", "no_such_meld"),
        ("layoff 7d on 1", "invalid_lay_off"),
        ("layoff 6d on 1", "card_not_held"),
    ],
)
def test_a_bad_meld_or_lay_off_is_refused_by_its_code(move, code):
    game = after_draw("3d 4d 5d 7d Qs Ks As 2s X X", jokers=2).play("meld 3d 4d 5d")
    assert game.refuses(move) == code


def test_a_pinned_joker_opens_the_way_for_the_next_card():
    game = after_draw("6s 7s 8s X 4s", jokers=1, decks=2).play("meld 6s 7s 8s")
    assert game.refuses("layoff 4s on 1") == "invalid_lay_off"
    assert game.play("layoff X=5s on 1; layoff 4s on 1").melds == ["4s X=5s 6s 7s 8s"]


def test_going_out_in_a_later_turn_scores_the_other_hands_melds_and_all():
    game = Game("rummy", "3d 4d 5d 6d", "Jh Qh Kh", "As", pile="8h", stock="Tc 2h 9s 7d")
    game.play("draw", "meld 3d 4d 5d; discard Tc").skip(2).play("draw", "layoff 6d 7d on 1")
    assert game.result == ("out", 0, [31, 0, 0])


def test_going_out_in_one_turn_is_rummy_and_doubles_the_deal():
    game = after_draw("3d 4d 5d").play("meld 3d 4d 5d", "discard Tc")
    assert game.result == ("rummy", 0, [32, 0])


def test_a_lay_off_in_an_earlier_turn_rules_out_rummy():
    game = Game("rummy", "3d 4d 5d Kc", "6d 9c 9h 9s", pile="8h", stock="Tc 2h Js Ah")
    game.play("draw", "meld 3d 4d 5d; discard Tc", "draw", "layoff 6d on 1; discard 2h").skip()
    assert game.play("draw", "meld 9c 9h 9s; discard Ah").result == ("out", 1, [0, 10])


def test_with_penalty_scoring_the_losers_add_their_hands_and_the_lowest_wins():
    game = after_draw("3d 4d 5d", scoring="penalty", deals=1).play("meld 3d 4d 5d; discard Tc")
    assert (game.result, game.state.winners) == (("rummy", 0, [0, 32]), (0,))


def test_with_penalty_scoring_a_stalemate_counts_too():
    options = {"scoring": "penalty", "reshuffles": 0}
    game = Game("rummy", "3d As", "Jh", pile="8h", stock="Tc", stock_only=True, options=options)
    assert game.skip().result == ("stalemate", None, [4, 10])


def test_one_meld_per_turn_allows_the_next_meld_a_turn_later():
    game = after_draw("3d 4d 5d Qc Qd Qs 9s", one_meld_per_turn=True)
    assert game.refuses("meld 3d 4d 5d, Qc Qd Qs") == "meld_limit"
    assert game.play("meld 3d 4d 5d").refuses("meld Qc Qd Qs") == "meld_limit"
    assert not any(text.startswith("meld") for text in game.legal)
    assert len(game.skip(2).play("draw", "meld Qc Qd Qs").melds) == 2


def test_lay_off_needs_meld_waits_for_a_meld_of_ones_own():
    options = {"lay_off_needs_meld": True}
    game = Game("rummy", "3d 4d 5d Kc", "6d 9c 9h 9s Qh", pile="8h", stock="Tc 2h", options=options)
    game.play("draw", "meld 3d 4d 5d; discard Tc", "draw")
    assert game.refuses("layoff 6d on 1") == "not_opened"
    assert "layoff 6d on 1" not in game.legal
    assert "layoff 6d on 1" in game.play("meld 9c 9h 9s").legal


def test_with_ace_high_an_ace_follows_the_king_and_counts_fifteen():
    game = Game("rummy", "Qs Ks", "Ad X", pile="As", options={"ace_high": True, "jokers": 1})
    assert game.play("take meld Qs Ks As").result == ("rummy", 0, [60, 0])


def test_decks_and_jokers_make_the_pack():
    assert Game("rummy", None, None, options={"decks": 2, "jokers": 3}).table.stock == 107 - 21


def test_each_reading_of_an_ambiguous_meld_is_offered_and_accepted():
    readings = after_draw("Qs X X 4d", jokers=2).refusal("meld Qs X X").readings
    games = [after_draw("Qs X X 4d", jokers=2).play(f"meld {' '.join(r)}") for r in readings]
    assert [game.table.melds[0].kind for game in games] == ["set", "run"]
