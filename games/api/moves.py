"""Making moves, and following them."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec.structs import asdict
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

import engine
from config.http.api.bodies import read_body, read_text, refuse_if_mangled
from config.http.api.idempotency import claim_of
from config.http.api.paging import LIMIT, MAX_PAGE, Page, next_url, page_of, page_size
from config.http.api.problems import invalid_field
from config.http.api.query import whole_number
from config.http.api.schema import IDEMPOTENCY_KEY, request_example
from config.http.gateway.waiting import WAIT, LongPoll, Watch, seconds_to_wait
from engine.words import phrase
from games.actions.moves import play_move, preview_move
from games.api.base import EngineView, GameApiView, view_responses
from games.api.bodies import MoveBody
from games.queries.events import VERSIONS, events_after
from games.queries.games import hand_shown_to, visible_game
from games.schemas import GameEvent, MovePreview
from players.authentication import caller, caller_if_any


class MovesView(GameApiView):
    rates = {"POST": "move"}
    counts_early = True
    remembers_answers = False  # the key is stored with the move, and a repeat gets a fresh view

    @extend_schema(
        operation_id="play_move",
        summary="Make a move",
        tags=["games"],
        parameters=[IDEMPOTENCY_KEY],
        request=MoveBody,
        responses=view_responses(),
        examples=[
            request_example("As text", {"text": "take; meld 6s 7s 8s"}),
            request_example("As actions", {"actions": [{"type": "discard", "card": "Qd"}]}),
        ],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """The move's text alone may also be sent as `text/plain`. Nothing may follow a `draw`.

        `orders` are set if the move is accepted. If they are refused, so is the move.

        Where buying is on, send `buy` out of turn to ask for the pile's top card, and `pass` to
        withdraw. Neither is an event or changes `version`.
        """
        body = _read_move(request)
        game = play_move(
            game_id=game_id,
            player=caller(request),
            actions=_actions(body),
            expected_version=body.expected_version,
            claim=claim_of(request),
            typed=body.text is not None,
            orders=body.orders.asked if body.orders else None,
        )
        return self.show(request, game)


class PreviewView(EngineView):
    rates = {"POST": "preview"}
    only_reads = True
    remembers_answers = False  # it changes nothing, and leaves an `Idempotency-Key` to the move

    @extend_schema(
        operation_id="preview_move",
        summary="What a move would do, without making it",
        tags=["games"],
        request=MoveBody,
        responses=MovePreview,
        examples=[request_example("As text", {"text": "take; meld 6s 7s 8s"})],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """Takes the body of a move, and answers with its refusal or with what it would leave.

        It uses only what you can already see: it draws no card, and tells nothing that depends on
        another hand, such as whether a knock would be undercut. `orders` are checked, and not set.
        """
        body = _read_move(request)
        game, preview = preview_move(
            game_id=game_id,
            player=caller(request),
            actions=_actions(body),
            expected_version=body.expected_version,
            typed=body.text is not None,
            orders=body.orders.asked if body.orders else None,
        )
        return Response(MovePreview(version=game.version, **asdict(preview)))


def _read_move(request: Request) -> MoveBody:
    """Go by what the body is, since curl and fetch each send a content type of their own."""
    text = read_text(request).strip()
    if not text or text.startswith(("{", "[")) or "json" in request.content_type.lower():
        return read_body(request, MoveBody)
    refuse_if_mangled(text)
    return MoveBody(text=text)


def _actions(body: MoveBody) -> tuple[engine.Action, ...]:
    if body.actions is None and body.text is not None:
        return engine.parse_move(body.text)
    if body.text is None and body.actions is not None:
        return engine.parse_actions(body.actions)
    raise invalid_field("actions", phrase("game.move.actions_or_text", example='{"text": "draw"}'))


class EventsView(EngineView):
    permission_classes = [AllowAny]

    @extend_schema(
        operation_id="list_game_events",
        summary="What happened in a game",
        tags=["events"],
        parameters=[
            OpenApiParameter(
                "after", {"type": "integer", "minimum": 0}, description="The last `seq` you know."
            ),
            WAIT,
            LIMIT,
        ],
        responses=page_of(GameEvent),
    )
    def get(self, request: Request, game_id: str) -> Response:
        """Oldest first. With `wait`, the answer is held until there is an event after `after`."""
        after = whole_number(request, "after", default=0)
        limit, wait = page_size(request, MAX_PAGE), seconds_to_wait(request)
        viewer = caller_if_any(request)
        game = visible_game(game_id=game_id, viewer=viewer)
        events = events_after(game=game, seat=hand_shown_to(game, viewer), after=after, limit=limit)
        if not events:
            watch = Watch(VERSIONS, game.id, after)
            return LongPoll(Page([]), owner=self.rate_caller(request), watch=watch, seconds=wait)
        last = events[-1].seq
        return Response(
            Page(events, next_url(request, after=last) if last < game.version else None)
        )
