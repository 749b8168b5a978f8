"""The worker's side of the outbox: address, lease, settle.

A lease only moves a delivery's `due_at` on. If the worker dies, the delivery falls due again, so
each is sent at least once. Each step looks before it opens a transaction, which on SQLite would
take the write lock.
"""

import random
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet

from engine.words import Phrase, joined, phrase, speaking
from players.models import OneUseCode
from players.notifications import channels, kinds
from players.notifications.actions import NO_LONGER_TRUE, make_out_deliveries
from players.notifications.checking import (
    Facts,
    facts_now,
    is_in_a_digest,
    is_replaced,
    would_displace_a_turn,
)
from players.notifications.holding import hold_on
from players.notifications.mentions import names_for, spell_out
from players.notifications.models import Delivery, Device, Notice, Webhook, dump_words
from players.notifications.queries import receivers_of
from players.notifications.receivers import drop_receiver
from players.notifications.sending.parcel import Outcome, Parcel, Receiver, Verdict, push_of

Status = Delivery.Status

BATCH = 50
LEASE = timedelta(seconds=30)
RETRY_SECONDS = (10, 60, 5 * 60, 30 * 60, 2 * 3600, 6 * 3600, 16 * 3600)
LONGEST_RETRY_AFTER = 24 * 3600
# No retry or hold lasts so long, so a later time was set by a clock that ran ahead.
LONGEST_WAIT = timedelta(days=2)


def has_work(*, now: datetime) -> bool:
    return Notice.objects.filter(addressed=False).exists() or _due(now).exists()


def address_notices() -> int:
    """Make out deliveries for a batch of new notices, and return how many notices that was."""
    waiting = Notice.objects.filter(addressed=False)
    if not waiting.exists():
        return 0
    with transaction.atomic():
        locked = waiting.select_for_update(skip_locked=True, of=["self"]).select_related("player")
        notices = list(locked.order_by("created_at")[:BATCH])
        receivers = {player: receivers_of(player) for player in {each.player for each in notices}}
        for notice in notices:
            make_out_deliveries(notice=notice, receivers=receivers[notice.player])
        Notice.objects.filter(pk__in=[each.pk for each in notices]).update(addressed=True)
    return len(notices)


def lease_due(*, now: datetime, most: int) -> list[Delivery]:
    due = _due(now)
    if not (most and due.exists()):
        return []
    with transaction.atomic():
        locked = due.select_for_update(skip_locked=True).order_by("due_at")
        leased = Delivery.objects.filter(pk__in=list(locked.values_list("pk", flat=True)[:most]))
        leased.update(due_at=now + LEASE, status=Status.PENDING)
        return list(leased.select_related("notice__player").order_by("created_at"))


def clear_for_sending(delivery: Delivery, *, now: datetime) -> tuple[Parcel, Receiver] | None:
    """Return what a leased delivery sends and where, or record why it does not go now."""
    notice = delivery.notice
    if is_replaced(delivery, now):
        _record(delivery, Status.REPLACED, phrase("delivery.replaced"))
    elif is_in_a_digest(delivery, now):
        _record(delivery, Status.REPLACED, phrase("delivery.in_digest"))
    elif notice.kind in notice.player.notices_off:
        _record(delivery, Status.CANCELLED, phrase("delivery.kind_off"))
    elif (facts := facts_now(notice)) is None:
        _record(delivery, Status.CANCELLED, NO_LONGER_TRUE)
    elif (receiver := _receiver(delivery, now)) is None:
        _record(delivery, Status.CANCELLED, phrase("delivery.no_receiver"))
    elif reason := channels.why_off(delivery.channel):
        _record(delivery, Status.FAILED, reason, tried_at=now)
    elif hold := hold_on(delivery, now, facts.can_wait):
        _record(delivery, Status.HELD, hold[1], due_at=hold[0])
    else:
        return _parcel(delivery, facts), receiver
    return None


def _parcel(delivery: Delivery, facts: Facts) -> Parcel:
    notice = delivery.notice
    with speaking(notice.language):
        said = spell_out(facts.words, names_for([dump_words(facts.words)]))
        push = push_of(notice, str(said), facts.game_id)
    return Parcel(
        id=delivery.id,
        created_at=notice.created_at,
        player_id=notice.player_id,
        language=notice.language,
        push=push,
        phrase=said,
        now_or_never=delivery.channel in channels.KEEP_ONE and would_displace_a_turn(delivery),
    )


def settle(delivery: Delivery, outcome: Outcome, *, now: datetime) -> None:
    tried: dict[str, Any] = {"attempts": F("attempts") + 1, "tried_at": now}
    if outcome.verdict is Verdict.DELIVERED:
        # True even if the lease ran out meanwhile, and it spares a repeat.
        arrived = Delivery.objects.filter(pk=delivery.pk)
        arrived.update(status=Status.DELIVERED, detail="", due_at=None, **tried)
    elif outcome.verdict is Verdict.RETRY and delivery.attempts < len(RETRY_SECONDS):
        backoff = RETRY_SECONDS[delivery.attempts] * random.uniform(1, 1.2)
        wait = timedelta(seconds=max(backoff, min(outcome.retry_after, LONGEST_RETRY_AFTER)))
        _record(delivery, Status.PENDING, outcome.detail, due_at=now + wait, **tried)
    elif outcome.verdict is Verdict.GONE:
        drop_receiver(
            player_id=delivery.notice.player_id,
            receiver_id=delivery.receiver_id,
            model=Webhook if delivery.channel == channels.WEBHOOK else Device,
        )
        removed = phrase("delivery.receiver_removed")
        detail = joined(outcome.detail, removed) if outcome.detail else removed
        _record(delivery, Status.FAILED, detail, **tried)
    else:
        _record(delivery, Status.FAILED, outcome.detail, **tried)


def _due(now: datetime) -> QuerySet[Delivery]:
    return Delivery.objects.filter(Q(due_at__lte=now) | Q(due_at__gt=now + LONGEST_WAIT))


def _record(
    delivery: Delivery,
    status: str,
    detail: Phrase | None,
    due_at: datetime | None = None,
    **more: object,
) -> None:
    """Write only while this worker's lease stands."""
    Delivery.objects.filter(pk=delivery.pk, due_at=delivery.due_at).update(
        status=status, detail=dump_words(detail), due_at=due_at, **more
    )


def _receiver(delivery: Delivery, now: datetime) -> Receiver | None:
    if delivery.channel == channels.WEBHOOK:
        return Webhook.objects.filter(pk=delivery.receiver_id).first()
    if delivery.channel in channels.PUSH:
        return Device.objects.filter(pk=delivery.receiver_id).first()
    if delivery.notice.kind in (kinds.VERIFY_EMAIL, kinds.RESET_PASSWORD):
        codes = OneUseCode.objects.filter(pk=delivery.receiver_id, expires_at__gt=now)
        return codes.select_related("player").first()
    return delivery.notice.player if delivery.notice.player.takes_email else None
