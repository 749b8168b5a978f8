"""Reads ratings."""

from collections.abc import Collection

from django.db.models import Case, IntegerField, Q, QuerySet, When

from players.ratings.models import FIRST_MU, PROVISIONAL_GAMES, Rating, RatingChange


def current_rating(*, player_id: str, variant: str) -> float:
    """Return the player's rating, or the one that everybody starts with."""
    mine = Rating.objects.filter(player_id=player_id, variant=variant)
    found = mine.values_list("mu", flat=True).first()
    return FIRST_MU if found is None else found


def shown_ratings(*, player_ids: Collection[str]) -> dict[tuple[str, str], int]:
    """Return these players' ratings by player id and variant, where they have played for one."""
    ratings = Rating.objects.filter(player__in=player_ids, games__gt=0)
    return {(each.player_id, each.variant): round(each.mu) for each in ratings}


def ratings_of(*, player_id: str) -> QuerySet[Rating]:
    return Rating.objects.filter(player_id=player_id, games__gt=0).order_by("variant")


def changes_in(*, player_id: str, game_ids: Collection[str]) -> dict[str, int]:
    """Return what each of these games did to the player's rating, as players see it."""
    changes = RatingChange.objects.filter(rating__player_id=player_id, game_id__in=game_ids)
    return {each.game_id: round(each.mu_after) - round(each.mu_before) for each in changes}


LEADERS_FIRST = ("tier", "-mu", "player_id")


def leaders(*, variant: str) -> QuerySet[Rating]:
    """Return ratings to be ordered by `LEADERS_FIRST`: one lucky game must not top the board."""
    tier = Case(When(games__lt=PROVISIONAL_GAMES, then=1), default=0, output_field=IntegerField())
    rated = Rating.objects.filter(variant=variant, games__gt=0, player__deleted_at=None)
    return rated.annotate(tier=tier).select_related("player")


def count_ahead(board: QuerySet[Rating], rating: Rating) -> int:
    """Return how many of the board come before this rating, in the order `LEADERS_FIRST`."""
    better = Q(mu__gt=rating.mu) | Q(mu=rating.mu, player__lt=rating.player_id)
    settled = Q(games__gte=PROVISIONAL_GAMES)
    return board.filter(settled | better if rating.provisional else settled & better).count()
