"""How a report appears to the player who filed it."""

from datetime import datetime

from django.db.models import QuerySet
from msgspec import Struct

from config.http.values import whole_seconds
from games.moderation.models import Report
from players.models import Player
from players.shapes import PlayerRef, player_ref


class ReportView(Struct, frozen=True):
    """A report that you filed.

    `status` is `open`, `upheld`, `dismissed`, or `closed` if the player deleted their account.
    """

    id: str
    player: PlayerRef
    reason: str
    game: str | None
    message: str | None
    text: str
    status: str
    created_at: datetime
    settled_at: datetime | None


def report_view(report: Report) -> ReportView:
    return ReportView(
        id=report.id,
        player=player_ref(report.player),
        reason=report.reason,
        game=report.game_id or None,
        message=report.message_id or None,
        text=report.text,
        status=report.status,
        created_at=whole_seconds(report.created_at),
        settled_at=report.settled_at,
    )


def reports_by(player: Player) -> QuerySet[Report]:
    return Report.objects.filter(reporter=player).select_related("player").defer("evidence")


def export_reports(*, player: Player) -> list[ReportView]:
    return [report_view(each) for each in reports_by(player).order_by("created_at", "id")]
