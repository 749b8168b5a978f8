"""All that accounts and notices hold about a player, but for secrets."""

from msgspec import Struct

from players.account_shapes import Account, TokenInfo, account_of, token_info
from players.models import Player
from players.notifications import shapes
from players.notifications.queries import deliveries_of, devices_of, webhooks_of
from players.queries import tokens_of


class PlayerExport(Struct, frozen=True):
    """A player's account, where it is signed in, and how they have been told of things."""

    account: Account
    tokens: list[TokenInfo]
    devices: list[shapes.PushDevice]
    webhooks: list[shapes.WebhookInfo]
    deliveries: list[shapes.NoticeDelivery]


def export_player(*, player: Player) -> PlayerExport:
    return PlayerExport(
        account=account_of(player),
        tokens=[token_info(each) for each in tokens_of(player).order_by("created_at")],
        devices=[shapes.push_device(each) for each in devices_of(player).order_by("created_at")],
        webhooks=[shapes.webhook_info(each) for each in webhooks_of(player).order_by("created_at")],
        deliveries=[shapes.fate_of(each) for each in deliveries_of(player).order_by("created_at")],
    )
