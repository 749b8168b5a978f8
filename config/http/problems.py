"""Every error leaves as an RFC 9457 problem document."""

import logging
from collections.abc import Mapping, Sequence
from datetime import datetime
from http import HTTPStatus
from typing import Any

import msgspec
from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from msgspec import Struct
from rest_framework import exceptions

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"


class FieldError(Struct, frozen=True):
    """What is wrong with one field, named by its path, such as `clock.turn_seconds`."""

    field: str
    detail: str


class ProblemDocument(Struct, frozen=True, omit_defaults=True):
    """Why a request was refused.

    `code` is stable. `action` is the index of the action at fault in a move, `readings` are the
    ways in which an ambiguous meld could be meant, and `reason` and `until` describe a sanction.
    """

    status: int
    title: str
    code: str
    detail: str
    errors: tuple[FieldError, ...] | None = None
    action: int | None = None
    readings: tuple[tuple[str, ...], ...] | None = None
    reason: str | None = None
    until: datetime | None = None


class Problem(Exception):
    """Raise it anywhere under a view. `detail` is a sentence that a player understands."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        *,
        errors: Sequence[FieldError] = (),
        headers: Mapping[str, str] | None = None,
        **members: Any,
    ) -> None:
        super().__init__(detail)
        title = HTTPStatus(status).phrase
        self.document = ProblemDocument(
            status, title, code, detail, tuple(errors) or None, **members
        )
        self.headers = dict(headers or {})

    def response(self) -> HttpResponse:
        return HttpResponse(
            msgspec.json.encode(self.document),
            status=self.document.status,
            content_type=MEDIA_TYPE,
            headers=self.headers,
        )


def invalid_field(field: str, detail: str) -> Problem:
    return Problem(400, "invalid_request", detail, errors=[FieldError(field, detail)])


def forbidden(detail: str) -> Problem:
    return Problem(403, "forbidden", detail)


def missing(thing: str) -> Problem:
    return Problem(404, "not_found", f"There is no such {thing}.")


def unauthenticated(detail: str) -> Problem:
    return Problem(401, "unauthenticated", detail, headers={"WWW-Authenticate": "Bearer"})


def too_large() -> Problem:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    return Problem(413, "too_large", f"A request's body may hold at most {limit} bytes.")


def rate_limited(detail: str, *, retry_after: int) -> Problem:
    return Problem(429, "rate_limited", detail, headers={"Retry-After": str(retry_after)})


def unavailable() -> Problem:
    detail = "The server cannot answer just now. Try again in a moment."
    return Problem(503, "unavailable", detail, headers={"Retry-After": "2"})


def _as_problem(error: Exception) -> Problem | None:
    match error:
        case Problem():
            return error
        case exceptions.NotAuthenticated():
            return unauthenticated(
                "Send a token as 'Authorization: Bearer TOKEN'. POST /api/v1/guests gives one."
            )
        case exceptions.PermissionDenied():
            return forbidden(str(error.detail))
        case exceptions.MethodNotAllowed():
            return Problem(405, "method_not_allowed", str(error.detail))
        case Http404() | exceptions.NotFound():
            return missing("route")
        case exceptions.APIException() if error.status_code < 500:
            return Problem(error.status_code, "invalid_request", str(error.detail))
        case RequestDataTooBig():
            return too_large()
        case OperationalError() | InterfaceError():
            logger.warning("The database did not answer: %s", type(error).__name__)
            return unavailable()
    return None


def handle_exception(error: Exception, context: object) -> HttpResponse | None:
    """DRF's exception handler. What it does not know becomes a 500 in `server_error`."""
    problem = _as_problem(error)
    return problem.response() if problem else None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        detail = "This host name is not in the server's MELDHOUSE_ALLOWED_HOSTS."
    else:
        detail = "The request is malformed."
    return Problem(400, "invalid_request", detail).response()


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return Problem(404, "not_found", "There is no such route. /api/docs lists them.").response()


def server_error(request: HttpRequest) -> HttpResponse:
    return Problem(500, "server_error", "The server failed, and has logged why.").response()
