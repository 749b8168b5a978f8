"""The work that waits for a member of staff. Only admins see what concerns staff."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from games.models import Seat
from games.moderation.models import CaseClaim, Report
from players.models import Player
from players.sanctions.models import Appeal, Sanction

_AGES = (
    ("Under an hour", timedelta(0), timedelta(hours=1)),
    ("An hour to a day", timedelta(hours=1), timedelta(days=1)),
    ("A day to a week", timedelta(days=1), timedelta(weeks=1)),
    ("Over a week", timedelta(weeks=1), timedelta(days=36_500)),
)


class QueuedCase(NamedTuple):
    player: Player
    reports: int
    reporters: int
    oldest: datetime
    reasons: list[str]
    sanctions: int
    claim: CaseClaim | None


def open_reports(*, staff: Player) -> QuerySet[Report]:
    reports = Report.objects.filter(status=Report.Status.OPEN)
    return reports if staff.is_superuser else reports.filter(player__is_staff=False)


def reports_against(*, staff: Player, player: Player) -> QuerySet[Report]:
    """Leave out those from a moderator's own games, whose conduct they may describe."""
    reports = Report.objects.filter(player=player)
    own_games = Seat.objects.filter(player=staff).values("game")
    return reports if staff.is_superuser else reports.exclude(game_id__in=own_games)


def open_appeals(*, staff: Player) -> QuerySet[Appeal]:
    appeals = Appeal.objects.filter(status=Appeal.Status.OPEN)
    return appeals if staff.is_superuser else appeals.filter(sanction__player__is_staff=False)


def claims() -> QuerySet[CaseClaim]:
    return CaseClaim.objects.filter(expires_at__gt=timezone.now()).select_related("moderator")


def reports_by_age(*, staff: Player) -> list[tuple[str, int]]:
    now = timezone.now()
    counts = open_reports(staff=staff).aggregate(
        **{
            f"age{index}": Count(
                "id", filter=Q(created_at__lte=now - low, created_at__gt=now - high)
            )
            for index, (_, low, high) in enumerate(_AGES)
        }
    )
    return [(label, counts[f"age{index}"]) for index, (label, _, _) in enumerate(_AGES)]


def grouped_reports(*, staff: Player) -> Any:
    """Return a row for each reported player, the longest waiting first, for `queued_cases`."""
    return (
        open_reports(staff=staff)
        .values("player")
        .annotate(
            reports=Count("id"),
            reporters=Count("reporter", distinct=True),
            oldest=Min("created_at"),
        )
        .order_by("oldest", "player_id")
    )


def queued_cases(groups: Any) -> list[QueuedCase]:
    rows = list(groups)
    ids = [row["player"] for row in rows]
    players = Player.objects.in_bulk(ids)
    claimed = {claim.player_id: claim for claim in claims().filter(player__in=ids)}
    reports = Report.objects.filter(status=Report.Status.OPEN, player__in=ids)
    reasons = sorted(reports.values_list("player", "reason").distinct())
    standing = Sanction.objects.filter(player__in=ids, lifted_at=None)
    sanctions = dict(standing.values_list("player").annotate(Count("id")))
    return [
        QueuedCase(
            player=players[player_id],
            reports=row["reports"],
            reporters=row["reporters"],
            oldest=row["oldest"],
            reasons=[reason for each, reason in reasons if each == player_id],
            sanctions=sanctions.get(player_id, 0),
            claim=claimed.get(player_id),
        )
        for player_id, row in zip(ids, rows, strict=True)
    ]
