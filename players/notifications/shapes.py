"""Receivers and deliveries as their player sees them."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from config.http.values import whole_seconds
from players.notifications import channels
from players.notifications.models import Delivery, Device, Webhook


class PushDevice(Struct, frozen=True):
    """An app or a browser that takes pushes."""

    id: str
    channel: str
    name: str
    address: Annotated[str, Meta(description="The provider's token, or the endpoint's URL.")]
    sandbox: bool
    created_at: datetime


class WebhookInfo(Struct, frozen=True):
    """A URL that takes notices."""

    id: str
    url: str
    created_at: datetime


class NoticeDelivery(Struct, frozen=True):
    """One notice on its way to one receiver, and what became of it."""

    id: str
    notice: str
    kind: str
    game: str | None
    text: str
    channel: str
    receiver: Annotated[str | None, Meta(description="The id of the device or webhook.")]
    status: Annotated[str, Meta(description=f"Today one of: {', '.join(Delivery.Status)}.")]
    attempts: int
    detail: Annotated[str | None, Meta(description="Why it waits, or why it did not arrive.")]
    created_at: datetime
    tried_at: datetime | None
    next_attempt_at: datetime | None


def push_device(device: Device) -> PushDevice:
    return PushDevice(
        device.id, device.channel, device.name, device.address, device.sandbox, device.created_at
    )


def webhook_info(webhook: Webhook) -> WebhookInfo:
    return WebhookInfo(webhook.id, webhook.url, webhook.created_at)


def fate_of(delivery: Delivery) -> NoticeDelivery:
    notice = delivery.notice
    return NoticeDelivery(
        id=delivery.id,
        notice=notice.id,
        kind=notice.kind,
        game=notice.game_id or None,
        text=notice.text,
        channel=delivery.channel,
        receiver=None if delivery.channel == channels.EMAIL else delivery.receiver_id,
        status=delivery.status,
        attempts=delivery.attempts,
        detail=delivery.detail or None,
        created_at=whole_seconds(delivery.created_at),
        tried_at=delivery.tried_at and whole_seconds(delivery.tried_at),
        next_attempt_at=delivery.due_at and whole_seconds(delivery.due_at),
    )
