from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from msgspec.structs import replace
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.api.paging import next_url
from config.http.api.query import whole_number
from config.http.api.views import ApiView
from games.queries.crowding import check_room_to_open
from games.queries.games import hand_shown_to, load_game, own_seat, visible_game
from games.reviews import actions, queries
from games.reviews.schemas import DealReplay, GameReview, Hint
from players.authentication import caller, caller_if_any

TAGS = ["coach"]


class ReviewView(ApiView):
    rates = {"GET": "record"}
    open_to_sanctioned = True

    @extend_schema(
        operation_id="get_review",
        summary="The coach's review of your finished deals",
        tags=TAGS,
        responses={
            200: GameReview,
            202: OpenApiResponse(GameReview, "Some deals are still being reviewed. Ask again."),
        },
    )
    def get(self, request: Request, game_id: str) -> Response:
        """The first request starts the work. A running game has one too, of its finished deals."""
        game = load_game(game_id)
        seat = own_seat(game, caller(request))
        queries.check_may_review(game, seat)
        check_room_to_open(game)
        reviews = actions.ask_for_reviews(game=game, seat=seat.number)
        review = queries.game_review(game=game, seat=seat.number, reviews=reviews)
        if review.ready:
            return Response(review)
        return Response(review, status=202, headers={"Retry-After": "1"})


class HintView(ApiView):
    rates = {"GET": "hint"}

    @extend_schema(
        operation_id="get_hint", summary="What the coach would play", tags=TAGS, responses=Hint
    )
    def get(self, request: Request, game_id: str) -> Response:
        """Only in your own turn, in an unrated game in which all the others are bots."""
        game = load_game(game_id)
        return Response(queries.hint(game=game, seat=own_seat(game, caller(request))))


class ReplayView(ApiView):
    permission_classes = [AllowAny]
    rates = {"GET": "record"}
    open_to_sanctioned = True

    @extend_schema(
        operation_id="get_deal_replay",
        summary="The table at each move of a finished deal",
        tags=TAGS,
        parameters=[
            OpenApiParameter(
                "after", {"type": "integer", "minimum": 0}, description="The last `seq` you have."
            )
        ],
        responses=DealReplay,
    )
    def get(self, request: Request, game_id: str, deal: int) -> Response:
        """`deal` is that of a row of the scoresheet. Other hands show once the game is over."""
        viewer = caller_if_any(request)
        game = visible_game(game_id=game_id, viewer=viewer)
        replay, more = queries.deal_replay(
            game=game,
            deal=deal,
            viewer=hand_shown_to(game, viewer),
            after=whole_number(request, "after", default=0),
        )
        if more:
            replay = replace(replay, next=next_url(request, after=replay.frames[-1].seq))
        return Response(replay)
