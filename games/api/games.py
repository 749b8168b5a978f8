"""Creating, joining, listing, reading and leaving games."""

from django.utils.http import parse_etags
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response

import engine
from config.http.bodies import Body, read_body
from config.http.paging import PAGING, page_rows
from config.http.query import choice, whole_number
from config.http.rendering import JsonRenderer
from config.http.schema import request_example
from games.actions.creating import create_game
from games.actions.leaving import resign
from games.actions.seating import join_game
from games.api.base import EngineView, GameApiView, view_responses
from games.api.bodies import JoinBody, NewGameBody
from games.api.plans import read_plan
from games.chat.queries import unread_counts
from games.feed.queries import last_cursor
from games.models import Status
from games.queries import games as queries
from games.queries.records import game_record
from games.queries.views import invite_of, summaries
from games.shapes import GameList, Invite
from players.authentication import caller, caller_if_any


class GamesView(GameApiView):
    rates = {"POST": "create_game"}

    def get_renderers(self) -> list[BaseRenderer]:
        return super().get_renderers() if self.request.method == "POST" else [JsonRenderer()]

    @extend_schema(
        operation_id="list_games",
        summary="Your games, nearest deadline first, then the newest",
        tags=["games"],
        parameters=[
            OpenApiParameter("turn", str, description="`mine`: only those that wait for you."),
            OpenApiParameter("status", str, description=f"One of: {', '.join(Status.values)}."),
            *PAGING,
            OpenApiParameter("feed", int, description="As the last page's `next` gave it."),
        ],
        responses=GameList,
    )
    def get(self, request: Request) -> Response:
        player = caller(request)
        mine = queries.games_of(
            player=player,
            my_turn=bool(choice(request, "turn", ["mine"])),
            status=choice(request, "status", Status.values),
        )
        # Read before the first page and kept for the rest, so that following it misses nothing.
        cursor = whole_number(request, "feed", default=last_cursor(player=player))
        games, more = page_rows(request, mine, order=queries.MOST_URGENT_FIRST)
        if more and "feed" not in request.query_params:
            more += f"&feed={cursor}"
        unread = unread_counts(player=player, game_ids=[game.id for game in games])
        return Response(
            GameList(summaries(games=games, viewer=player, unread=unread), more, cursor)
        )

    @extend_schema(
        operation_id="create_game",
        summary="Create a game",
        tags=["games"],
        request=NewGameBody,
        responses=view_responses(201),
        examples=[
            request_example("Against a bot", {"variant": "gin", "bots": ["medium"]}),
            request_example(
                "For two friends, a day a turn",
                {"variant": "rummy", "seats": 3, "clock": {"turn_seconds": 86400}},
            ),
            request_example(
                "A stacked deal",
                {
                    "variant": "rummy",
                    "bots": ["easy"],
                    "setup": {"hands": [["6s", "7s", "Qd"], None], "discard": ["8s"]},
                },
            ),
        ],
    )
    def post(self, request: Request) -> Response:
        creator = caller(request)
        plan = read_plan(read_body(request, NewGameBody), creator)
        return self.show(request, create_game(creator=creator, plan=plan), status=201)


class JoinView(GameApiView):
    rates = {"POST": "join"}

    @extend_schema(
        operation_id="join_game_by_code",
        summary="Join a game by its code",
        tags=["games"],
        request=JoinBody,
        responses=view_responses(),
        examples=[request_example("A code as it was read out", {"code": "kx7m-4qpd"})],
    )
    def post(self, request: Request) -> Response:
        """Joining again changes nothing. The game starts when its last seat fills."""
        body = read_body(request, JoinBody)
        game = join_game(
            game_id=queries.game_id_for_code(body.code),
            player=caller(request),
            seat=body.seat,
            entropy=body.entropy or "",
        )
        return self.show(request, game)


class InviteView(EngineView):
    permission_classes = [AllowAny]
    rates = {"GET": "join"}

    @extend_schema(
        operation_id="get_invite",
        summary="What a joiner would agree to",
        tags=["games"],
        responses=Invite,
    )
    def get(self, request: Request, code: str) -> Response:
        return Response(invite_of(queries.load_game(queries.game_id_for_code(code))))


class GameDetailView(GameApiView):
    permission_classes = [AllowAny]

    @extend_schema(
        operation_id="get_game",
        summary="A game as you may know it",
        tags=["games"],
        parameters=[OpenApiParameter("If-None-Match", str, OpenApiParameter.HEADER)],
        responses={**view_responses(), 304: OpenApiResponse(description="Nothing has changed.")},
    )
    def get(self, request: Request, game_id: str) -> Response:
        """A public game needs no token."""
        game = queries.visible_game(game_id=game_id, viewer=caller_if_any(request))
        if known := request.META.get("HTTP_IF_NONE_MATCH"):
            headers = self.cache_headers(request, game)
            tags = {tag.removeprefix("W/") for tag in parse_etags(known)}
            if tags & {"*", headers["ETag"].removeprefix("W/")}:
                return Response(status=304, headers=headers)
        return self.show(request, game)


class ResignView(GameApiView):
    open_to_sanctioned = True

    @extend_schema(
        operation_id="resign_game",
        summary="Resign",
        tags=["games"],
        request=None,
        responses=view_responses(),
    )
    def post(self, request: Request, game_id: str) -> Response:
        """A game that has not started is left, or cancelled by its creator."""
        read_body(request, Body)
        return self.show(request, resign(game_id=game_id, player=caller(request)))


class RecordView(EngineView):
    permission_classes = [AllowAny]
    rates = {"GET": "record"}

    @extend_schema(
        operation_id="get_record",
        summary="A finished game, whole, with its seed",
        tags=["games"],
        responses=engine.Record,
    )
    def get(self, request: Request, game_id: str) -> Response:
        game = queries.visible_game(game_id=game_id, viewer=caller_if_any(request))
        return Response(game_record(game))
