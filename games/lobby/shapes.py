from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from django.utils import timezone
from msgspec import Meta, Struct
from msgspec.structs import asdict

import engine
from config.http.values import whole_seconds
from games.lobby import pairing
from games.lobby.models import Ticket
from games.lobby.queries import expiry_of, rematches_among
from games.models import Game
from games.queries.games import fill_rosters
from games.queries.views import invite_of
from games.shapes import GameClock, Invite
from players.ratings.queries import shown_ratings
from players.shapes import PlayerRef, player_ref


class OpenGame(Invite, frozen=True, kw_only=True):
    """A game that waits for players. `rematch_of` is the id of the game that it follows."""

    host: PlayerRef
    host_rating: int | None
    free_seats: int
    rematch_of: str | None
    expires_at: datetime


class Matchmaking(Struct, frozen=True, kw_only=True):
    """Where you stand in the queue. `game` is set once you are `matched`.

    `window` is how far from your `rating` you will go by now. When `idle`, all else is null.
    """

    status: Annotated[
        str, Meta(description=f"Today one of: idle, {', '.join(Ticket.Status.values)}.")
    ]
    game: str | None = None
    variant: str | None = None
    options: engine.Options | None = None
    seats: int | None = None
    clock: GameClock | None = None
    rated: bool | None = None
    rating: int | None = None
    window: int | None = None
    bot: str | None = None
    bot_at: datetime | None = None
    created_at: datetime | None = None
    expires_at: datetime | None = None


def open_games(games: Sequence[Game]) -> list[OpenGame]:
    """Describe any number of games in three queries."""
    fill_rosters(games)
    ratings = shown_ratings(player_ids=[game.creator_id for game in games])
    previous = rematches_among(game_ids=[game.id for game in games])
    return [
        OpenGame(
            **asdict(invite_of(game)),
            host=player_ref(game.creator),
            host_rating=ratings.get((game.creator_id, game.variant)),
            free_seats=sum(not (seat.is_taken or seat.invited_id) for seat in game.roster),
            rematch_of=previous.get(game.id),
            expires_at=whole_seconds(expiry_of(game)),
        )
        for game in games
    ]


def matchmaking_view(ticket: Ticket | None) -> Matchmaking:
    if ticket is None:
        return Matchmaking(status="idle")
    waited = (timezone.now() - ticket.created_at).total_seconds()
    return Matchmaking(
        status=ticket.status,
        game=ticket.game_id,
        variant=ticket.rules.variant,
        options=ticket.rules.options,
        seats=ticket.rules.seats,
        clock=GameClock(ticket.turn_seconds, ticket.on_timeout),
        rated=ticket.rated,
        rating=round(ticket.rating),
        window=pairing.window(waited) if ticket.status == Ticket.Status.WAITING else None,
        bot=ticket.bot or None,
        bot_at=ticket.bot_at and whole_seconds(ticket.bot_at),
        created_at=whole_seconds(ticket.created_at),
        expires_at=whole_seconds(ticket.expires_at),
    )
