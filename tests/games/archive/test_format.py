"""Format 1 is a promise. `format_1.json` holds archives as they were written: never edit one."""

import json
from base64 import b64decode
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from games.archive import keys, packing, replaying, script
from games.archive.script import Line
from games.models import Game, Seat

PINNED = json.loads(Path(__file__).with_name("format_1.json").read_text())
# An event may gain fields, but these stay what they were.
EVENT_FIELDS = (
    *("type", "deal", "seat", "cards", "secret", "count", "melds", "onto", "outcome", "points"),
    *("totals", "winners", "meld_ids", "face_down"),
)


def digest(steps):
    """Each is a seq, a seat, who made it and when, its move, and its events as JSON."""
    facts = [
        [*step, [[event.get(name) for name in EVENT_FIELDS] for event in json.loads(events)]]
        for *step, events in steps
    ]
    return sha256(json.dumps(facts).encode()).hexdigest()


def game_of(pin):
    game = Game(status="finished", seed=pin["seed"], setup=pin["setup"])
    game.archive = b64decode(pin["archive"])
    game.roster = [Seat(entropy=text) for text in pin["entropy"]]
    return game


@pytest.mark.parametrize("name", PINNED)
def test_stored_bytes_still_give_their_game(name):
    pin, game = PINNED[name], game_of(PINNED[name])
    steps = [(seq, *line[:4], events) for seq, line, events in game.rebuilt.steps]
    assert digest(steps) == pin["steps"]
    assert [game.rules.variant, game.rules.revision] == pin["rules"]
    assert list(game.state.totals) == pin["totals"]
    assert game.outline.seats == engine.view(game.state, None).seats
    assert game.outline.ranking == engine.ranking(game.state)
    assert (game.outline.deal, game.outline.turns) == (game.state.deal, game.state.turn_number)
    assert keys.is_same_body(game.unpacked.keys, keys.Used(*pin["key"])) is True


def test_an_archive_that_is_changed_or_of_a_later_format_is_refused():
    data = game_of(PINNED["gin"]).archive
    for wrong in (b"", b"\x02" + data[1:], data[:-1], data[:40] + b"\xff" + data[41:]):
        with pytest.raises(ValueError, match="A packed value"):
            packing.unpack(wrong)


def test_other_cards_are_noticed():
    game = game_of(PINNED["gin"])
    with pytest.raises(ValueError, match="cannot be played"):
        replaying.rebuild(game.origin._replace(seed=bytes(32)), game.unpacked)


_SEAT, _AT = st.none() | st.integers(0, 5), st.integers(0, 2**33)
_BY = st.sampled_from(["player", "bot", "timeout", "staff", "orders", "someone_new"])
_MOVES = ["draw", "discard X", "take 12 meld 2c=Ah X=Kh Qh, 3c 3d 3s; layoff Td on 104", "buy"]
_NOTES = st.sampled_from(["created", "joined", "deal_started", "game_ended:0:2"])
_PLAYERS = st.sampled_from(["", "=", "2c", "0123456789abcdefghjk"])
_LINES = st.one_of(
    st.tuples(_SEAT, _BY, _AT, st.sampled_from(_MOVES)),
    st.tuples(_SEAT, _BY, _AT, st.just(""), _NOTES, _PLAYERS),
).map(lambda fields: Line(*fields))


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(_LINES, min_size=1, max_size=20), st.integers(2, 6))
def test_any_script_is_read_as_it_was_written(lines, seats):
    assert list(script.read(script.write(lines, seats=seats))) == lines


def test_every_key_is_known_again_and_few_others_are_taken_for_one():
    rng = Random(1)

    def used():
        return keys.Used(rng.randrange(2), rng.randbytes(16).hex(), rng.randbytes(16).hex())

    many = [used() for _ in range(300)]
    kept = keys.write(many)
    assert len(kept.codes) < 3.75 * len(many)
    assert all(keys.is_same_body(kept, each) for each in many)
    assert {keys.is_same_body(kept, each._replace(fingerprint="")) for each in many} == {False}
    few = keys.write(many[:3])
    assert sum(keys.is_same_body(few, used()) is not None for _ in range(16_384)) <= 4
    assert keys.is_same_body(keys.write([]), many[0]) is None
