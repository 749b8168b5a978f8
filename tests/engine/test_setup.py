import msgspec
import pytest

import engine
from engine.cards import NAMES
from tests.engine.stacked import Game, refusal_of


def test_named_cards_go_where_they_are_put_and_the_rest_are_shuffled_beneath():
    game = Game(
        "rummy", "10♦ as", None, pile="4c 9H", stock="Qs 2d", first=1, deal=3, totals=[7, 8]
    )
    assert (game.hand(0), game.table.discard, game.table.stock) == ("As Td", ("4c", "9h"), 38)
    assert (game.state.turn, game.state.deal, game.state.totals) == (1, 3, (7, 8))
    assert game.skip(2).table.discard[-2:] == ("Qs", "2d")


def test_a_setup_survives_storage_and_a_second_check():
    game = Game("indian", None, None, wild="joker", stock="Qs", stock_only=True)
    stored = msgspec.json.encode(game.setup)
    assert msgspec.json.decode(stored, type=engine.Setup) == game.setup
    assert engine.parse_setup(game.state.rules, msgspec.json.decode(stored)) == game.setup


def test_red_threes_in_random_hands_leave_the_stacked_stock_alone():
    games = [Game("canasta", "Kc", None, None, None, stock="Qs", deal=n) for n in range(1, 9)]
    assert any(seat.red_threes for game in games for seat in game.view().seats)
    assert {game.play("draw").hand(0) for game in games} == {"Qs Kc"}


@pytest.mark.parametrize(
    ("variant", "setup", "field"),
    [
        ("rummy", {"hand": []}, "hand"),
        ("rummy", {"hands": [None]}, "hands"),
        ("rummy", {"hands": [[], None]}, "hands"),
        ("rummy", {"hands": ["As", None]}, "hands"),
        ("rummy", {"hands": [list(NAMES[:31]), None]}, "hands"),
        ("rummy", {"hands": [["As"], ["As"]]}, "hands"),
        ("rummy", {"hands": [["As"], None], "stock": ["As"]}, "stock"),
        ("rummy", {"discard": ["X"]}, "discard"),
        ("rummy", {"stock": list(NAMES[:32])}, "hands"),
        ("rummy", {"stock": [7]}, "stock"),
        ("rummy", {"stock_only": "yes"}, "stock_only"),
        ("rummy", {"wild": "As"}, "wild"),
        ("rummy", {"first": 2}, "first"),
        ("rummy", {"deal": 101}, "deal"),
        ("rummy", {"totals": [0, 1.5]}, "totals"),
        ("rummy", {"totals": [0, 10**20]}, "totals"),
        ("gin", {"hands": [["As"], None]}, "hands"),
        ("shanghai", {"deal": 8}, "deal"),
        ("canasta", {"totals": [0, 0, 5, 0]}, "totals"),
    ],
)
def test_a_setup_that_cannot_be_dealt_is_refused_by_its_field(variant, setup, field):
    refusal = refusal_of(engine.parse_setup, engine.make_rules(variant), setup)
    assert (refusal.code, refusal.field) == ("invalid_request", f"setup.{field}")


def test_a_misspelled_card_is_bad_notation():
    refusal = refusal_of(engine.parse_setup, engine.make_rules("gin"), {"stock": ["Zz"]})
    assert (refusal.code, refusal.field) == ("bad_notation", "setup.stock")


def test_a_pool_must_still_have_two_players():
    rules = engine.make_rules("indian", 2, {"pool": 101})
    assert refusal_of(engine.parse_setup, rules, {"totals": [0, 101]}).field == "setup.totals"
