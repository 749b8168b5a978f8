"""Which games are to be archived, and how far that work is behind."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from config.http.database.tidying import MOST_COUNTED, Backlog
from games.models import Game, KeptAsRows


def due_games(*, days: int | None = None) -> QuerySet[Game]:
    """Return the games that ended at least so long ago, by default as set, the oldest first.

    A board waits for its whole match, since each move in a match reads every board.
    """
    days = settings.ARCHIVE_DAYS if days is None else days
    if days is None:
        return Game.objects.none()
    before = timezone.now() - timedelta(days=days)
    whole_is_over = Q(match=None) | Q(match__ended_at__lte=before)
    due = unarchived().filter(whole_is_over, kept_as_rows="", ended_at__lte=before)
    return due.order_by("ended_at")


def unarchived() -> QuerySet[Game]:
    return Game.objects.filter(ended_at__isnull=False, archive__isnull=True)


def backlog() -> Backlog:
    due = due_games()
    ended_at = due.values_list(Coalesce("match__ended_at", "ended_at"), flat=True).first()
    if ended_at is None:
        return Backlog(0, 0.0)
    waited = timezone.now() - ended_at - timedelta(days=settings.ARCHIVE_DAYS or 0)
    return Backlog(due[:MOST_COUNTED].count(), waited.total_seconds())


def kept_as_rows() -> dict[str, int]:
    """Count the games that archiving has passed over, by reason, up to `MOST_COUNTED` each."""
    return {
        reason: unarchived().filter(kept_as_rows=reason)[:MOST_COUNTED].count()
        for reason in KeptAsRows.values
    }
