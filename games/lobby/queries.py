"""Finds games that are waiting for players."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.lobby.models import Rematch, Ticket
from games.models import Game, Seat, Status, Visibility
from players.models import Player
from players.sanctions.models import Block, Sanction
from players.sanctions.queries import restrictions_in_force

NEWEST_FIRST = ("-created_at", "id")


def open_games(*, viewer: Player | None, variant: str | None) -> QuerySet[Game]:
    """Return public games with a free seat, less those that a block keeps the viewer out of."""
    free = Seat.objects.filter(game=OuterRef("pk"), player=None, invited=None, bot="")
    barred = restrictions_in_force().filter(kind__in=[Sanction.Kind.BAN, Sanction.Kind.SUSPENSION])
    games = _waiting_for(viewer).filter(Exists(free), visibility=Visibility.PUBLIC)
    games = games.exclude(creator__in=barred.values("player"))
    return games.filter(variant=variant) if variant else games


def invitations(*, player: Player) -> QuerySet[Game]:
    return _waiting_for(player).filter(seats__invited=player)


def has_place(*, game_id: str, player: Player) -> bool:
    """Say whether the player has a seat in the game, or one is kept for them."""
    return Seat.objects.filter(Q(player=player) | Q(invited=player), game=game_id).exists()


def rematches_among(*, game_ids: Collection[str]) -> dict[str, str]:
    """Return, for those of the games that are rematches, the id of the game before."""
    return dict(Rematch.objects.filter(game__in=game_ids).values_list("game", "previous"))


def ticket_of(*, player: Player) -> Ticket | None:
    return Ticket.objects.filter(player=player).first()


def expiry_of(game: Game) -> datetime:
    return game.created_at + timedelta(days=settings.WAITING_DAYS)


def overdue_game_ids(*, now: datetime, limit: int) -> list[str]:
    opened_by = now - timedelta(days=settings.WAITING_DAYS)
    overdue = Game.objects.filter(status=Status.WAITING, created_at__lte=opened_by)
    return list(overdue.order_by("created_at").values_list("id", flat=True)[:limit])


def _waiting_for(viewer: Player | None) -> QuerySet[Game]:
    games = Game.objects.filter(status=Status.WAITING).select_related("creator")
    if viewer is None:
        return games
    seats = Seat.objects.filter(game=OuterRef("pk"))
    return games.exclude(
        Exists(seats.filter(player__in=Block.objects.filter(player=viewer).values("blocked")))
    ).exclude(
        Exists(seats.filter(player__in=Block.objects.filter(blocked=viewer).values("player")))
    )
