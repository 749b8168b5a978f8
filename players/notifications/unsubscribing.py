"""One-click unsubscribing (RFC 8058). The link's code can do this and nothing else."""

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from players.models import Player


def unsubscribe_url(player: Player) -> str:
    return f"{settings.PUBLIC_URL}/api/v1/unsubscribe?code={_signer().sign(player.pk)}"


@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest) -> HttpResponse:
    """Only a POST unsubscribes, since mail scanners fetch every link that they see."""
    try:
        player_id = _signer().unsign(request.GET.get("code", ""))
    except BadSignature:
        return render(request, "notifications/unsubscribe.html", {"step": "broken"}, status=400)
    if request.method != "POST":
        return render(request, "notifications/unsubscribe.html", {"step": "ask"})
    Player.objects.filter(pk=player_id).update(email_notices=False)
    return render(request, "notifications/unsubscribe.html", {"step": "done"})


def _signer() -> Signer:
    return Signer(salt="unsubscribe", sep=".")
