"""How sanctions and blocks appear to the player whose they are."""

from datetime import datetime

from msgspec import Struct

from config.http.values import whole_seconds
from players.models import Player
from players.sanctions.models import Appeal, Block, Sanction
from players.shapes import PlayerRef, player_ref


class AppealView(Struct, frozen=True):
    """A plea against a sanction. `status` is `open`, `granted` or `denied`."""

    text: str
    status: str
    answer: str | None
    created_at: datetime
    decided_at: datetime | None


class SanctionView(Struct, frozen=True):
    """Something that a moderator did about you.

    `kind` is `warning`, `mute`, `suspension`, `ban`, `rename` or `hidden_message`. `subject` is the
    name or the message that was removed. It is `active` until it ends or is lifted.
    """

    id: str
    kind: str
    reason: str
    subject: str | None
    active: bool
    created_at: datetime
    until: datetime | None
    lifted_at: datetime | None
    can_appeal: bool
    appeal: AppealView | None


class BlockView(Struct, frozen=True):
    """A player whom you have blocked."""

    player: PlayerRef
    created_at: datetime


def appeal_view(appeal: Appeal) -> AppealView:
    return AppealView(
        appeal.text, appeal.status, appeal.answer or None, appeal.created_at, appeal.decided_at
    )


def sanction_view(sanction: Sanction) -> SanctionView:
    """Which moderator acted is left out, so that nobody can take it out on them."""
    appeal = getattr(sanction, "appeal", None)
    return SanctionView(
        id=sanction.id,
        kind=sanction.kind,
        reason=sanction.reason,
        subject=sanction.subject or None,
        active=sanction.in_force,
        created_at=whole_seconds(sanction.created_at),
        until=sanction.until,
        lifted_at=sanction.lifted_at,
        can_appeal=appeal is None and sanction.lifted_at is None,
        appeal=appeal_view(appeal) if appeal else None,
    )


def block_view(block: Block) -> BlockView:
    return BlockView(player_ref(block.blocked), block.created_at)


def export_sanctions(*, player: Player) -> list[SanctionView]:
    sanctions = Sanction.objects.filter(player=player).select_related("appeal")
    return [sanction_view(each) for each in sanctions.order_by("created_at")]


def export_blocks(*, player: Player) -> list[BlockView]:
    blocks = Block.objects.filter(player=player).select_related("blocked")
    return [block_view(each) for each in blocks.order_by("id")]
