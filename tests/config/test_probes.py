from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import OperationalError, connection, transaction
from django.test import Client
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from config import sizes
from games.clocks import service
from games.feed.models import Mark
from games.models import Game
from players.notifications.models import Notice
from tests.client import ok, refusal
from tests.games.company import create
from tests.games.tables import at_once

TOKEN = {"Authorization": "Bearer scrape-me"}


@pytest.fixture
def scrape(db, settings, monkeypatch):
    monkeypatch.setattr(sizes, "survey", sizes.Survey())
    monkeypatch.setattr(sizes, "WAIT_SECONDS", 60)
    settings.METRICS_TOKEN = "scrape-me"

    def read(name, **labels):
        text = Client().get("/metrics", headers=TOKEN).content.decode()
        samples = (
            each for family in text_string_to_metric_families(text) for each in family.samples
        )
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )

    return read


def last_swept(seconds_ago):
    with service.changing() as row:
        row.sweep_beat = row.api_beat - seconds_ago


@pytest.fixture(autouse=True)
def _forget_the_clock():
    yield
    service.forget()


@pytest.mark.parametrize("path", ["/healthz", "/healthz/"])
def test_health_needs_no_database_and_no_known_host(path):
    assert ok(Client().get(path, headers={"Host": "pod-7.internal"})) == {"status": "ok"}


def test_a_server_is_ready_only_while_workers_sweep(db):
    last_swept(1)
    assert ok(Client().get("/readyz"))["workers"] == "ok"

    last_swept(30)
    response = Client().get("/readyz")
    assert refusal(response) == (503, "unavailable")
    assert [error["field"] for error in response.json()["errors"]] == ["workers"]


def test_there_are_no_metrics_until_a_token_is_set():
    assert refusal(Client().get("/metrics", headers={"Authorization": "Bearer "})) == (
        404,
        "not_found",
    )


@pytest.mark.parametrize("sent", ["", "Bearer wrong", "Bearer scrape-mé"])
def test_metrics_are_closed_to_strangers(scrape, sent):
    assert refusal(Client().get("/metrics", headers={"Authorization": sent}))[0] == 401


def test_requests_are_counted_by_route_and_never_by_path(scrape, anyone):
    labels = {"method": "GET", "route": "/api/v1/invites/<path:code>", "status": "404"}
    before = scrape("meldhouse_request_seconds_count", **labels)
    anyone.get("/invites/KKKKKKKK")
    anyone.get("/invites/MMMMMMMM")
    assert scrape("meldhouse_request_seconds_count", **labels) == before + 2


def test_the_backlog_is_read_from_the_database(scrape, ada):
    last_swept(30)
    Notice.objects.create(player=ada.player, kind="test", text="Waiting")
    assert scrape("meldhouse_outbox_depth") == 1
    assert scrape("meldhouse_sweep_age_seconds") >= 30


@pytest.mark.both_databases
def test_what_waits_to_be_tidied_is_counted_by_kind(scrape, ada):
    long_ago = timezone.now() - timedelta(days=8)
    Notice.objects.create(player=ada.player, created_at=long_ago)
    Mark.objects.create(player=ada.player, cursor=1, at=long_ago)
    for reason in ("", "", "damaged"):
        Game.objects.filter(pk=create(ada)["id"]).update(ended_at=long_ago, kept_as_rows=reason)
    assert scrape("meldhouse_games_kept_as_rows", reason="damaged") == 1
    due = (("games", 2, 1), ("feeds", 1, 6), ("notices", 1, 1), ("keys", 0, 0))
    for kind, things, days in due:
        assert scrape("meldhouse_tidy_backlog", kind=kind) == things
        assert scrape("meldhouse_tidy_lateness_seconds", kind=kind) // 86400 == days


@pytest.mark.both_databases
@pytest.mark.django_db(transaction=True)
def test_each_table_has_its_bytes_and_rows(scrape, ada):
    Notice.objects.bulk_create(Notice(player=ada.player, text="x" * 1000) for _ in range(300))
    table = Notice._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(f"ANALYZE {table}")
    assert scrape("meldhouse_table_rows", table=table) == 300
    assert 300_000 < scrape("meldhouse_table_bytes", table=table) < 1_000_000
    assert scrape("meldhouse_table_bytes") <= scrape("meldhouse_database_bytes")
    if connection.vendor == "sqlite":
        Notice.objects.all().delete()
        assert scrape("meldhouse_database_free_bytes") > 300_000
        assert scrape("meldhouse_table_rows", table=table) == 300, "its pages were read again"


def test_a_sqlite_that_cannot_measure_its_tables_says_so_once(db, monkeypatch, caplog):
    monkeypatch.setattr(sizes, "WAIT_SECONDS", 60)
    monkeypatch.setattr(sizes, "_read_pages", Mock(side_effect=OperationalError("no dbstat")))
    survey = sizes.Survey()
    assert survey.latest() == survey.latest() == []
    assert caplog.text.count("no dbstat") == 1


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_a_locked_table_costs_a_scrape_only_the_sizes(scrape, monkeypatch):
    monkeypatch.setattr(sizes, "WAIT_SECONDS", 0.01)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("LOCK feed_entry")
        (read,) = at_once(
            lambda: [scrape(f"meldhouse_database_{each}") for each in ("up", "bytes")]
        )
    assert read == [1, 0]
