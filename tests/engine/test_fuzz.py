"""Whatever comes in, a parser returns something that works or raises a short `Refusal`."""

import json
import random
from collections import Counter

import pytest

import engine
from engine import Refusal
from engine.cards import NAMES, parse_card
from tests.engine.stacked import SEED
from tests.engine.test_record import put, recorded

WORDS = [
    *("draw", "take", "pass", "drop", "meld", "layoff", "lay off", "discard", "knock", "declare"),
    *("on", ";", ";", ",", "=", "0", "1", "2", "999", "X", "X=", "X=4h", "2s=7h", "10♥", "joker"),
    *("\x00", "\ud800", "\u202e", "İ", "٣", "{0}", "%s", "'", ""),
]
ODDS = [None, True, False, 0, -1, 1, 2, 7, 101, 10**30, 1.5, float("nan"), "", "X", "penalty"]


def junk(rng, depth=2):
    roll = rng.random()
    if depth and roll < 0.25:
        return [junk(rng, depth - 1) for _ in range(rng.randint(0, 4))]
    if depth and roll < 0.3:
        return {rng.choice(WORDS): junk(rng, depth - 1)}
    return rng.choice(rng.choice([ODDS, WORDS, NAMES]))


def outcomes(attempt, rounds):
    """Count how often the attempt succeeds and is refused. Anything else is a failure."""
    rng, counts = random.Random(attempt.__name__), Counter()
    for _ in range(rounds):
        try:
            attempt(rng)
            counts["accepted"] += 1
        except Refusal as refusal:
            assert 0 < len(refusal.message.encode()) < 700  # noqa: PT017
            counts["refused"] += 1
    return counts


def some_position(rng):
    state, _ = engine.new_game(engine.make_rules(rng.choice(list(engine.VARIANTS))), SEED)
    for _ in range(rng.randint(0, 6)):
        state, _ = engine.apply(state, state.turn, engine.legal_actions(state)[:1])
    return state


def text_moves(rng):
    state = some_position(rng)
    words = [*WORDS, *engine.view(state, state.turn).you.hand * 2]
    move = engine.parse_move(
        " ".join([rng.choice(WORDS[:10]), *rng.choices(words, k=rng.randint(0, 5))])
    )
    assert engine.parse_move(engine.format_move(move)) == move
    engine.apply(state, state.turn, move)


def json_moves(rng):
    fields = rng.sample(["card", "cards", "melds", "count", "onto", "text", "?"], rng.randint(0, 2))
    item = {"type": rng.choice(WORDS[:10])} | {name: junk(rng) for name in fields}
    move = engine.parse_actions([item] if rng.random() < 0.9 else junk(rng))
    assert engine.parse_move(engine.format_move(move)) == move


def cards(rng):
    assert 0 <= parse_card("".join(rng.choices([*WORDS, *"ahHT1 0♦"], k=2))) < len(NAMES)


def options(rng):
    info = engine.describe_variant(rng.choice(list(engine.VARIANTS.values())))
    chosen = {option.name: junk(rng, 1) for option in rng.sample(info.options, rng.randint(1, 2))}
    state, _ = engine.new_game(
        engine.make_rules(info.key, rng.choice([2, junk(rng)]), chosen), SEED
    )
    assert engine.legal_actions(state)


def setups(rng):
    rules = engine.make_rules(rng.choice(list(engine.VARIANTS)), 2)
    pack = [NAMES[c] for c in engine.variant_for(rules.variant, 2, rules.options).pack()]
    rng.shuffle(pack)
    if rng.random() < 0.3:
        pack.sort(key=lambda name: name[0] not in "23X", reverse=rng.random() < 0.5)

    def some(*sizes):
        return [pack.pop() for _ in range(min(rng.choice(sizes), len(pack)))]

    data = {
        "hands": [some(0, 1, 10, 13) or None, some(0, 2, 10, 13) or None],
        "discard": some(0, 1, 5, 60),
        "stock": some(0, 1, 3, 28, 75),
        "stock_only": rng.random() < 0.5,
    }
    data = {name: value for name, value in data.items() if rng.random() < 0.8}
    if rng.random() < 0.3:
        data[rng.choice(engine.Setup.__struct_fields__)] = junk(rng)
    play_a_little(rules, engine.parse_setup(rules, data), rng)


def play_a_little(rules, setup, rng):
    try:
        state, _ = engine.new_game(rules, SEED, (), setup)
        for _ in range(8):
            if not state.finished:
                entry = rng.choice(engine.view(state, state.turn).you.legal)
                state, _ = engine.apply(state, state.turn, engine.parse_move(entry.text))
    except Refusal as refusal:
        raise AssertionError(f"{setup} was accepted, but cannot be played") from refusal


def hands(rng):
    names = rng.choices(NAMES, k=rng.randint(1, 12)) if rng.random() < 0.8 else junk(rng)
    engine.check_hand(rng.choice(list(engine.VARIANTS)), names, rng.choice([None, "3", junk(rng)]))


SHORT_RECORD = json.dumps(recorded(most_moves=6, leaver=1))


def records(rng):
    record = place = json.loads(SHORT_RECORD)
    path = []
    while isinstance(place, dict | list) and place and (not path or rng.random() < 0.7):
        path.append(rng.choice(list(place) if isinstance(place, dict) else range(len(place))))
        place = place[path[-1]]
    put(record, path, junk(rng))
    engine.verify_record(json.dumps(record))


PARSERS = [text_moves, json_moves, cards, options, setups, hands, records]


@pytest.mark.parametrize("rounds", [400, pytest.param(6000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("attempt", PARSERS)
def test_any_input_is_accepted_or_refused_cleanly(attempt, rounds):
    assert set(outcomes(attempt, rounds)) == {"accepted", "refused"}
