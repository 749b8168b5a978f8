"""DRF, the OpenAPI schema and CORS."""

from config import __version__

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["players.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [
        "rest_framework.permissions.IsAuthenticated",
        "players.sanctions.permissions.InGoodStanding",
    ],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["config.http.api.rendering.JsonRenderer"],
    "DEFAULT_SCHEMA_CLASS": "config.http.api.schema.Schema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "config.http.api.problems.handle_exception",
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Meldhouse",
    "DESCRIPTION": (
        "The open server for correspondence rummy. Get a token from `POST /api/v1/guests`, and"
        " send it as `Authorization: Bearer TOKEN`. Every error is an RFC 9457 problem document"
        " with a stable `code`. `Accept-Language`, or else your `language` in `/me`, picks the"
        " language of every sentence, and `Content-Language` names it."
    ),
    "VERSION": __version__,
    "LICENSE": {"name": "MIT"},
    "OAS_VERSION": "3.0.3",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,
    "POSTPROCESSING_HOOKS": [
        "config.http.api.schema.add_shared_parts",
        "config.http.tour.order_paths",
    ],
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

# The API uses no cookies, so a page on any origin gains nothing that its own token does not give.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [
    "accept",
    "accept-language",
    "authorization",
    "content-type",
    "idempotency-key",
    "if-none-match",
    "last-event-id",
]
CORS_EXPOSE_HEADERS = [
    "content-language",
    "etag",
    "ratelimit-limit",
    "ratelimit-remaining",
    "ratelimit-reset",
    "retry-after",
    "seconds-left",
    "x-request-id",
]
