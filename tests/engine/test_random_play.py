import random

import pytest
from msgspec.structs import replace

import engine
from tests.engine import properties
from tests.engine.properties import play_checked
from tests.engine.stacked import Game


@pytest.mark.parametrize("key", engine.VARIANTS)
def test_random_games_keep_every_property_at_each_seat_count(key):
    for number in range(len(engine.VARIANTS[key].seat_counts)):
        assert play_checked(key, number)[0].finished


@pytest.mark.slow
@pytest.mark.parametrize("key", engine.VARIANTS)
def test_more_random_games_keep_every_property(key):
    for number in range(100, 140):
        assert play_checked(key, number)[0].finished


def test_the_secrecy_check_notices_a_view_that_shows_the_stock(monkeypatch):
    honest, game = engine.view, Game("gin", None, None)

    def leaky(state, seat):
        return replace(honest(state, seat), winners=state.table.stock)

    entry = game.view(0).you.legal[0]
    monkeypatch.setattr(engine, "view", leaky)
    with pytest.raises(AssertionError):
        properties.check_secrecy(game.state, entry, random.Random(0))


def test_the_card_count_notices_a_lost_card():
    state = Game("gin", None, None).state
    with pytest.raises(AssertionError):
        properties.check_no_card_lost(replace(state, table=replace(state.table, pile=())))
