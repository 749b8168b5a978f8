"""What has expired goes in batches, and nothing else does."""

import fnmatch
import re
import runpy
import time
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.contrib.sessions.models import Session
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.utils import timezone

from config.http.api.idempotency import answers_backlog
from config.http.api.rates import forget_ended_windows
from config.http.database import tidying
from config.http.models import Lease, RateCount, RememberedAnswer
from games import tasks
from games.models import BotFailure
from players.models import OneUseCode
from players.notifications import tasks as notice_tasks
from players.notifications.models import Notice
from tests.processes import CHECKOUT

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


@pytest.fixture
def sent(monkeypatch):
    """Each chore does one batch of two, and the messages that would go on are listed."""
    messages = []
    monkeypatch.setattr(tidying, "DELETED_AT_ONCE", 2)
    monkeypatch.setattr(tidying, "CHORE_SECONDS", 0)
    monkeypatch.setattr(tidying, "hurry", lambda *message: messages.append(message))
    return messages


def add(model, player, key, *, days_ago):
    then = timezone.now() - timedelta(days=days_ago)
    fields = {
        RateCount: {"key": key, "window_ends": then.timestamp(), "spent": 1},
        RememberedAnswer: {"owner": player.pk, "key": key, "created_at": then},
        Lease: {"key": key, "renewed": then.timestamp()},
        Session: {"session_key": key, "expire_date": then},
        BotFailure: {"at": then},
        Notice: {"player": player, "created_at": then},
        OneUseCode: {"player": player, "purpose": key, "digest": key, "expires_at": then},
    }[model]
    row = model.objects.create(**fields)
    model.objects.filter(pk=row.pk).update(**fields)
    return row.pk


@pytest.mark.parametrize(
    ("model", "task", "days"),
    [
        (RateCount, tasks.tidy, 0),
        (RememberedAnswer, tasks.tidy, 10),
        (Lease, tasks.tidy, 1),
        (Session, tasks.tidy, 0),
        (BotFailure, tasks.tidy, 1),
        (Notice, notice_tasks.tidy, 20),
        (OneUseCode, notice_tasks.tidy, 0),
    ],
)
def test_a_backlog_goes_a_batch_at_a_time_and_the_young_stay(
    ada, sent, settings, model, task, days
):
    settings.KEEP_KEYS_DAYS, settings.KEEP_NOTICES_DAYS = 10, 20
    old = [add(model, ada.player, f"old {number}", days_ago=days + 0.5) for number in range(5)]
    young = add(model, ada.player, "new", days_ago=days - 0.5)
    task()
    for left in (3, 1):
        assert model.objects.filter(pk__in=old).count() == left
        name, holder = sent.pop()
        assert name == task.name
        task(holder)
    assert (list(model.objects.values_list("pk", flat=True)), sent) == ([young], [])
    assert not Lease.objects.filter(key=task.name).exists()


def test_beat_begins_no_second_chain_beside_a_running_one(sent):
    for _ in range(3):
        tidying.do_chores([lambda: True], task="tidy", holder=None)
    assert len(sent) == 1
    Lease.objects.update(renewed=time.time() - 3600)  # its worker has died
    tidying.do_chores([lambda: True], task="tidy", holder=None)
    tidying.do_chores([lambda: True], task="tidy", holder=sent[0][1])
    assert len(sent) == 2


def test_a_chore_that_fails_holds_up_no_other(sent, caplog):
    tidying.do_chores([Mock(side_effect=KeyError), lambda: True], task="tidy", holder=None)
    assert len(sent) == 1
    assert "KeyError" in caplog.text


def test_a_window_that_opens_again_after_it_was_found_is_kept(ada):
    add(RateCount, ada.player, "move", days_ago=1)

    def renew_first(execute, sql, *rest):
        if sql.startswith("DELETE"):
            RateCount.objects.update(window_ends=time.time() + 3600)
        return execute(sql, *rest)

    with connection.execute_wrapper(renew_first):
        forget_ended_windows()
    assert RateCount.objects.count() == 1


def test_a_backlog_is_counted_only_so_far(ada, monkeypatch):
    monkeypatch.setattr(tidying, "MOST_COUNTED", 2)
    for days in (1, 8, 9, 10):
        add(RememberedAnswer, ada.player, str(days), days_ago=days)
    things, seconds = answers_backlog()
    assert (things, int(seconds // 86400)) == (2, 3)


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("MELDHOUSE_KEEP_KEYS_DAYS", "6"),
        ("MELDHOUSE_KEEP_NOTICES_DAYS", "6"),
        ("MELDHOUSE_PACK_FEED_DAYS", "-1"),
        ("MELDHOUSE_PACK_FEED_DAYS", "never"),
        ("MELDHOUSE_PACK_FEED_DAYS", "36501"),
    ],
)
def test_an_age_that_breaks_a_promise_or_the_calendar_is_refused(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(ImproperlyConfigured, match=variable):
        runpy.run_path(str(CHECKOUT / "config/settings/storage.py"))


def test_the_longest_ages_are_dates_that_the_database_takes(ada, settings, caplog):
    settings.KEEP_KEYS_DAYS = settings.KEEP_NOTICES_DAYS = settings.PACK_FEED_DAYS = 36_500
    add(Notice, ada.player, "", days_ago=3650)
    tasks.tidy()
    notice_tasks.tidy()
    assert (Notice.objects.count(), caplog.text) == (1, "")


def test_the_manual_says_what_becomes_of_every_table():
    named = re.findall(r"`([a-z]+_[a-z_*]+)`", (CHECKOUT / "docs/storage.md").read_text())
    tables = connection.introspection.django_table_names()
    assert (
        set(tables) - {table for name in named for table in fnmatch.filter(tables, name)} == set()
    )
