"""A player's past, as others may see it."""

import re
from collections.abc import Sequence
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from config.http.api.problems import missing
from games.models import EndReason, Game, Seat, SeatState, Status, Visibility
from games.profiles.grouping import first_boards
from players.models import Player
from players.queries import find_by_username
from players.ratings.models import Rating
from players.ratings.queries import leaders
from players.sanctions.models import Sanction
from players.sanctions.queries import restrictions_in_force

PLAYED = (Status.ACTIVE, Status.FINISHED)


def find_player(id_or_username: str) -> Player:
    text = id_or_username.strip()
    if re.fullmatch(r"[@＠]?[\w.-]{1,64}", text):
        player = Player.objects.filter(pk=text, deleted_at=None).first() or find_by_username(text)
        if player:
            return player
    raise missing("player")


def history(
    *, player: Player, viewer: Player | None, variant: str | None, status: str | None
) -> QuerySet[Game]:
    """Return the player's games and matches that are public, or that the viewer played in."""
    visible = Q(visibility=Visibility.PUBLIC)
    if viewer:
        visible |= Q(Exists(Seat.objects.filter(game=OuterRef("pk"), player=viewer)))
    games = first_boards(player=player, statuses=[status] if status else PLAYED).filter(visible)
    return games.filter(variant=variant) if variant else games


def tallies(*, player: Player) -> dict[str, dict[str, Any]]:
    """Count finished games and matches by variant.

    Stacked, aborted and annulled ones are left out, and so are entries in challenges.
    """
    seats = Seat.objects.filter(player=player, game__board=1, game__setup="", game__aborted=False)
    counted = (
        seats.alias(status=Coalesce("game__match__status", "game__status"))
        .filter(status=Status.FINISHED, game__challenge_id="")
        .exclude(game__end_reason=EndReason.ANNULLED)
        .values("game__variant")
        .annotate(
            played=Count("id"),
            wins=Count("id", filter=Q(won=True, game__match=None) | Q(won_match=True)),
            resigned=Count("id", filter=_left(player, SeatState.RESIGNED)),
            forfeited=Count("id", filter=_left(player, SeatState.FORFEITED)),
        )
    )
    return {row["game__variant"]: dict(row) for row in counted}


def _left(player: Player, how: SeatState) -> Q:
    """A board that ended before its player left the match does not show that they did."""
    matches = Seat.objects.filter(player=player, state=how).values("game__match")
    return Q(state=how) | Q(game__match__in=matches)


def leavers(*, match_ids: Sequence[str]) -> dict[tuple[str, int], str]:
    """Return how each seat that has left one of these matches did so, by match id and seat."""
    seats = Seat.objects.filter(game__match__in=match_ids).exclude(state=SeatState.PLAYING)
    found = seats.values_list("game__match", "number", "state").distinct()
    return {(match_id, number): state for match_id, number, state in found}


def leaderboard(*, variant: str) -> QuerySet[Rating]:
    banned = restrictions_in_force().filter(kind=Sanction.Kind.BAN).values("player")
    return leaders(variant=variant).exclude(player__in=banned)
