"""The lobby, invitations, bots for empty seats, and rematches."""

from typing import Annotated

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Meta
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

import engine
from config.http.bodies import Body, read_body
from config.http.paging import PAGING, Page, page_of, page_rows
from config.http.problems import missing
from config.http.query import choice, one_of
from config.http.schema import request_example
from config.http.views import ApiView
from engine.bots import LEVELS
from games.actions.seating import decline_invitation, join_game, seat_bots
from games.api.base import GameApiView, view_responses
from games.api.bodies import Entropy, Word
from games.lobby import queries
from games.lobby.rematches import ask_rematch
from games.lobby.shapes import OpenGame, open_games
from games.models import Game
from games.queries.games import visible_game
from players.authentication import caller, caller_if_any

TAGS = ["lobby"]


class TakeSeatBody(Body, frozen=True):
    """A seat to take, by default the first that is free."""

    seat: int | None = None
    entropy: Entropy | None = None


class AgreeBody(Body, frozen=True):
    """Your part in the shuffle of a game that you agree to."""

    entropy: Entropy | None = None


class SeatBotsBody(Body, frozen=True):
    """The bots that take the empty seats."""

    level: Annotated[Word, Meta(description="`easy`, `medium` (default) or `hard`.")] | None = None


def _page(request: Request, games: QuerySet[Game]) -> Response:
    rows, more = page_rows(request, games, order=queries.NEWEST_FIRST)
    return Response(Page(open_games(rows), more))


class LobbyView(ApiView):
    permission_classes = [AllowAny]

    @extend_schema(
        operation_id="list_lobby",
        summary="Public games with a free seat, newest first",
        tags=TAGS,
        parameters=[OpenApiParameter("variant", str, description="Only this variant."), *PAGING],
        responses=page_of(OpenGame),
    )
    def get(self, request: Request) -> Response:
        """No token is needed. With one, games that a block keeps you out of are left out."""
        variant = choice(request, "variant", engine.VARIANTS)
        return _page(request, queries.open_games(viewer=caller_if_any(request), variant=variant))


class InvitationsView(ApiView):
    @extend_schema(
        operation_id="list_invitations",
        summary="Games in which a seat is kept for you, newest first",
        tags=TAGS,
        parameters=PAGING,
        responses=page_of(OpenGame),
    )
    def get(self, request: Request) -> Response:
        return _page(request, queries.invitations(player=caller(request)))


class TakeSeatView(GameApiView):
    rates = {"POST": "join"}

    @extend_schema(
        operation_id="join_game",
        summary="Join a public game",
        tags=TAGS,
        request=TakeSeatBody,
        responses=view_responses(),
        examples=[request_example("With entropy", {"entropy": "rain on the window"})],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """Joining again changes nothing. The game starts when its last seat fills."""
        body, player = read_body(request, TakeSeatBody), caller(request)
        visible_game(game_id=game_id, viewer=player)
        game = join_game(game_id=game_id, player=player, seat=body.seat, entropy=body.entropy or "")
        return self.show(request, game)


class AcceptView(GameApiView):
    rates = {"POST": "join"}

    @extend_schema(
        operation_id="accept_invitation",
        summary="Take the seat that is kept for you",
        tags=TAGS,
        request=AgreeBody,
        responses=view_responses(),
        examples=[request_example("With entropy", {"entropy": "rain on the window"})],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """Accepting again changes nothing."""
        entropy, player = read_body(request, AgreeBody).entropy or "", caller(request)
        if not queries.has_place(game_id=game_id, player=player):
            raise missing("invitation")
        return self.show(request, join_game(game_id=game_id, player=player, entropy=entropy))


class DeclineView(ApiView):
    open_to_sanctioned = True

    @extend_schema(
        operation_id="decline_invitation",
        summary="Give up the seat that is kept for you",
        tags=TAGS,
        request=None,
        responses={204: None},
    )
    def post(self, request: Request, game_id: str) -> Response:
        """A private game for two is then cancelled. In any other, the seat becomes free."""
        read_body(request, Body)
        decline_invitation(game_id=game_id, player=caller(request))
        return Response(status=204)


class SeatBotsView(GameApiView):
    @extend_schema(
        operation_id="seat_bots",
        summary="Fill your game's empty seats with bots, and start it",
        tags=TAGS,
        request=SeatBotsBody,
        responses=view_responses(),
        examples=[request_example("Easy bots", {"level": "easy"})],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """For the creator of a game that is not rated. Unanswered invitations are withdrawn."""
        level = one_of(read_body(request, SeatBotsBody).level or "medium", LEVELS, field="level")
        return self.show(request, seat_bots(game_id=game_id, player=caller(request), level=level))


class RematchView(GameApiView):
    rates = {"POST": "create_game"}

    @extend_schema(
        operation_id="ask_rematch",
        summary="Offer a rematch of a finished game, or take up the one on offer",
        tags=TAGS,
        request=AgreeBody,
        responses=view_responses(201) | view_responses(200),
        examples=[request_example("With entropy", {"entropy": "rain on the window"})],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """The first to ask gets 201 and a new game, to which the others are invited.

        Whoever asks later gets 200 and their seat in that same game.
        """
        entropy = read_body(request, AgreeBody).entropy or ""
        game, is_new = ask_rematch(game_id=game_id, player=caller(request), entropy=entropy)
        return self.show(request, game, status=201 if is_new else 200)
