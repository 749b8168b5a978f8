"""One driver plays for a seat, and one module reads a game's steps."""

import re

import pytest

import engine
from games.actions import driver
from games.actions.change import changing
from games.models import By
from tests.client import ok
from tests.games.tables import all_events, move, run_bots, start, stored
from tests.processes import CHECKOUT


def store(path, turn):
    with changing(stored(path).id) as change:
        change.add_turn(turn, by=By.TIMEOUT)


def test_each_move_of_a_bots_turn_is_applied_once(ada, monkeypatch):
    path = start(ada, variant="knock", bots=["easy"], setup={"first": 1})
    applied, apply = [], engine.apply
    monkeypatch.setattr(engine, "apply", lambda *given: applied.append(given) or apply(*given))
    run_bots(path)
    assert len(applied) == stored(path).steps.filter(by=By.BOT).count() > 0


def test_a_turn_is_stored_once_and_not_after_the_game_has_moved_on(ada, ben):
    path = start(ada, ben)
    turn = driver.work_out(stored(path), 0, driver.AUTOPLAY)
    for _ in range(2):
        store(path, turn)
    late = driver.work_out(stored(path), 1, driver.AUTOPLAY)
    ok(move(ben, path, "take"))
    store(path, late)
    assert [each["type"] for each in all_events(ada, path)][-3:] == ["drew", "discarded", "took"]


def test_a_strategy_may_stop_and_leave_the_rest_of_the_turn(ada, ben):
    path = start(ada, ben)
    draws = driver.Strategy("drawer", lambda _, seen: None if seen else [engine.Draw()])
    store(path, driver.work_out(stored(path), 0, draws))
    assert ok(ada.get(path))["turn"]["phase"] == "play"


@pytest.mark.bot_fails
def test_a_strategy_that_fails_has_a_stand_in_and_no_card_is_logged(ada, ben, caplog):
    wrong = driver.Strategy("fool", lambda *_: engine.parse_move("discard As"))
    turn = driver.work_out(stored(start(ada, ben)), 0, wrong, driver.AUTOPLAY)
    assert [engine.format_move(each.actions) for each in turn.moves] == ["draw", "discard 2h"]
    assert "Refusal" in caplog.text
    assert "As" not in caplog.text


def test_only_the_history_reads_steps():
    readers = {
        path.relative_to(CHECKOUT).as_posix()
        for path in (CHECKOUT / "games").rglob("*.py")
        if "migrations" not in path.parts
        and re.search(r"Step\.objects|\w\.steps\.", path.read_text())
    }
    assert readers == {"games/queries/history.py", "games/actions/archiving.py"}  # which deletes
