"""Reading the audit log."""

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.moderation import audit
from games.moderation.models import AuditEntry
from games.moderation.panel.pages import one_page, search_text, show, staff_of

MAX_EXPORT = 50_000


def _entries(request: HttpRequest) -> QuerySet[AuditEntry]:
    entries = AuditEntry.objects.select_related("player").order_by("-id")
    if text := search_text(request):
        entries = entries.filter(
            Q(staff_name=text.lower())
            | Q(action__icontains=text.replace(" ", "_"))
            | Q(player_id=text)
            | Q(player__name__iexact=text)
            | Q(game_id=text)
        )
    return entries


@require_safe
def audit_log(request: HttpRequest) -> HttpResponse:
    rows = one_page(request, _entries(request))
    return show(request, "audit_log", "Audit log", rows=rows, q=search_text(request))


@require_safe
def audit_export(request: HttpRequest) -> HttpResponse:
    audit.record(staff_of(request), "export_audit_log", detail=search_text(request))
    return HttpResponse(
        audit.csv_lines(_entries(request)[:MAX_EXPORT].iterator()),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="meldhouse-audit.csv"'},
    )
