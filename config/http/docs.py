"""The schema, and the page that shows it."""

from functools import cache
from typing import Any

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from config.http.rendering import Negotiation


@cache
def _rendered_schema(renderer: type[BaseRenderer]) -> bytes:
    """Anyone may ask, and building it takes hundreds of times as long as a move."""
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return bytes(renderer().render(schema, renderer_context={}))


class SchemaView(SpectacularAPIView):
    """YAML; or JSON, with `Accept: application/json` or `?format=json`."""

    content_negotiation_class = Negotiation

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        renderer = type(request.accepted_renderer)
        if request.query_params.get("format") == "json":
            renderer = next(type(each) for each in self.get_renderers() if each.format == "json")
        return HttpResponse(_rendered_schema(renderer), content_type=renderer.media_type)


class DocsView(SpectacularSwaggerSplitView):
    content_negotiation_class = Negotiation
    url_name = "schema"
