from collections.abc import Collection
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from players.models import OneUseCode, Player
from players.notifications import channels, kinds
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
    return receivers_of_each([player])[player.pk]


def receivers_of_each(players: Collection[Player]) -> dict[str, list[tuple[str, str]]]:
    """Return `receivers_of` each player, by their id, in two queries."""
    found: dict[str, list[tuple[str, str]]] = {player.pk: [] for player in players}
    devices = Device.objects.filter(player__in=found).values_list("player", "channel", "id")
    for player_id, channel, device_id in devices:
        found[player_id].append((channel, device_id))
    for player_id, hook_id in Webhook.objects.filter(player__in=found).values_list("player", "id"):
        found[player_id].append((channels.WEBHOOK, hook_id))
    for player in players:
        if player.takes_email:
            found[player.pk].append((channels.EMAIL, player.pk))
    return found


def last_mail(player: Player, code: OneUseCode | None) -> Delivery | None:
    """Return the mail that carries this code, or else the last one tried at their own address."""
    mails = deliveries_of(player).filter(channel=channels.EMAIL)
    if code:
        return mails.filter(receiver_id=code.pk).first()
    # A confirmation that never arrived went to some address that did not become theirs.
    astray = Q(notice__kind=kinds.VERIFY_EMAIL) & ~Q(status=Delivery.Status.DELIVERED)
    answered = mails.exclude(astray).filter(attempts__gt=0)
    return answered.order_by("-tried_at").first() if player.email else None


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
