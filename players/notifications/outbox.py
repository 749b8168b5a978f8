"""The worker's side of the outbox: address, lease, settle.

A lease only moves a delivery's `due_at` on. If the worker dies, the delivery falls due again, so
each is sent at least once. Each step looks before it opens a transaction, which on SQLite would
take the write lock.
"""

import random
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet

from engine.words import Phrase, PhraseView, joined, phrase, speaking
from players.models import OneUseCode
from players.notifications import channels, kinds
from players.notifications.actions import NO_LONGER_TRUE, deliveries_for
from players.notifications.checking import (
    Facts,
    facts_now,
    is_in_a_digest,
    is_replaced,
    overtaken,
    would_displace_a_turn,
)
from players.notifications.holding import hold_on
from players.notifications.mentions import names_for, spell_out
from players.notifications.models import Delivery, Device, Notice, Webhook, dump_words
from players.notifications.queries import receivers_of_each
from players.notifications.receivers import drop_receiver
from players.notifications.sending.parcel import Outcome, Parcel, Push, Receiver, Verdict, push_of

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
        receivers = receivers_of_each({each.player for each in notices})
        Delivery.objects.bulk_create(
            each
            for notice in notices
            for each in deliveries_for(notice, receivers[notice.player_id])
        )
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


class _Lookups:
    """What leased deliveries need to know: read once for them all, or once for each notice."""

    def __init__(self, deliveries: Sequence[Delivery]) -> None:
        def receivers(*of: str) -> list[str]:
            return [each.receiver_id for each in deliveries if each.channel in of]

        self.overtaken = overtaken(deliveries)
        self.webhooks = Webhook.objects.in_bulk(receivers(channels.WEBHOOK))
        self.devices = Device.objects.in_bulk(receivers(*channels.PUSH))
        self.facts = cache(facts_now)
        self._wordings: dict[Notice, tuple[PhraseView, Push]] = {}

    def wording(self, notice: Notice, facts: Facts) -> tuple[PhraseView, Push]:
        if notice not in self._wordings:
            with speaking(notice.language):
                said = spell_out(facts.words, names_for([dump_words(facts.words)]))
                self._wordings[notice] = said, push_of(notice, str(said), facts.game_id)
        return self._wordings[notice]


def clear_for_sending(
    deliveries: Sequence[Delivery], *, now: datetime
) -> Iterator[tuple[Delivery, Parcel, Receiver]]:
    """Yield what leased deliveries send and where, and record why the others do not go now."""
    if not deliveries:
        return
    known = _Lookups(deliveries)
    for delivery in deliveries:
        notice = delivery.notice
        if delivery.pk in known.overtaken and is_replaced(delivery, now):
            _record(delivery, Status.REPLACED, phrase("delivery.replaced"))
        elif is_in_a_digest(delivery, now):
            _record(delivery, Status.REPLACED, phrase("delivery.in_digest"))
        elif notice.kind in notice.player.notices_off:
            _record(delivery, Status.CANCELLED, phrase("delivery.kind_off"))
        elif (facts := known.facts(notice)) is None:
            _record(delivery, Status.CANCELLED, NO_LONGER_TRUE)
        elif (receiver := _receiver(delivery, known, now)) is None:
            _record(delivery, Status.CANCELLED, phrase("delivery.no_receiver"))
        elif reason := channels.why_off(delivery.channel):
            _record(delivery, Status.FAILED, reason, tried_at=now)
        elif hold := hold_on(delivery, now, facts.can_wait):
            _record(delivery, Status.HELD, hold[1], due_at=hold[0])
        else:
            yield delivery, _parcel(delivery, *known.wording(notice, facts)), receiver


def _parcel(delivery: Delivery, said: PhraseView, push: Push) -> Parcel:
    notice = delivery.notice
    return Parcel(
        id=delivery.id,
        created_at=notice.created_at,
        player_id=notice.player_id,
        language=notice.language,
        push=push,
        phrase=said,
        now_or_never=delivery.channel in channels.KEEP_ONE and would_displace_a_turn(delivery),
    )


def settle(outcomes: Sequence[tuple[Delivery, Outcome]], *, now: datetime) -> None:
    tried = {"attempts": F("attempts") + 1, "tried_at": now}
    # True even if the lease ran out meanwhile, and it spares a repeat.
    if ids := [each.pk for each, outcome in outcomes if outcome.verdict is Verdict.DELIVERED]:
        arrived = Delivery.objects.filter(pk__in=ids)
        arrived.update(status=Status.DELIVERED, detail="", due_at=None, **tried)
    for delivery, outcome in outcomes:
        if outcome.verdict is not Verdict.DELIVERED:
            _settle_failure(delivery, outcome, tried, now=now)


def _settle_failure(
    delivery: Delivery, outcome: Outcome, tried: dict[str, Any], *, now: datetime
) -> None:
    if outcome.verdict is Verdict.RETRY and delivery.attempts < len(RETRY_SECONDS):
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


def _receiver(delivery: Delivery, known: _Lookups, now: datetime) -> Receiver | None:
    if delivery.channel == channels.WEBHOOK:
        return known.webhooks.get(delivery.receiver_id)
    if delivery.channel in channels.PUSH:
        return known.devices.get(delivery.receiver_id)
    if delivery.notice.kind in (kinds.VERIFY_EMAIL, kinds.RESET_PASSWORD):
        codes = OneUseCode.objects.filter(pk=delivery.receiver_id, expires_at__gt=now)
        return codes.select_related("player").first()
    return delivery.notice.player if delivery.notice.player.takes_email else None
