from collections.abc import Callable

from django.http import HttpRequest
from django.http.response import HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]


def ignore_trailing_slash(get_response: Handler) -> Handler:
    """Answer `/games/` as `/games`. A redirect would make many clients drop the body or token."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith(("/api/", "/healthz", "/readyz")):
            request.path_info = request.path_info.removesuffix("/")
            request.path = request.path.removesuffix("/")
        return get_response(request)

    return middleware
