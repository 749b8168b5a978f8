from random import Random

import pytest
from msgspec.structs import replace

import engine
from engine.arena.entrants import Entrant, load_entrant
from engine.arena.games import play_game
from engine.bots import LEVELS, choose_move, weigh_moves
from engine.bots.hard import HARD
from tests.engine.bots.tables import Stacked, every_table, play_deals, random_table

EVERY_VARIANT = pytest.mark.parametrize("key", engine.VARIANTS)


def deals_to_play(key):
    return 7 if key == "shanghai" else 2


@EVERY_VARIANT
def test_bots_finish_a_deal_at_every_seat_count_and_with_every_option(key):
    for number, rules in enumerate(every_table(key)):
        levels = LEVELS[number % 3 :] + LEVELS[: number % 3]
        *_, last = play_deals(rules, levels, seed=number)
        assert last.after.scoresheet


@pytest.mark.slow
@EVERY_VARIANT
@pytest.mark.parametrize("level", LEVELS)
def test_each_level_finishes_deals_under_any_mix_of_options(key, level):
    rng = Random(key)
    for rules in [*every_table(key), *[random_table(key, rng) for _ in range(6)]]:
        *_, last = play_deals(rules, [level], seed=rng.random(), deals=deals_to_play(key))
        assert last.after.scoresheet


@pytest.mark.parametrize("last_deal", ["whole_hand", "no_discards"])
@pytest.mark.parametrize("level", LEVELS)
def test_each_level_finishes_the_last_deal_of_shanghai(level, last_deal):
    table = Stacked("shanghai", pile="9d", deal=7, options={"last_deal": last_deal})
    while not table.state.finished:
        table.turn(level)
    assert table.state.scoresheet[0].deal == 7


@pytest.mark.parametrize("key", ["rummy", "gin", "knock", "indian"])
def test_two_beginners_finish_a_game_by_playing_it_out(key):
    options = {} if key == "indian" else {"target": 40}
    state = play_game(engine.make_rules(key, 2, options), [load_entrant("easy")] * 2, "short")
    assert state.deal < 15
    assert state.scoresheet[-1].outcome != "stalemate"


@pytest.mark.parametrize("key", HARD)
def test_every_move_that_a_hard_bot_weighs_is_legal_and_has_a_reason(key):
    for turn in play_deals(engine.make_rules(key), ["hard"], seed="weighed"):
        choices = weigh_moves(turn.view, turn.events, Random(1))
        assert [c.points for c in choices] == sorted((c.points for c in choices), reverse=True)
        for choice in choices:
            engine.apply(turn.before, turn.before.turn, choice.move)
            assert choice.reason.endswith(".")


@EVERY_VARIANT
def test_the_same_seed_gives_the_same_moves(key):
    def moves():
        return [turn.move for turn in play_deals(engine.make_rules(key), LEVELS[::-2], seed=8)]

    assert moves() == moves()


def with_other_hidden_cards(state, rng):
    """Shuffle the stock together with the other hands, and change the key of later shuffles."""
    table, me = state.table, state.turn
    others = [seat for seat in range(state.rules.seats) if seat != me]
    hidden = [*table.stock, *[card for seat in others for card in table.hands[seat]]]
    rng.shuffle(hidden)
    hands = list(table.hands)
    for seat in others:
        hands[seat] = tuple(sorted(hidden.pop() for _ in hands[seat]))
    return replace(state, table=replace(table, hands=tuple(hands), stock=tuple(hidden), key=b"?"))


@EVERY_VARIANT
def test_a_bot_makes_the_same_move_whatever_the_cards_that_it_cannot_know(key):
    rng, changed = Random(key), 0
    turns = list(play_deals(engine.make_rules(key), ["medium"], seed="secrecy"))
    for turn in turns[:: len(turns) // 6 + 1]:
        other = with_other_hidden_cards(turn.before, rng)
        changed += other.table.hands != turn.before.table.hands
        view = engine.view(other, other.turn)
        for level in LEVELS:
            move = choose_move(level, turn.view, turn.events, Random(3))
            assert choose_move(level, view, turn.events, Random(3)) == move
    assert changed


@EVERY_VARIANT
def test_a_bot_is_told_nothing_of_the_cards_that_others_are_dealt_or_draw(key):
    for turn in play_deals(engine.make_rules(key), ["medium"], seed="told"):
        private = [event for event in turn.events if event.type in ("dealt", "drew")]
        assert all(bool(event.cards) == (event.seat == turn.before.turn) for event in private)


@EVERY_VARIANT
def test_a_variant_without_a_bot_of_its_own_is_played_from_legal_and_arrangement(key):
    def stranger(view, events, rng):
        return choose_move("hard", replace(view, variant="eighth"), (), rng)

    rules = engine.make_rules(key, None, {"deals": 1})
    state = play_game(rules, [Entrant("stranger", stranger)] * rules.seats, "eighth")
    assert state.scoresheet[0].outcome != "stalemate"


def test_the_medium_bot_moves_when_the_hard_one_fails(caplog):
    view, events = Stacked("knock", pile="4d").known()
    garbled = [replace(event, cards=("no such card",)) for event in events]
    move = choose_move("hard", view, garbled, Random(0))
    assert move == choose_move("medium", view, events, Random(0))
    assert "The hard bot failed at knock" in caplog.text


def test_an_unknown_level_or_a_view_out_of_turn_is_refused():
    table = Stacked("gin", pile="4d")
    with pytest.raises(ValueError, match="easy, medium, hard"):
        choose_move("expert", *table.known(), Random(0))
    for seat in (1, None):
        with pytest.raises(ValueError, match="seat in turn"):
            choose_move("easy", engine.view(table.state, seat), (), Random(0))
