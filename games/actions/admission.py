"""Who may sit down at what kind of game."""

from django.conf import settings

from config.http.problems import Problem, forbidden
from games.models import UNFINISHED, Seat, Visibility
from players.models import Player


def check_may_play(*, player: Player, rated: bool, visibility: str) -> None:
    if player.is_guest and rated:
        raise forbidden("Rated games are for registered players. Sign up to play one.")
    if player.is_guest and visibility == Visibility.PUBLIC and not settings.GUESTS_IN_PUBLIC:
        raise forbidden("On this server, public games are for registered players.")
    if settings.RATE_LIMITS and _open_games(player) >= settings.MAX_OPEN_GAMES:
        raise Problem(
            409,
            "too_many_games",
            f"You are in {settings.MAX_OPEN_GAMES} unfinished games, which is the most allowed.",
        )


def _open_games(player: Player) -> int:
    """Those that the player has left count too, as long as bots are kept busy with them."""
    return Seat.objects.filter(player=player, game__status__in=UNFINISHED).count()
