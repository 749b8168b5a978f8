"""Serves the web table. The page asks the public API for all that it shows."""

import json
import re
from collections.abc import Callable
from functools import wraps
from io import BytesIO

import segno
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import get_conditional_response, patch_vary_headers
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from config.http.api.language import choose
from config.http.api.links import absolute_url
from engine.words import current_language, language_name, languages, say, speaking
from games import join_codes
from games.web.bundle import STYLESHEET, File, bundle_of, current_bundle, file_of
from games.web.preview import preview_of

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
FELT = "#14503c"

_FOR_GOOD = "public, max-age=31536000, immutable"
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


def _in_browsers_language(
    view: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    @wraps(view)
    def worded(request: HttpRequest) -> HttpResponse:
        with speaking(choose(request.headers.get("Accept-Language", ""))):
            response = view(request)
            response["Content-Language"] = _language_tag()
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return worded


def _language_tag() -> str:
    return current_language().replace("_", "-")


@csrf_exempt
@require_safe
@_in_browsers_language
def page(request: HttpRequest) -> HttpResponse:
    """It knows no visitor, so that a chat app's preview of an invite takes no seat."""
    bundle, invited = current_bundle(), request.path != "/"
    first_screen = "screens/invite.js" if invited else "screens/home.js"
    context = {
        "root": bundle.url(""),
        "stylesheet": bundle.url(STYLESHEET),
        "modules": bundle.modules_for("main.js", first_screen),
        "deck": bundle.files["cards/deck.svg"].plain.decode(),
        "invited": invited,
        "closed": settings.CLOSED,
        "picture": absolute_url(request, bundle.url("images/icon-512.png")),
        "felt": FELT,
        "title": say("page.invite_title") if invited else "Meldhouse",
        "description": say("page.description"),
        "preview": preview_of(request, invited=invited),
        "needs_script": say("page.needs_script"),
        "see_api": say("page.see_api"),
        "language": _language_tag(),
        "languages": json.dumps({code: language_name(code) for code in languages()}),
    }
    html = render_to_string("web/page.html", context)
    return _send(request, file_of(html.encode(), "text/html; charset=utf-8"))


@require_safe
def asset(request: HttpRequest, version: str, name: str) -> HttpResponse:
    """Another version's file is refused, since its modules would not fit ours. The page reloads."""
    bundle = bundle_of(version)
    if bundle is None or name not in bundle.files:
        raise Http404
    return _send(request, bundle.files[name], cache=_FOR_GOOD)


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    bundle = current_bundle()
    worker = bundle.files["service-worker.js"]
    heading = f"const ROOT = {json.dumps(bundle.url(''))};\n".encode()
    return _send(request, file_of(heading + worker.plain, worker.content_type))


@require_safe
@_in_browsers_language
def manifest(request: HttpRequest) -> HttpResponse:
    bundle = current_bundle()
    icons = [
        {
            "src": bundle.url(f"images/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    described = {
        "id": "/",
        "name": "Meldhouse",
        "short_name": "Meldhouse",
        "description": say("page.app_description"),
        "lang": _language_tag(),
        "start_url": "/",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": icons,
    }
    content = json.dumps(described, ensure_ascii=False).encode()
    return _send(request, file_of(content, "application/manifest+json"))


@require_safe
def invite_qr(request: HttpRequest, code: str) -> HttpResponse:
    """Draws any well-formed code, so the answer does not tell whether a game has it."""
    if (clean := join_codes.read(code)) is None:
        raise Http404
    picture = BytesIO()
    symbol = segno.make_qr(absolute_url(request, f"/join/{clean}"), error="m")
    symbol.save(picture, kind="svg", dark="#10231c", light="#fff", border=3, omitsize=True)
    return _send(request, file_of(picture.getvalue(), "image/svg+xml"), cache="private, no-cache")


def _send(request: HttpRequest, file: File, *, cache: str = "no-cache") -> HttpResponse:
    tag = f'W/"{file.digest}"'
    headers = {"Cache-Control": cache, "Vary": "Accept-Encoding"}
    # Some fifty scripts and styles make up a first visit, and neither header does anything for one.
    if cache != _FOR_GOOD or not file.content_type.startswith("text/"):
        headers |= {"Content-Security-Policy": POLICY, "ETag": tag}
    content = file.plain
    if len(file.gzipped) < len(content) and _TAKES_GZIP.search(
        request.headers.get("Accept-Encoding", "")
    ):
        content, headers["Content-Encoding"] = file.gzipped, "gzip"
    response = HttpResponse(content, content_type=file.content_type, headers=headers)
    return get_conditional_response(request, etag=tag, response=response) or response
