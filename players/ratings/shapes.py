from datetime import datetime

from msgspec import Struct

from players.ratings.models import Rating, RatingChange


class RatingView(Struct, frozen=True):
    """A rating in one variant, which starts at 1500. It is `provisional` for its first 10 games.

    `deviation` says how far off it may be, and shrinks with every game.
    """

    variant: str
    rating: int
    deviation: int
    games: int
    provisional: bool


class RatingChangeView(Struct, frozen=True):
    """What one game did to a rating."""

    game: str
    variant: str
    before: int
    after: int
    at: datetime


def rating_view(rating: Rating) -> RatingView:
    return RatingView(
        rating.variant, round(rating.mu), round(rating.sigma), rating.games, rating.provisional
    )


def rating_change_view(change: RatingChange) -> RatingChangeView:
    return RatingChangeView(
        game=change.game_id,
        variant=change.rating.variant,
        before=round(change.mu_before),
        after=round(change.mu_after),
        at=change.created_at,
    )
