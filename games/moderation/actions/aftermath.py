"""What a ban or a suspension does to a player's games, once it is committed."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from config.http.problems import Problem
from games.actions.leaving import resign
from games.lobby.invitations import decline_all
from games.lobby.matchmaking import leave_queue
from games.models import By
from games.queries.games import seats_in_play
from games.sweeping import visit_each
from players.sanctions.models import Sanction

# A request that was let in just before the sanction may still take a seat.
WATCHED_FOR = timedelta(seconds=30)

_PENDING = Sanction.objects.filter(games_pending=True)


def carry_out_pending() -> None:
    visit_each(_PENDING.values_list("id", flat=True), _carry_out)


def _carry_out(sanction_id: str) -> None:
    """One transaction a game, so it may stop anywhere and be run again."""
    pending = _PENDING.filter(pk=sanction_id)
    sanction = pending.select_related("player").first()
    if sanction is None:
        return
    player = sanction.player

    def leave(game_id: str) -> None:
        if pending.exists():  # the ban may have been undone meanwhile
            with suppress(Problem):  # and the game may have ended
                resign(game_id=game_id, player=player, by=By.STAFF)

    leave_queue(player=player)
    if sanction.kind == Sanction.Kind.BAN:
        unfinished = seats_in_play(player_id=player.pk)
        resigned = visit_each(unfinished.values_list("game", flat=True), leave)
        if not (decline_all(player=player) and resigned):
            return
    pending.filter(created_at__lt=timezone.now() - WATCHED_FOR).update(games_pending=False)
