"""A notice can wait for hours, so it is held against the facts each time that it is due."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import Exists, OuterRef
from django.utils.module_loading import import_string

from engine.words import Phrase
from players.notifications import kinds
from players.notifications.models import Delivery, Notice
from players.notifications.sending.parcel import KEPT_BY_PROVIDER

Status = Delivery.Status


class Facts(NamedTuple):
    """What a notice says now, the game that it leads to, and how long it can wait for a digest."""

    words: Phrase
    game_id: str
    can_wait: timedelta = timedelta()


def facts_now(notice: Notice) -> Facts | None:
    """Return what the notice should say now, or None if it is no longer true."""
    check = settings.NOTICE_CHECKS.get(notice.kind)
    found: Facts | Phrase | None = import_string(check)(notice) if check else notice.words
    return Facts(found, notice.game_id) if isinstance(found, Phrase) else found


def overtaken(deliveries: Sequence[Delivery]) -> set[str]:
    """Return the ids of those that a newer one follows, on its topic and to its receiver."""
    newer = Delivery.objects.filter(
        receiver_id=OuterRef("receiver_id"),
        topic=OuterRef("topic"),
        created_at__gt=OuterRef("created_at"),
    )
    among = Delivery.objects.filter(pk__in=[each.pk for each in deliveries])
    # As a column, so that it stays one look in the index for each, whatever the planner expects.
    return {pk for pk, is_so in among.values_list("pk", Exists(newer)) if is_so}


def is_replaced(delivery: Delivery, now: datetime) -> bool:
    """Say whether a newer notice on its topic has gone, or is still going, to the same receiver."""
    newer = Delivery.objects.filter(
        receiver_id=delivery.receiver_id,
        topic=delivery.topic,
        created_at__gt=delivery.created_at,
        created_at__lte=now,  # a later one is old, and was dated by a clock that ran ahead
    )
    rivals = newer.exclude(status=Status.CANCELLED).select_related("notice__player")
    return any(each.due_at is None or _stands(each.notice) for each in rivals)


def is_in_a_digest(delivery: Delivery, now: datetime) -> bool:
    """Say whether it tells of a turn, and a later digest has reached the same receiver."""
    notice = delivery.notice
    if notice.kind != kinds.YOUR_TURN or notice.player.digest_hour is None:
        return False
    return Delivery.objects.filter(
        receiver_id=delivery.receiver_id,
        topic=kinds.DIGEST,
        status=Status.DELIVERED,
        created_at__gt=delivery.created_at,
        created_at__lte=now,
    ).exists()


def would_displace_a_turn(delivery: Delivery) -> bool:
    """Say whether its provider may be keeping a call to move, still true, for the same device."""
    if delivery.notice.kind in kinds.CALLS_TO_MOVE:
        return False
    calls = Delivery.objects.filter(
        receiver_id=delivery.receiver_id,
        notice__kind__in=kinds.CALLS_TO_MOVE,
        status__in=[Status.PENDING, Status.DELIVERED],
        created_at__gt=delivery.created_at - KEPT_BY_PROVIDER,
    )
    last = calls.select_related("notice__player").order_by("-created_at").first()
    return last is not None and _stands(last.notice)


def _stands(notice: Notice) -> bool:
    return notice.kind not in notice.player.notices_off and facts_now(notice) is not None
