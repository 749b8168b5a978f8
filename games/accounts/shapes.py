"""Players as anyone may see them."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict

import engine
from games.accounts.queries import tallies
from games.models import Game
from games.queries.views import summaries
from games.shapes import GameSummary
from players.models import Player
from players.ratings.queries import changes_in, ratings_of
from players.ratings.shapes import RatingView, rating_view
from players.shapes import PlayerRef


class VariantStatistics(Struct, frozen=True):
    """A player's finished games of one variant, private ones and those with bots included."""

    variant: str
    games: int
    wins: int
    resigned: int
    forfeited: int


class Profile(Struct, frozen=True):
    """A player. A guest has no `username`."""

    id: str
    name: str
    username: str | None
    created_at: datetime
    on_vacation: bool
    games: int
    wins: int
    statistics: list[VariantStatistics]
    ratings: list[RatingView]


class PlayedGame(GameSummary, frozen=True, kw_only=True):
    """A game in a player's history, with that player's seat and what it did to their rating."""

    player_seat: int
    rating_change: int | None


class Leader(Struct, frozen=True):
    """A row of a leaderboard. `rank` counts from 1; provisional ratings follow all the others."""

    rank: int
    player: PlayerRef
    rating: int
    deviation: int
    games: int
    provisional: bool


def profile_of(player: Player) -> Profile:
    counted = tallies(player=player)
    statistics = [
        VariantStatistics(key, row["played"], row["wins"], row["resigned"], row["forfeited"])
        for key in engine.VARIANTS
        if (row := counted.get(key))
    ]
    return Profile(
        id=player.id,
        name=player.name,
        username=player.username,
        created_at=player.created_at,
        on_vacation=player.on_vacation,
        games=sum(each.games for each in statistics),
        wins=sum(each.wins for each in statistics),
        statistics=statistics,
        ratings=[rating_view(each) for each in ratings_of(player_id=player.id)],
    )


def played_games(
    games: Sequence[Game], *, player: Player, viewer: Player | None
) -> list[PlayedGame]:
    changes = changes_in(player_id=player.id, game_ids=[game.id for game in games])
    return [
        PlayedGame(**asdict(row), player_seat=seat.number, rating_change=changes.get(game.id))
        for game, row in zip(games, summaries(games=games, viewer=viewer), strict=True)
        if (seat := game.seat_of(player))
    ]
