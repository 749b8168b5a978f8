"""What the routes that answer with a game share."""

from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

import engine
from config.http.links import absolute_url
from config.http.problems import FieldError, Problem
from config.http.rendering import JsonRenderer
from config.http.views import ApiView
from games.api.text_table import TextTableRenderer
from games.models import Game
from games.queries.views import game_view, view_tag
from games.shapes import GameView
from players.authentication import caller_if_any

# Any other refusal is the rulebook's, and gets 422.
_STATUSES = {
    "invalid_request": 400,
    "bad_notation": 400,
    "not_your_turn": 409,
    "game_not_active": 409,
}


def view_responses(status: int = 200) -> dict[tuple[int, str], OpenApiResponse]:
    """Describe a view. Generated clients want one type, so the text table is only mentioned."""
    description = "The game's view. With `Accept: text/plain` it is drawn as a table."
    return {(status, "application/json"): OpenApiResponse(GameView, description)}


class EngineView(ApiView):
    """Turns the engine's refusals into problem documents."""

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, engine.Refusal):
            exc = Problem(
                _STATUSES.get(exc.code, 422),
                exc.code,
                exc.message,
                errors=[FieldError(exc.field, exc.message)] if exc.field else [],
                action=exc.action,
                readings=exc.readings or None,
            )
        return super().handle_exception(exc)


class GameApiView(EngineView):
    """A route that answers with a game's view, as JSON or as the text table."""

    renderer_classes = [JsonRenderer, TextTableRenderer]

    def show(self, request: Request, game: Game, *, status: int = 200) -> Response:
        view = game_view(game=game, viewer=caller_if_any(request), site=absolute_url(request, ""))
        return Response(view, status=status, headers=self.cache_headers(request, game))

    def cache_headers(self, request: Request, game: Game) -> dict[str, str]:
        tag = view_tag(
            game=game, viewer=caller_if_any(request), form=request.accepted_renderer.format
        )
        return {"ETag": tag, "Cache-Control": "private, no-cache", "Vary": "Accept, Authorization"}
