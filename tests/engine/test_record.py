import json
import random

import msgspec
import pytest

import engine
from tests.engine.properties import choose
from tests.engine.stacked import SEED, refusal_of

NOON = "2030-01-01T12:00:00Z"


def recorded(most_moves=None, leaver=None):
    """Return the record of a three-deal gin game as plain JSON values."""
    rules, rng = engine.make_rules("gin", options={"deals": 3, "target": None}), random.Random(1)
    state, moves = engine.new_game(rules, SEED, ["north", "south"])[0], []
    while not state.finished and len(moves) != most_moves:
        text = choose(engine.view(state, state.turn), rng, care=1).text
        moves.append(engine.RecordedMove(state.turn, text, "player", NOON))
        state, _ = engine.apply(state, state.turn, engine.parse_move(text))
    if leaver is not None:
        moves.append(engine.RecordedMove(leaver, "resign", "player", NOON))
    record = engine.make_record(
        id="g1",
        rules=rules,
        seed=SEED,
        entropy=["north", "south"],
        setup=None,
        players=[engine.RecordedPlayer(0, "Ada", None), engine.RecordedPlayer(1, "Bot", "easy")],
        moves=moves,
        winners=state.winners if leaver is None else [1 - leaver],
        ended=engine.RecordedEnd("completed" if leaver is None else "resigned", NOON),
    )
    return json.loads(msgspec.json.encode(record))


@pytest.fixture(scope="module")
def honest():
    return json.dumps(recorded())


def fault(record):
    refusal = refusal_of(engine.verify_record, json.dumps(record))
    assert refusal.code == "invalid_record"
    return refusal.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_honest_record_verifies_however_it_was_saved(honest, encoding):
    record = engine.verify_record(honest.encode(encoding))
    assert [len(deal.hands[0]) for deal in record.deals] == [10, 10, 10]


def put(record, path, value):
    *parents, last = path
    for step in parents:
        record = record[step]
    record[last] = value(record[last]) if callable(value) else value


@pytest.mark.parametrize(
    ("path", "value", "where"),
    [
        (["seed"], "ff" * 32, "does not match its commitment"),
        (["seed"], "pepper", "not hexadecimal"),
        (["entropy"], ["nort", "hsouth"], "Deal entry 1"),
        (["deals", 1, "hands"], lambda hands: hands[::-1], "Deal entry 2 (deal 2), hands"),
        (["deals", 2, "upcards"], ["X"], "Deal entry 3 (deal 3), upcards"),
        (["deals"], lambda deals: deals[:2], "Deal entry 3 is missing"),
        (["deals"], lambda deals: deals * 2, "Deal entry 4 is not in the replay"),
        (["moves", 3, "text"], "discard X", "Move 4 (deal 1"),
        (["moves", 0, "seat"], lambda seat: 1 - seat, "Move 1 (deal 1"),
        (["moves"], lambda moves: moves[:-1], "Scoresheet row 3 is not in the replay"),
        (["moves"], lambda moves: moves + moves[-1:], "This game is over"),
        (["scoresheet", 1, "points", 0], lambda n: n + 1, "Scoresheet row 2 (deal 2), points"),
        (["scoresheet", 0, "items", 0, "points"], -1, "Scoresheet row 1 (deal 1), items"),
        (["scoresheet", 0, "layouts", 0, "deadwood"], ["X"], "Scoresheet row 1 (deal 1), layouts"),
        (["totals", 1], lambda n: n + 1, "The totals"),
        (["winners"], [0, 1], "The winners"),
        (["winners"], [7], "does not have"),
        (["ended", "reason"], "resigned", "none of its moves"),
        (["ended", "reason"], "rained off", "unknown reason"),
        (["options", "knock_limit"], 99, "settings are refused"),
        (["jokers"], 1, "The decks and jokers"),
        (["format"], 2, "format 2"),
        (["moves"], 3, "not a game record"),
    ],
)
def test_a_changed_record_fails_and_says_where(honest, path, value, where):
    record = json.loads(honest)
    put(record, path, value)
    assert where in fault(record)


def test_a_new_seed_with_its_own_commitment_fails_at_the_first_deal(honest):
    record = json.loads(honest) | {"seed": "ab", "commitment": engine.commitment(b"\xab")}
    assert fault(record).startswith("Deal entry 1")


def test_a_resigned_game_replays_to_its_end_and_the_leaver_cannot_be_made_its_winner():
    record = recorded(most_moves=5, leaver=0)
    states = [state for state, _ in engine.replay(engine.verify_record(json.dumps(record)))]
    assert (len(states), states[-1].finished, states[-1].winners) == (7, True, (1,))
    assert "who left" in fault(record | {"winners": [0]})
    assert "called completed" in fault(record | {"ended": {"reason": "completed", "at": NOON}})


def test_a_finished_game_that_was_annulled_later_verifies_with_no_winner(honest):
    record = json.loads(honest) | {"winners": [], "ended": {"reason": "annulled", "at": NOON}}
    assert engine.verify_record(json.dumps(record)).winners == ()


@pytest.mark.parametrize(
    "data", [b"", b"\xff", b"[]", '{"format": 1, "x": ' + "[" * 100_000], ids=lambda d: d[:12]
)
def test_what_is_no_record_is_refused(data):
    assert refusal_of(engine.verify_record, data).code == "invalid_record"


def test_an_oversized_record_is_refused_unread():
    assert (
        "at most" in refusal_of(engine.verify_record, b" " * (engine.MAX_RECORD_BYTES + 1)).message
    )
