"""What the engine can answer without a game."""

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

import engine
from config.http.bodies import read_body
from config.http.paging import Page, page_of
from config.http.schema import request_example
from games.api.base import EngineView
from games.api.bodies import HandBody


class VariantsView(EngineView):
    permission_classes = [AllowAny]

    @extend_schema(
        operation_id="list_variants",
        summary="The games on offer, with their seats, options and rules",
        tags=["rules"],
        responses=page_of(engine.VariantInfo),
    )
    def get(self, request: Request) -> Response:
        return Response(Page([engine.describe_variant(each) for each in engine.VARIANTS.values()]))


class HandCheckView(EngineView):
    permission_classes = [AllowAny]
    rates = {"POST": "hand_check"}
    remembers_answers = False  # it changes nothing, and a repeat gets the same answer

    @extend_schema(
        operation_id="check_hand",
        summary="The best layout of some cards",
        tags=["rules"],
        request=HandBody,
        responses=engine.Arrangement,
        examples=[
            request_example("A gin hand", {"variant": "gin", "cards": ["4s", "5s", "6s", "Jd"]})
        ],
    )
    def post(self, request: Request) -> Response:
        body = read_body(request, HandBody)
        return Response(engine.check_hand(body.variant, body.cards, body.wild_rank, body.options))
