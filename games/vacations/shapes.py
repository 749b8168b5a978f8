from datetime import datetime

from django.conf import settings
from django.utils import timezone
from msgspec import Struct

from games.vacations.models import Vacation
from games.vacations.queries import current_vacation, days_left, days_of
from players.models import Player


class VacationView(Struct, frozen=True):
    """Whether you are away. `days_left` leaves out the whole of a vacation that is running."""

    active: bool
    started_at: datetime | None
    ends_at: datetime | None
    days_left: int
    days_per_year: int


class VacationTaken(Struct, frozen=True):
    """One vacation, and the days that it costs."""

    started_at: datetime
    ends_at: datetime
    days: int


def vacation_view(player: Player) -> VacationView:
    vacation = current_vacation(player=player)
    return VacationView(
        active=vacation is not None,
        started_at=vacation.started_at if vacation else None,
        ends_at=vacation.ends_at if vacation else None,
        days_left=days_left(player=player, now=timezone.now()),
        days_per_year=settings.VACATION_DAYS,
    )


def vacation_taken(vacation: Vacation) -> VacationTaken:
    return VacationTaken(vacation.started_at, vacation.ends_at, days_of(vacation))
