"""The schema, and the page that shows it."""

from functools import cache
from typing import Any

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.request import Request

from config.http.rendering import Negotiation


@cache
def _rendered_schema(*, as_json: bool) -> bytes | str:
    """Anyone may ask, and building it takes hundreds of times as long as a move."""
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    renderer = OpenApiJsonRenderer() if as_json else OpenApiYamlRenderer()
    return renderer.render(schema, renderer_context={})


class SchemaView(SpectacularAPIView):
    """YAML; or JSON, with `Accept: application/json` or `?format=json`."""

    content_negotiation_class = Negotiation

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        as_json = "json" in (request.accepted_renderer.format, request.query_params.get("format"))
        media_type = "application/json" if as_json else "application/yaml"
        return HttpResponse(_rendered_schema(as_json=as_json), content_type=media_type)


class DocsView(SpectacularSwaggerSplitView):
    content_negotiation_class = Negotiation
    url_name = "schema"
