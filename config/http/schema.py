"""Adds what every route shares to its entry in the OpenAPI schema."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiExample, OpenApiParameter

from config.http import struct_schema  # noqa: F401 - importing it registers the extension
from config.http.idempotency import MAX_KEY_LENGTH
from config.http.problems import MEDIA_TYPE, ProblemDocument

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "maxLength": MAX_KEY_LENGTH},
    OpenApiParameter.HEADER,
    description="Any value. A repeat with it does nothing, and succeeds as the first did.",
)


def request_example(name: str, value: object) -> OpenApiExample:
    return OpenApiExample(name, value, request_only=True)


class Schema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        remembers = self.method == "POST" and getattr(self.view, "remembers_answers", False)
        return [IDEMPOTENCY_KEY] if remembers else []

    def get_description(self) -> str:  # type: ignore[override]
        handler = getattr(self.view, self.method.lower())
        return super().get_description() if handler.__doc__ else ""

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            problem = self.resolve_serializer(ProblemDocument, "response").ref  # type: ignore[arg-type]
            for statuses, meaning in (("4XX", "Refused."), ("5XX", "The server failed.")):
                content = {MEDIA_TYPE: {"schema": problem}}
                operation["responses"][statuses] = {"description": meaning, "content": content}
        return operation
