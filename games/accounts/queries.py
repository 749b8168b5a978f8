"""A player's past, as others may see it."""

import re
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from config.http.problems import missing
from games.models import EndReason, Game, Seat, SeatState, Status, Visibility
from players.models import Player
from players.queries import find_by_username
from players.ratings.models import Rating
from players.ratings.queries import leaders
from players.sanctions.models import Sanction
from players.sanctions.queries import restrictions_in_force

PLAYED = (Status.ACTIVE, Status.FINISHED)


def find_player(id_or_username: str) -> Player:
    text = id_or_username.strip()
    if re.fullmatch(r"[\w.-]{1,64}", text):
        player = Player.objects.filter(pk=text, deleted_at=None).first() or find_by_username(text)
        if player:
            return player
    raise missing("player")


def history(
    *, player: Player, viewer: Player | None, variant: str | None, status: str | None
) -> QuerySet[Game]:
    """Return the player's games that are public, or that the viewer played in."""
    visible = Q(visibility=Visibility.PUBLIC)
    if viewer:
        visible |= Q(Exists(Seat.objects.filter(game=OuterRef("pk"), player=viewer)))
    games = Game.objects.filter(
        visible, seats__player=player, status__in=[status] if status else PLAYED
    )
    return games.filter(variant=variant) if variant else games


def tallies(*, player: Player) -> dict[str, dict[str, Any]]:
    """Count finished games by variant. Stacked and annulled ones prove nothing."""
    seats = Seat.objects.filter(player=player, game__status=Status.FINISHED, game__setup="")
    counted = (
        seats.exclude(game__end_reason=EndReason.ANNULLED)
        .values("game__variant")
        .annotate(
            played=Count("id"),
            wins=Count("id", filter=Q(won=True)),
            resigned=Count("id", filter=Q(state=SeatState.RESIGNED)),
            forfeited=Count("id", filter=Q(state=SeatState.FORFEITED)),
        )
    )
    return {row["game__variant"]: dict(row) for row in counted}


def leaderboard(*, variant: str) -> QuerySet[Rating]:
    banned = restrictions_in_force().filter(kind=Sanction.Kind.BAN).values("player")
    return leaders(variant=variant).exclude(player__in=banned)
