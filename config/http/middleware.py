from collections.abc import Callable

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.urls import resolve

Handler = Callable[[HttpRequest], HttpResponseBase]


def serve_api(get_response: Handler) -> Handler:
    """Call the API's views directly, past the sessions, CSRF and static files that pages need.

    `/games/` is answered as `/games`, since a redirect makes many clients drop the body or token.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith("/api/"):
            request.path_info = request.path_info.removesuffix("/")
            request.path = request.path.removesuffix("/")
        if not request.path_info.startswith("/api/v1/"):
            return get_response(request)
        request.get_host()  # refuses a host that is not allowed
        match = request.resolver_match = resolve(request.path_info)
        response: HttpResponseBase = match.func(request, *match.args, **match.kwargs)
        return response.render() if isinstance(response, SimpleTemplateResponse) else response

    return middleware
