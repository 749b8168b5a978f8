"""What a player has used of their allowance."""

import math
from datetime import datetime

from django.conf import settings
from django.db.models import QuerySet

from games.clocks.turns import DAY
from games.vacations.models import Vacation
from players.models import Player


def current_vacation(*, player: Player) -> Vacation | None:
    return Vacation.objects.filter(player=player, over=False).first()


def vacations_of(*, player: Player) -> QuerySet[Vacation]:
    return Vacation.objects.filter(player=player).order_by("started_at", "id")


def days_of(vacation: Vacation) -> int:
    """A day begun is a day spent, or a vacation could be switched on for every slow turn."""
    return max(1, math.ceil((vacation.ends_at - vacation.started_at).total_seconds() / DAY))


def days_left(*, player: Player, now: datetime) -> int:
    """A vacation is paid for, whole, by the calendar year (in UTC) in which it starts."""
    new_year = now.replace(month=1, day=1, hour=0, minute=0, second=0, microsecond=0)
    this_year = vacations_of(player=player).filter(
        started_at__gte=new_year, started_at__lt=new_year.replace(year=now.year + 1)
    )
    return max(0, settings.VACATION_DAYS - sum(map(days_of, this_year)))
