"""Answers are JSON, unless the route can draw a text table and the client prefers it."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: object,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else msgspec.json.encode(data) + b"\n"


class Negotiation(DefaultContentNegotiation):
    """Falls back on the route's first format, where DRF would answer 406."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        first, *others = renderers
        accept = request.META.get("HTTP_ACCEPT", "").lower()
        for other in others:
            offered = [first.media_type, other.media_type]
            if other.media_type in accept and _preferred(request, offered) == other.media_type:
                return other, other.media_type
        return first, first.media_type


def _preferred(request: Request, offered: list[str]) -> str | None:
    # Parameters such as a charset would keep Django from matching a type.
    for accepted in request.accepted_types:
        if (name := f"{accepted.main_type}/{accepted.sub_type}") in offered:
            return name
    return None
