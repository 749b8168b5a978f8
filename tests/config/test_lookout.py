"""No message is sent here but beat's, so all work is as if its own message had been lost."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.db import OperationalError
from django.db.models import F
from django.utils import timezone

from config import lookout
from config.celery import app
from games.challenges.models import Challenge
from games.clocks import service
from games.lobby import matchmaking, pairing
from games.lobby.models import Ticket
from games.models import Game
from games.privacy.models import Departure
from games.reviews.models import Review
from games.tournaments.models import Entry, Tournament
from games.vacations.models import Vacation
from players.models import Player
from players.notifications.models import Delivery, Notice
from tests.client import Api, ok
from tests.games.challenges.entering import enter, lasting
from tests.games.company import block, create, punish, start
from tests.games.tables import stored
from tests.games.tournaments.cups import Cup

SWEEPS = {task for task, entry in settings.CELERY_BEAT_SCHEDULE.items() if entry["schedule"] < 60}
LOBBY = "games.lobby.tasks.sweep"


class Beat:
    """The embedded beat, with a list for its broker, and a timer and a database version to set."""

    def __init__(self, monkeypatch):
        self.timer = self.version = 0
        monkeypatch.setattr(lookout, "time", SimpleNamespace(monotonic=lambda: self.timer))
        monkeypatch.setattr(lookout, "_data_version", lambda: self.version)
        app.loader.import_default_modules()
        self.scheduler = lookout.Lookout(app)
        self.scheduler.apply_async = lambda entry, advance: self.sent.add(entry.task)

    def round(self, tasks=SWEEPS):
        self.sent = set()
        for task in sorted(tasks):
            self.scheduler.apply_entry(self.scheduler.schedule[task])
        return self.sent


@pytest.fixture
def beat(db, monkeypatch):
    return Beat(monkeypatch)


def a_review(ada, at):
    game = stored(start(ada, Api.guest("Ben")))
    Review.objects.create(game=game, seat=0, deal=1, due=at.timestamp())


def a_digest(ada, at):
    Player.objects.update(digest_due=at)


def a_retry(ada, at):
    notice = Notice.objects.create(player=ada.player, kind="test", addressed=True)
    Delivery.objects.create(notice=notice, created_at=notice.created_at, due_at=at)


def a_ticket_that_expires(ada, at):
    ok(ada.post("/matchmaking", {"variant": "gin"}))
    Ticket.objects.update(expires_at=at)


def a_ticket_that_takes_a_bot(ada, at):
    ok(ada.post("/matchmaking", {"variant": "gin"}))
    Ticket.objects.update(bot_at=at)


def two_tickets_whose_windows_meet(ada, at):
    ok(ada.post("/matchmaking", {"variant": "gin"}))
    Ticket.objects.update(rating=F("rating") + pairing.window(1000))
    ok(Api.guest("Ben").post("/matchmaking", {"variant": "gin"}))
    Ticket.objects.update(created_at=at - timedelta(seconds=1000))


def a_table_that_nobody_joined(ada, at):
    create(ada)
    Game.objects.update(created_at=at - timedelta(days=settings.WAITING_DAYS))


def a_vacation_that_ends(ada, at):
    Vacation.objects.create(player=ada.player, ends_at=at, games_pending=False)


def a_departure(ada, at):
    Departure.objects.create(player=ada.player, check_at=at)


def a_challenge_that_closes(ada, at):
    enter(ada, lasting())
    Game.objects.update(bot_due=None)
    Challenge.objects.update(closes_at=at)


def a_tournament_that_starts(ada, at):
    Cup("knockout", 2, start=False)
    Tournament.objects.update(starts_at=at)


def a_round_that_ends(ada, at):
    Cup("swiss", 2)
    Tournament.objects.update(round_ends_at=at)


@pytest.mark.parametrize(
    ("store", "task"),
    [
        (a_review, "games.reviews.tasks.sweep"),
        (a_digest, "players.notifications.tasks.sweep"),
        (a_retry, "players.notifications.tasks.sweep"),
        (a_ticket_that_expires, "games.lobby.tasks.sweep"),
        (a_ticket_that_takes_a_bot, "games.lobby.tasks.sweep"),
        (two_tickets_whose_windows_meet, "games.lobby.tasks.sweep"),
        (a_table_that_nobody_joined, "games.lobby.tasks.sweep"),
        (a_vacation_that_ends, "games.vacations.tasks.sweep"),
        (a_departure, "games.accounts.tasks.sweep"),
        (a_challenge_that_closes, "games.challenges.tasks.sweep"),
        (a_tournament_that_starts, "games.tournaments.tasks.sweep"),
        (a_round_that_ends, "games.tournaments.tasks.sweep"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_work_for_later_is_swept_by_its_time_with_no_change_to_the_database(
    beat, ada, monkeypatch, store, task
):
    now = timezone.now()
    monkeypatch.setattr(
        lookout, "timezone", SimpleNamespace(now=lambda: now + timedelta(seconds=beat.timer))
    )
    store(ada, now + timedelta(seconds=1.5 * lookout.LOOK_AHEAD_SECONDS))
    assert beat.round([task]) == set()
    beat.timer += lookout.LOOK_AHEAD_SECONDS
    assert beat.round([task]) == {task}


def test_a_table_that_can_be_made_only_between_two_looks_is_swept(beat, db):
    """Ada, Ben and Cy suit after 15 s. After 20, each is first seated with one who spoils it."""
    ratings = {"Ada": 1500, "Ben": 1800, "Cy": 1810, "Dee": 1260, "Eli": 1799, "Flo": 1811}
    players = {name: Api.guest(name) for name in ratings}
    for one, other in (("Eli", "Cy"), ("Eli", "Flo"), ("Flo", "Ben")):
        block(players[one], players[other])
    Player.objects.update(on_vacation=True)  # so that nobody is paired on joining
    for player in players.values():
        ok(player.post("/matchmaking", {"variant": "rummy", "seats": 3}))
    Player.objects.update(on_vacation=False)
    now = timezone.now()
    for name, rating in ratings.items():
        since = now - timedelta(seconds=40 if name in ("Ben", "Cy") else 0)
        Ticket.objects.filter(player=players[name].player).update(rating=rating, created_at=since)
    (pool,) = matchmaking.promising_pools(now=now)
    moments = (now + timedelta(seconds=each) for each in (0, 17, lookout.LOOK_AHEAD_SECONDS))
    tables = [any(matchmaking.possible_tables(pool=pool, now=moment)) for moment in moments]
    assert tables == [False, True, False]
    assert beat.round([LOBBY]) == {LOBBY}


def test_too_few_players_for_a_table_need_no_sweep(beat, ada, ben, cy):
    block(cy, ada)
    for player in (ada, ben, cy):
        ok(player.post("/matchmaking", {"variant": "rummy", "seats": 3}))
    assert beat.round([LOBBY]) == set()


def a_bot(ada):
    create(ada, bots=["easy"], setup={"first": 1})


def an_expert(ada):
    create(ada, bots=["expert"], setup={"first": 1})


def a_new_notice(ada):
    Notice.objects.create(player=ada.player, kind="test")


def a_retry_from_a_clock_that_ran_ahead(ada):
    a_retry(ada, timezone.now() + timedelta(days=90))


def a_vacation_with_games_to_visit(ada):
    ends_at = timezone.now() + timedelta(days=2)
    Vacation.objects.create(player=ada.player, ends_at=ends_at, games_pending=True)


def a_ban(ada):
    punish(ada, "ban")


def an_entry_to_score(ada):
    ok(ada.post(f"{enter(ada, lasting())[0]}/resign"))


def a_result_to_read(ada):
    cup = Cup("knockout", 2)
    cup.lose(*cup.players)


def a_withdrawal(ada):
    Cup("knockout", 2)
    Entry.objects.update(games_pending=True)


@pytest.mark.parametrize(
    ("store", "task"),
    [
        (a_bot, "games.tasks.sweep"),
        (an_expert, "games.tasks.sweep"),
        (a_new_notice, "players.notifications.tasks.sweep"),
        (a_retry_from_a_clock_that_ran_ahead, "players.notifications.tasks.sweep"),
        (a_vacation_with_games_to_visit, "games.vacations.tasks.sweep"),
        (a_ban, "games.moderation.tasks.sweep"),
        (an_entry_to_score, "games.challenges.tasks.sweep"),
        (a_result_to_read, "games.tournaments.tasks.sweep"),
        (a_withdrawal, "games.tournaments.tasks.sweep"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_new_work_is_swept_at_once_and_until_it_is_done(beat, ada, store, task):
    assert beat.round([task]) == set()
    store(ada)
    beat.version += 1
    assert beat.round([task]) == beat.round([task]) == {task}


def test_games_that_wait_for_people_need_no_sweep_and_no_second_look(
    beat, ada, ben, django_assert_num_queries
):
    start(ada, ben)
    create(ada)
    Cup("swiss", 2)
    Notice.objects.update(addressed=True)
    assert beat.round() == set()
    beat.timer += lookout.LOOK_AHEAD_SECONDS - 1
    with django_assert_num_queries(0):
        assert beat.round(SWEEPS - {lookout.WATCHED_SWEEP}) == set()


def test_rare_tasks_are_always_sent(beat):
    rare = settings.CELERY_BEAT_SCHEDULE.keys() - SWEEPS
    assert "games.tasks.tidy" in beat.round(rare) == rare


def test_a_sweep_is_sent_if_the_look_for_its_work_fails(beat, monkeypatch, caplog):
    def fail(by):
        raise OperationalError("disk I/O error")

    monkeypatch.setattr("games.reviews.tasks.sweep_has_work", fail)
    assert beat.round() == {"games.reviews.tasks.sweep"}
    assert "disk I/O error" in caplog.text


def test_a_missing_clock_worker_is_noticed_only_while_there_is_work_for_one(beat, ada):
    def seconds_unswept_after_a_minute():
        with service.changing() as row:
            row.api_beat += 60
        beat.version += 1
        beat.round()
        row = service.read().row
        return round(row.api_beat - row.sweep_beat)

    a_new_notice(ada)
    assert seconds_unswept_after_a_minute() == 0
    a_departure(ada, timezone.now())
    assert seconds_unswept_after_a_minute() == 60
    assert lookout.WATCHED_SWEEP in beat.sent
    Departure.objects.all().delete()
    assert seconds_unswept_after_a_minute() == 0
