"""Which games are archived, when, and what becomes of those that cannot be."""

from datetime import timedelta
from itertools import islice

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from config.http.database import tidying
from games import tasks
from games.actions import archiving
from games.actions.adjudication import annul
from games.models import Game, Step
from games.queries.archiving import backlog, kept_as_rows
from tests.client import ok
from tests.games.archive.answers import archive_all, is_archived
from tests.games.company import beat, id_in, start
from tests.games.tables import all_events, at_once, stored


def age(path, days):
    Game.objects.filter(pk=id_in(path)).update(ended_at=F("ended_at") - timedelta(days=days))
    return path


@pytest.fixture
def sent(monkeypatch):
    messages = []
    for module in (tasks, tidying):
        monkeypatch.setattr(module, "hurry", lambda *message: messages.append(message))
    return messages


def test_the_oldest_go_first_a_round_at_a_time_and_then_it_rests(ada, ben, sent, monkeypatch):
    running, young = start(ada, ben), age(beat(ada, ben), 6)
    tasks.tidy()
    assert sent == []
    old, oldest = age(beat(ada, ben), 8), age(beat(ada, ben), 9)
    assert (backlog().things, round(backlog().seconds / 86_400)) == (2, 2)
    monkeypatch.setattr(tidying, "CHORE_SECONDS", 0)
    tasks.tidy()
    rounds = []
    while sent:
        task, *arguments = sent.pop()
        assert (task, sent) == ("games.tasks.archive", [])
        tasks.archive(*arguments)
        rounds.append([path for path in (running, young, old, oldest) if is_archived(path)])
    assert (rounds[0], rounds[-1]) == ([oldest], [old, oldest])
    assert backlog().things == 0


def test_it_can_be_switched_off(ada, ben, sent, settings):
    path = age(beat(ada, ben), 400)
    settings.ARCHIVE_DAYS = None
    tasks.tidy()
    tasks.archive()
    assert (sent, is_archived(path), backlog().things) == ([], False, 0)
    with pytest.raises(CommandError, match="is off"):
        call_command("archive_games")


@pytest.mark.parametrize("flag", ["--days=-1", "--days=999999999", "--limit=0"])
def test_a_bad_flag_is_named(db, flag):
    with pytest.raises(CommandError, match=flag.partition("=")[0]):
        call_command("archive_games", flag)


def test_games_that_cannot_be_archived_keep_their_rows_and_are_tried_once(
    ada, ben, monkeypatch, capsys
):
    unreadable, illegal, too_exact, broken, fine = (beat(ada, ben) for _ in range(5))
    stored(unreadable).steps.filter(seq=2).update(stored_events="?")
    stored(illegal).steps.filter(move__startswith="discard").update(move="declare X")
    stored(too_exact).steps.update(at=F("at") + timedelta(microseconds=1))
    Game.objects.filter(pk=id_in(broken)).update(snapshot="{")
    kept = Step.objects.exclude(game=id_in(fine)).order_by("game", "seq")
    before = list(kept.values())
    archive_all()
    assert list(kept.values()) == before
    assert is_archived(fine)
    assert kept_as_rows() == {"too_long": 0, "damaged": 2, "mismatch": 2}
    capsys.readouterr()
    archive_all()
    assert capsys.readouterr().out == "Archived: 0\n"

    call_command("repair_game", id_in(broken))
    archive_all()
    assert is_archived(broken)

    long = beat(ada, ben)
    monkeypatch.setattr(archiving, "MAX_EVENTS", stored(long).version - 1)
    archive_all()
    assert stored(long).kept_as_rows == "too_long"
    monkeypatch.undo()
    archive_all("--retry")
    assert is_archived(long)


def test_a_game_without_seats_does_not_stay_due(ada, ben):
    stored(beat(ada, ben)).seats.all().delete()
    assert list(islice(archiving.archive_due(days=0), 2)) == ["damaged"]


def test_a_game_that_changes_during_the_check_is_left_for_the_next_round(ada, ben, monkeypatch):
    path, check = beat(ada, ben), archiving._checked

    def annul_meanwhile(game, steps):
        annul(game_id=game.id)
        return check(game, steps)

    monkeypatch.setattr(archiving, "_checked", annul_meanwhile)
    assert archiving.archive_game(game_id=id_in(path)) == "changed"
    monkeypatch.undo()
    events = all_events(ada, path)
    archive_all()
    assert is_archived(path)
    assert all_events(ada, path) == events


def test_a_game_is_locked_for_two_statements(ada, ben):
    path = beat(ada, ben)
    with CaptureQueriesContext(connection) as queries:
        archiving.archive_game(game_id=id_in(path))
    verbs = [each["sql"].split()[0] for each in queries if each["sql"]]
    assert verbs[verbs.index("SAVEPOINT") :] == ["SAVEPOINT", "UPDATE", "DELETE", "RELEASE"]


@pytest.mark.django_db(transaction=True)
def test_two_archivers_a_moderator_and_a_reader_at_once(ada, ben):
    path = beat(ada, ben)
    before = all_events(ada, path)
    *_, read = at_once(
        lambda: archiving.archive_game(game_id=id_in(path)),
        lambda: archiving.archive_game(game_id=id_in(path)),
        lambda: annul(game_id=id_in(path)),
        lambda: all_events(ada, path),
    )
    after = all_events(ada, path)
    assert after[:-2] == before
    assert [each["type"] for each in after[-2:]] == ["annulled", "game_ended"]
    assert read in (before, after)
    assert ok(ada.get(path))["ended"]["reason"] == "annulled"
