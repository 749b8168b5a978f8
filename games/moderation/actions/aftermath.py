"""What a ban or a suspension does to a player's games, once it is committed."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from config.http.api.problems import Problem
from games.actions.leaving import resign
from games.clubs.departures import step_down
from games.lobby.invitations import decline_all
from games.lobby.matchmaking import leave_queue
from games.models import By
from games.queries.games import seats_in_play
from games.sweeping import visit_each
from players.sanctions.models import Sanction

# A request that was let in just before the sanction may still take a seat.
WATCHED_FOR = timedelta(seconds=30)

_PENDING = Sanction.objects.filter(games_pending=True)


def is_any_pending() -> bool:
    return _PENDING.exists()


def carry_out_pending() -> None:
    visit_each(_PENDING.values_list("id", flat=True), _carry_out)


def _carry_out(sanction_id: str) -> None:
    """One transaction a game, so it may stop anywhere and be run again."""
    pending = _PENDING.filter(pk=sanction_id)
    sanction = pending.select_related("player").first()
    if sanction is None:
        return
    player = sanction.player
    unfinished = seats_in_play(player_id=player.pk)

    def leave(game_id: str) -> None:
        # The ban may have been undone meanwhile, and a match is left from any one of its boards.
        if pending.exists() and unfinished.filter(game=game_id).exists():
            with suppress(Problem):  # the game has ended meanwhile
                resign(game_id=game_id, player=player, by=By.STAFF)

    leave_queue(player=player)
    if sanction.kind == Sanction.Kind.BAN:
        passed_on = step_down(player=player)
        resigned = visit_each(unfinished.values_list("game", flat=True), leave)
        if not (decline_all(player=player) and resigned and passed_on):
            return
    pending.filter(created_at__lt=timezone.now() - WATCHED_FOR).update(games_pending=False)
