"""Asking for any opponent."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.bodies import Body, read_body
from config.http.problems import invalid_field
from config.http.query import one_of
from config.http.schema import request_example
from engine.bots import LEVELS
from games.api.base import EngineView
from games.api.bodies import ClockBody, Entropy, NewGameBody, Options, Word
from games.api.plans import read_plan
from games.lobby.matchmaking import LONGEST_WAIT, join_queue, leave_queue
from games.lobby.queries import ticket_of
from games.lobby.shapes import Matchmaking, matchmaking_view
from players.authentication import caller

TAGS = ["lobby"]
BOT_AFTER_SECONDS = 30

BotLevel = Annotated[
    Word, Meta(description="`easy`, `medium` or `hard`: who plays you if nobody comes.")
]
BotDelay = Annotated[
    int, Meta(ge=0, le=LONGEST_WAIT, description=f"By default {BOT_AFTER_SECONDS}.")
]


class MatchmakingBody(Body, frozen=True):
    """The game that you want. You meet those who want the same, with a rating near yours."""

    variant: Word
    options: Options | None = None
    seats: int | None = None
    clock: ClockBody | None = None
    rated: bool | None = None
    entropy: Entropy | None = None
    bot: BotLevel | None = None
    bot_after_seconds: BotDelay | None = None


class MatchmakingView(EngineView):
    rates = {"POST": "create_game"}
    open_to_sanctioned = {"DELETE"}

    @extend_schema(
        operation_id="get_matchmaking",
        summary="Where you stand in the queue",
        tags=TAGS,
        responses=Matchmaking,
    )
    def get(self, request: Request) -> Response:
        return Response(matchmaking_view(ticket_of(player=caller(request))))

    @extend_schema(
        operation_id="join_matchmaking",
        summary="Ask for any opponent",
        tags=TAGS,
        request=MatchmakingBody,
        responses=Matchmaking,
        examples=[
            request_example(
                "Gin, or a bot after a minute",
                {"variant": "gin", "bot": "medium", "bot_after_seconds": 60},
            )
        ],
    )
    def post(self, request: Request) -> Response:
        """You have one place in the queue, which this replaces.

        The answer is `matched` if someone was waiting. Otherwise the game reaches you later, in
        your events like any other.
        """
        body, player = read_body(request, MatchmakingBody), caller(request)
        delay = body.bot_after_seconds
        if delay is not None and not body.bot:
            raise invalid_field("bot", "With 'bot_after_seconds', say which 'bot' you want.")
        wish = NewGameBody(
            variant=body.variant,
            options=body.options,
            seats=body.seats,
            clock=body.clock,
            rated=body.rated,
            entropy=body.entropy,
        )
        ticket = join_queue(
            player=player,
            plan=read_plan(wish, player),
            bot=one_of(body.bot, LEVELS, field="bot") if body.bot else "",
            bot_after_seconds=BOT_AFTER_SECONDS if delay is None else delay,
        )
        return Response(matchmaking_view(ticket))

    @extend_schema(
        operation_id="leave_matchmaking",
        summary="Leave the queue",
        tags=TAGS,
        responses={200: Matchmaking},
    )
    def delete(self, request: Request) -> Response:
        """The answer is `idle`, or `matched` if it was too late and your game has begun."""
        return Response(matchmaking_view(leave_queue(player=caller(request))))
