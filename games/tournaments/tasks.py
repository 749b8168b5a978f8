from datetime import datetime

from celery import shared_task

from config.http.database.background import hurry
from games.clocks import service
from games.sweeping import visit_each
from games.tournaments import sweeping, tables
from games.tournaments.actions import ADVANCE
from games.tournaments.models import Entry

_WITHDRAWN = Entry.objects.filter(games_pending=True)


@shared_task
def sweep() -> None:
    """Start the tournaments, rounds and games that are due, and read the games that have ended."""
    visit_each(_WITHDRAWN.values_list("id", flat=True), tables.resign_games)
    visit_each(sweeping.due_tournaments(now=service.believed_now()), advance)


def sweep_has_work(by: datetime) -> bool:
    return _WITHDRAWN.exists() or bool(sweeping.due_tournaments(now=by))


@shared_task
def advance(tournament_id: str) -> None:
    if sweeping.advance(tournament_id, now=service.believed_now()):
        hurry(ADVANCE, tournament_id)
