"""Answering for a player who is gone."""

from contextlib import suppress

from config.http.problems import Problem
from games.actions.seating import decline_invitation
from games.models import Seat
from games.sweeping import visit_each
from players.models import Player


def decline_all(*, player: Player) -> bool:
    """Decline every invitation, one transaction each. Return whether none is left."""

    def decline(game_id: str) -> None:
        with suppress(Problem):  # it has been withdrawn meanwhile
            decline_invitation(game_id=game_id, player=player)

    return visit_each(Seat.objects.filter(invited=player).values_list("game", flat=True), decline)
