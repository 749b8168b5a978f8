"""What a ban or a suspension does to a player's games, once it is committed."""

import logging

from django.db import OperationalError

from config.http.problems import Problem
from games.actions.leaving import resign
from games.lobby.matchmaking import leave_queue
from games.models import By, Seat, SeatState, Status
from players.sanctions.models import Sanction

logger = logging.getLogger(__name__)


def carry_out_pending() -> None:
    for sanction in Sanction.objects.filter(games_pending=True).select_related("player"):
        try:
            _carry_out(sanction)
        except OperationalError:
            raise
        except Exception as error:
            # One broken game must not keep every other banned player at their tables.
            logger.error("Sanction %s is unfinished: %s", sanction.id, type(error).__name__)


def _carry_out(sanction: Sanction) -> None:
    """One transaction a game, so it may stop anywhere and be run again."""
    pending = Sanction.objects.filter(pk=sanction.pk, games_pending=True)
    leave_queue(player=sanction.player)
    if sanction.kind == Sanction.Kind.BAN:
        seats = Seat.objects.filter(
            player=sanction.player,
            state=SeatState.PLAYING,
            game__status__in=(Status.WAITING, Status.ACTIVE),
        )
        for game_id in seats.values_list("game", flat=True):
            if not pending.exists():  # undone meanwhile
                return
            try:
                resign(game_id=game_id, player=sanction.player, by=By.STAFF)
            except Problem:
                logger.debug("Game %s ended before the ban reached it.", game_id)
    pending.update(games_pending=False)
