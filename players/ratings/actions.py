"""Applies a game's result to ratings, and takes it back."""

from collections.abc import Sequence

from django.db import transaction

from players.ratings.models import FIRST_SIGMA, Rating, RatingChange
from players.ratings.skill import Placing, Skill, skills_after

__all__ = ["Placing", "erase_ratings", "rate_game", "unrate_game"]


@transaction.atomic(savepoint=False)
def rate_game(*, game_id: str, variant: str, placings: Sequence[Placing]) -> None:
    """Apply a result. A game that is already rated, or had only one side, changes nothing."""
    if len({each.team for each in placings}) < 2:
        return
    ratings = [_lock(each.player_id, variant) for each in sorted(placings)]
    if RatingChange.objects.filter(game_id=game_id).exists():
        return
    after = skills_after(placings, {each.player_id: Skill(each.mu, each.sigma) for each in ratings})
    changes = []
    for rating in ratings:
        mu, sigma = after[rating.player_id]
        changes.append(
            RatingChange(
                rating=rating,
                game_id=game_id,
                mu_before=rating.mu,
                mu_after=mu,
                sigma_before=rating.sigma,
                sigma_after=sigma,
            )
        )
        rating.mu, rating.sigma, rating.games = mu, sigma, rating.games + 1
    RatingChange.objects.bulk_create(changes)
    Rating.objects.bulk_update(ratings, ["mu", "sigma", "games"])


@transaction.atomic(savepoint=False)
def unrate_game(*, game_id: str) -> None:
    """Take back what a game gave or cost. What later games gave or cost stands."""
    changes = RatingChange.objects.filter(game_id=game_id)
    owners = sorted(changes.values_list("rating__player_id", "rating__variant"))
    ratings = {rating.pk: rating for rating in (_lock(*owner) for owner in owners)}
    for change in changes:
        rating = ratings[change.rating_id]
        rating.mu = change.mu_before + (rating.mu - change.mu_after)
        rating.sigma = min(FIRST_SIGMA, change.sigma_before * (rating.sigma / change.sigma_after))
        rating.games -= 1
        rating.save(update_fields=["mu", "sigma", "games"])
    changes.delete()


def erase_ratings(*, player_id: str) -> None:
    Rating.objects.filter(player_id=player_id).delete()


def _lock(player_id: str, variant: str) -> Rating:
    """Callers lock in order of player id, or two games that end together would deadlock."""
    locked = Rating.objects.select_for_update()
    return locked.get_or_create(player_id=player_id, variant=variant)[0]
