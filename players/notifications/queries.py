from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from players.models import Player
from players.notifications import channels
from players.notifications.models import Delivery, Device, Notice, Webhook

FAILING_WITHIN = timedelta(days=1)


def devices_of(player: Player) -> QuerySet[Device]:
    return Device.objects.filter(player=player)


def webhooks_of(player: Player) -> QuerySet[Webhook]:
    return Webhook.objects.filter(player=player)


def deliveries_of(player: Player) -> QuerySet[Delivery]:
    return Delivery.objects.filter(notice__player=player).select_related("notice")


def receivers_of(player: Player) -> list[tuple[str, str]]:
    """Return the channel and id of everything that takes this player's notices."""
    return [
        *devices_of(player).values_list("channel", "id"),
        *((channels.WEBHOOK, each) for each in webhooks_of(player).values_list("id", flat=True)),
        *([(channels.EMAIL, player.pk)] if player.takes_email else []),
    ]


def outbox_depth() -> int:
    """Count what is waiting for a worker or a retry. What quiet hours hold is not waiting."""
    pending = Delivery.objects.filter(status=Delivery.Status.PENDING)
    return Notice.objects.filter(addressed=False).count() + pending.count()


def failing_deliveries() -> QuerySet[Delivery]:
    """Return those tried in the last day that were given up, or that wait for another try."""
    retrying = Q(status=Delivery.Status.PENDING) & ~Q(detail="")
    return Delivery.objects.filter(
        Q(status=Delivery.Status.FAILED) | retrying, tried_at__gte=timezone.now() - FAILING_WITHIN
    ).order_by("-tried_at")
