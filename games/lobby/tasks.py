from datetime import datetime

from celery import shared_task
from django.utils import timezone

from games.actions.seating import expire_game
from games.clocks import service
from games.lobby import matchmaking, queries
from games.sweeping import visit_each

GAMES_A_SWEEP = 50


@shared_task
def sweep() -> None:
    """Pair those whose windows have widened, and end waits that have gone on too long."""
    now = timezone.now()
    pools = matchmaking.promising_pools(now=now)
    visit_each(pools, lambda pool: matchmaking.pair_pool(pool=pool, now=now))
    believed = service.believed_now()
    matchmaking.expire_tickets(now=believed)
    overdue = queries.overdue_game_ids(now=believed, limit=GAMES_A_SWEEP)
    visit_each(overdue, lambda game_id: expire_game(game_id=game_id))


def sweep_has_work(by: datetime) -> bool:
    """Players who do not suit each other may wait for days, and are no work."""
    pools = matchmaking.promising_pools(now=by)
    return bool(
        any(matchmaking.may_make_a_table(pool=pool, by=by) for pool in pools)
        or matchmaking.overdue_tickets(now=by).exists()
        or queries.overdue_game_ids(now=by, limit=1)
    )
