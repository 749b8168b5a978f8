import json

import pytest

import engine
from tests.client import ok, refusal
from tests.games.tables import WINNING_MOVE, all_events, move, pass_turn, start


@pytest.fixture
def path(ada, ben):
    return start(ada, ben)


@pytest.mark.parametrize(
    ("body", "content_type"),
    [
        ('{"text": " TAKE ;Discard q♦"}', "application/json"),
        ('{"actions": [{"type": "take"}, {"type": "discard", "card": "QD"}]}', "application/json"),
        ('{"text": "take; discard Qd"}', "application/x-www-form-urlencoded"),
        ('\ufeff{"text": "take; discard Qd"}\r\n', "text/plain;charset=UTF-8"),
        ("take; discard Qd\n", "text/plain"),
        ("take; discard Qd", "application/x-www-form-urlencoded"),
    ],
)
def test_a_move_may_be_sent_in_any_usual_form(ada, path, body, content_type):
    view = ok(ada.send("POST", f"{path}/moves", body.encode(), content_type))
    assert (view["you"]["hand"], view["table"]["discard"]) == (["6s", "7s", "8s"], ["Qd"])


@pytest.mark.parametrize(
    ("body", "status", "code", "action"),
    [
        ({"text": "take; meld 6s 7s Qd"}, 422, "invalid_meld", 1),
        ({"text": "take; meld 6s 7s 8s; discard 2c"}, 422, "card_not_held", 2),
        ({"text": "draw; discard 2h"}, 422, "draw_must_be_last", 1),
        ({"text": "take; juggle"}, 400, "bad_notation", 1),
        ({"actions": [{"type": "discard", "crad": "Qd"}]}, 400, "invalid_request", 0),
        ({"text": "draw", "actions": []}, 400, "invalid_request", None),
        ({}, 400, "invalid_request", None),
        ({"text": "draw", "expected_version": 1}, 409, "stale_version", None),
    ],
)
def test_a_refused_move_changes_nothing(ada, path, body, status, code, action):
    before = ada.get(path)
    response = ada.post(f"{path}/moves", body)
    assert refusal(response) == (status, code)
    assert response.json().get("action") == action
    assert ada.get(path)["ETag"] == before["ETag"]


def test_only_the_player_in_turn_may_move(ada, ben, cy, anyone, path):
    assert refusal(move(ben, path, "draw")) == (409, "not_your_turn")
    assert refusal(move(cy, path, "draw")) == (404, "not_found")
    assert refusal(move(anyone, path, "draw")) == (401, "unauthenticated")
    assert refusal(move(cy, start(ada, ben, visibility="public"), "draw")) == (403, "forbidden")
    assert refusal(move(ada, start(ada), "draw")) == (409, "game_not_active")


def test_a_repeated_click_draws_once_and_gets_the_current_view(ada, path):
    body = {"text": "draw", "expected_version": ok(ada.get(path))["version"]}
    ok(ada.post(f"{path}/moves", body, idempotency_key="tap"))
    current = ok(move(ada, path, "discard 2h"))
    again = ok(ada.post(f"{path}/moves/", dict(reversed(body.items())), idempotency_key="tap"))
    assert (again["version"], again["table"]) == (current["version"], current["table"])


def test_a_key_belongs_to_one_body_one_player_and_one_game(ada, ben, path):
    ok(move(ada, path, "draw", idempotency_key="k"))
    mismatch = move(ada, path, "discard 2h", idempotency_key="k")
    assert refusal(mismatch) == (422, "idempotency_mismatch")
    ok(move(ada, path, "discard 2h"))
    assert ok(move(ben, path, "draw", idempotency_key="k"))["you"]["drawn"] == ["Kc"]
    assert ok(move(ada, start(ada, ben), "draw", idempotency_key="k"))["you"]["drawn"] == ["2h"]


def test_a_refusal_does_not_use_up_its_key(ada, path):
    assert move(ada, path, "discard Qd", idempotency_key="k").status_code == 422
    assert ok(move(ada, path, "draw", idempotency_key="k"))["you"]["drawn"] == ["2h"]


def test_the_move_that_ended_the_game_may_be_repeated(ada, ben):
    path = start(ada, ben, options={"deals": 1})
    won = ok(move(ada, path, WINNING_MOVE, idempotency_key="last"))
    assert (won["status"], won["winners"], won["turn"]) == ("finished", [0], None)
    assert (won["ended"]["reason"], won["seats"][0]["total"]) == ("completed", 46)
    assert ok(move(ada, path, WINNING_MOVE, idempotency_key="last")) == won


def test_the_version_is_the_last_seq_and_pages_skip_nothing(ada, ben, path):
    pass_turn(ada, path)
    version = pass_turn(ben, path)["version"]
    seqs, url = [], f"{path}/events?limit=3"
    while url:
        page = ok(ben.get(url))
        seqs, url = seqs + [event["seq"] for event in page["results"]], page["next"]
    assert seqs == list(range(1, version + 1))
    assert ok(ben.get(f"{path}/events?after={version}")) == {"results": [], "next": None}


@pytest.mark.parametrize(
    "query", ["after=-1", "after=x", "wait=61", "limit=0", "after=" + "9" * 30]
)
def test_a_bad_event_query_names_its_parameter(ada, path, query):
    response = ada.get(f"{path}/events?{query}")
    assert refusal(response) == (400, "invalid_request")
    assert response.json()["errors"][0]["field"] == query.partition("=")[0]


def test_a_draw_is_told_to_its_player_alone(ada, ben, path):
    ok(move(ada, path, "draw"))
    mine, theirs = all_events(ada, path)[-1], all_events(ben, path)[-1]
    assert (mine["cards"], mine["text"], mine["by"]) == (["2h"], "Ada drew 2h.", "player")
    assert (theirs["cards"], theirs["seq"]) == ([], mine["seq"])


def test_the_record_comes_only_at_the_end_and_verifies(ada, ben, cy):
    path = start(ada, ben, options={"deals": 1})
    assert refusal(ada.get(f"{path}/record")) == (409, "game_not_finished")
    ok(move(ada, path, "TAKE ; meld 8S 6s 7s; discard qd"))
    record = ok(ben.get(f"{path}/record"))
    assert engine.verify_record(json.dumps(record)).totals == (46, 0)
    assert [each["text"] for each in record["moves"]] == ["take; meld 8s 6s 7s; discard Qd"]
    assert refusal(cy.get(f"{path}/record")) == (404, "not_found")
