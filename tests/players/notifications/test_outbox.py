import re
import threading
from datetime import datetime, time, timedelta

import pytest
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from engine.words import as_phrase
from players.models import Player
from players.notifications import outbox
from players.notifications.actions import notify
from players.notifications.holding import end_of_quiet_hours
from players.notifications.models import Delivery, Notice
from players.notifications.queries import failing_deliveries, outbox_depth
from players.notifications.sending.parcel import Outcome, Verdict
from players.notifications.tasks import sweep, tidy
from tests.client import Api, ok, refusal
from tests.players.notifications.servers import Reply, serving
from tests.players.notifications.telling import (
    add_webhook,
    deliver,
    fates,
    seconds_to_retry,
    statuses,
    tell,
)
from tests.players.racing import at_once


def texts(server):
    return sorted(each.json()["data"]["text"] for each in server.calls)


def be_quiet_for_an_hour(api):
    now = timezone.now()
    hours = {
        "start": f"{now - timedelta(hours=1):%H:%M}",
        "end": f"{now + timedelta(hours=1):%H:%M}",
    }
    ok(api.patch("/me", {"quiet_hours": hours}))


def test_a_notice_costs_one_insert_or_nothing(ada, ben, hook, django_assert_num_queries):
    ok(ada.patch("/me", {"notices_off": ["new_message"]}))
    ada.player.refresh_from_db()
    for api, kind, queries in [
        (ben, "your_turn", 0),
        (ada, "new_message", 0),
        (ada, "your_turn", 1),
    ]:
        with django_assert_num_queries(queries):
            notify(player=api.player, kind=kind, game_id="g", words=as_phrase("Hello."))


def test_a_batch_is_read_once_and_each_notice_checked_once(ada, hook, django_assert_num_queries):
    add_webhook(ada, f"{hook.url}/second")
    for game in range(10):
        tell(ada, game=f"g{game}")
    with django_assert_num_queries(8):
        assert outbox.address_notices() == 10
    leased = outbox.lease_due(now=timezone.now(), most=50)
    with django_assert_num_queries(2 + 10 * 2):
        assert len(list(outbox.clear_for_sending(leased, now=timezone.now()))) == 20
    with django_assert_num_queries(1):
        outbox.settle([(each, Outcome(Verdict.DELIVERED)) for each in leased], now=timezone.now())
    assert statuses(ada) == ["delivered"] * 20


def test_an_idle_sweep_is_three_reads(db, django_assert_num_queries):
    with django_assert_num_queries(3):
        sweep()


def test_a_notice_is_undone_with_its_transaction(ada, hook):
    with transaction.atomic():
        tell(ada)
        transaction.set_rollback(True)
    sweep()
    assert hook.calls == []


def test_a_real_games_notices_name_no_card(ada, ben, hook):
    code = ok(ada.post("/games", {"variant": "rummy", "seats": 2, "setup": {"first": 1}}))[
        "join_code"
    ]
    game = ok(ben.post("/games/join", {"code": code}))["id"]
    card = ok(ben.post(f"/games/{game}/moves", {"text": "draw"}))["you"]["drawn"][0]
    ok(ben.post(f"/games/{game}/moves", {"text": f"discard {card}"}))
    sweep()
    ok(ben.post(f"/games/{game}/resign"))
    sweep()
    assert [each.json()["type"] for each in hook.calls] == ["your_turn", "game_over"]
    assert not re.search(r"\b[2-9ATJQK][cdhs]\b", " ".join(texts(hook)))


def test_a_test_notice_ignores_quiet_hours_and_shows_its_fate(ada, ben, hook):
    be_quiet_for_an_hour(ada)
    [sent] = ok(ada.post("/me/notices/test"))["results"]
    assert (sent["status"], sent["receiver"]) == ("pending", hook.webhook["id"])
    sweep()
    arrived = {"id": sent["id"], "status": "delivered", "attempts": 1, "next_attempt_at": None}
    assert fates(ada)[0].items() >= arrived.items()
    assert refusal(ben.post("/me/notices/test")) == (409, "no_receivers")


def test_retries_back_off_and_end(ada, hook):
    hook.replies += [Reply(500)] * 20
    tell(ada)
    waits = []
    for day in range(7):
        deliver(days=day)
        deliver(days=day)
        waits.append(seconds_to_retry(fates(ada)[0]))
    assert waits == sorted(set(waits))
    assert (outbox_depth(), failing_deliveries().count()) == (1, 1)
    deliver(days=7)
    deliver(days=70)
    assert (statuses(ada), len(hook.calls)) == (["failed"], 8)
    assert (outbox_depth(), failing_deliveries().count()) == (0, 1)


def test_a_newer_notice_replaces_an_older_of_its_game_but_chat_hides_no_turn(ada, hook):
    tell(ada, "turn")
    tell(ada, "end", kind="game_over")
    tell(ada, "chat", kind="new_message")
    tell(ada, "other", game="another")
    sweep()
    assert texts(hook) == ["chat", "end", "other"]
    assert statuses(ada) == ["replaced", *["delivered"] * 3]


def test_a_retry_never_lands_on_top_of_newer_news(ada, hook):
    hook.replies.append(Reply(500))
    tell(ada)
    deliver()
    tell(ada, kind="game_over")
    deliver()
    deliver(hours=1)
    assert (statuses(ada), len(hook.calls)) == (["replaced", "delivered"], 2)


def test_quiet_hours_hold_a_notice_until_they_end(ada, hook):
    be_quiet_for_an_hour(ada)
    tell(ada)
    deliver()
    deliver(minutes=50)
    assert (statuses(ada), hook.calls, outbox_depth()) == (["held"], [], 0)
    deliver(minutes=61)
    assert statuses(ada) == ["delivered"]


def test_held_notices_follow_a_change_of_mind(ada, hook):
    be_quiet_for_an_hour(ada)
    tell(ada)
    tell(ada, kind="new_message")
    deliver()
    ok(ada.patch("/me", {"quiet_hours": None, "notices_off": ["new_message"]}))
    deliver()
    assert statuses(ada) == ["delivered", "cancelled"]


@pytest.mark.parametrize(
    ("zone", "hours", "now", "end"),
    [
        ("Asia/Kolkata", "22:00 07:00", "2027-01-05T16:29Z", None),
        ("Asia/Kolkata", "22:00 07:00", "2027-01-05T16:30Z", "2027-01-06T01:30Z"),
        ("Asia/Kolkata", "22:00 07:00", "2027-01-06T01:29Z", "2027-01-06T01:30Z"),
        ("Asia/Kolkata", "22:00 07:00", "2027-01-06T01:30Z", None),
        ("UTC", "09:00 17:00", "2027-01-05T12:00Z", "2027-01-05T17:00Z"),
        ("UTC", "22:00 00:00", "2027-01-05T23:00Z", "2027-01-06T00:00Z"),
        ("Europe/Berlin", "22:00 07:00", "2027-03-27T22:00Z", "2027-03-28T05:00Z"),
        ("Europe/Berlin", "22:00 02:30", "2027-03-27T22:00Z", "2027-03-28T01:30Z"),
        ("Europe/Berlin", "22:00 02:30", "2027-10-31T01:10Z", "2027-10-31T01:30Z"),
    ],
)
def test_quiet_hours_follow_the_players_own_clock(zone, hours, now, end):
    start, until = map(time.fromisoformat, hours.split())
    player = Player(time_zone=zone, quiet_from=start, quiet_until=until)
    found = end_of_quiet_hours(player, datetime.fromisoformat(now))
    assert found == (end and datetime.fromisoformat(end))


def test_a_removed_receiver_gets_nothing_more(ada, hook):
    ok(ada.post("/me/notices/test"))
    ok(ada.delete(f"/me/webhooks/{hook.webhook['id']}"))
    sweep()
    assert (statuses(ada), hook.calls) == (["cancelled"], [])


def test_a_lease_that_runs_out_passes_the_delivery_on(ada, hook):
    ok(ada.post("/me/notices/test"))
    [abandoned] = outbox.lease_due(now=timezone.now(), most=1)
    deliver(seconds=20)
    assert hook.calls == []
    deliver(seconds=31)
    late = Outcome(Verdict.RETRY, as_phrase("Too late."))
    outbox.settle([(abandoned, late)], now=timezone.now())
    assert (statuses(ada), len(hook.calls)) == (["delivered"], 1)


def test_a_slow_receiver_holds_up_nobody_else(ada, ben):
    others_served = threading.Semaphore(0)

    def wait_for_the_others(call):
        assert all(others_served.acquire(timeout=10) for _ in range(60))
        return Reply()

    with (
        serving(wait_for_the_others) as slow,
        serving(lambda _: others_served.release() or Reply()) as quick,
    ):
        add_webhook(ada, slow.url)
        add_webhook(ben, quick.url)
        tell(ada)
        ben.player.refresh_from_db()
        for game in range(60):
            notify(player=ben.player, kind="your_turn", game_id=f"g{game}", words=as_phrase("Go."))
        sweep()
    assert statuses(ada) + statuses(ben) == ["delivered"] * 61


@pytest.mark.django_db(transaction=True)
def test_workers_that_race_send_each_notice_once():
    ada = Api.guest()
    with serving() as server:
        add_webhook(ada, server.url)
        ada.player.refresh_from_db()
        for game in range(70):
            notify(
                player=ada.player,
                kind="your_turn",
                game_id=f"g{game}",
                words=as_phrase(f"{game:02}"),
            )
        at_once(4, lambda _: sweep())
    assert texts(server) == [f"{game:02}" for game in range(70)]


def test_notices_are_forgotten_after_a_week(ada, hook):
    tell(ada, "old", game="a")
    tell(ada, "new", game="b")
    sweep()
    Notice.objects.filter(game_id="a").update(created_at=timezone.now() - timedelta(days=8))
    tidy()
    assert [str(each.notice.words) for each in Delivery.objects.all()] == ["new"]


def test_what_was_dated_by_a_clock_that_ran_ahead_holds_nothing_up(ada, hook):
    tell(ada, "Sent")
    deliver()
    hook.replies.append(Reply(500))
    tell(ada, "Retried", game="another")
    deliver()
    ahead = timedelta(days=4)
    Delivery.objects.update(created_at=F("created_at") + ahead)
    Delivery.objects.exclude(due_at=None).update(due_at=timezone.now() + ahead)
    tell(ada, "New")
    deliver()
    assert statuses(ada) == ["delivered"] * 3
