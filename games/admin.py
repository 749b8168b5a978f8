"""Browsing games. The list loads no column with a secret, and a row opens in the viewer."""

from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path

from games.models import Game, Seat
from players.admin import BrowseOnly

_SHOWN = ("variant", "status", "rated", "visibility", "end_reason", "held", "created_at")
_SHORTCUTS = (
    ("All", ""),
    ("Active", "status=active"),
    ("Waiting", "status=waiting"),
    ("Finished", "status=finished"),
    ("Rated", "rated=1"),
    ("Paused by staff", "held=1&status=active"),
)


@admin.register(Game)
class GameAdmin(BrowseOnly):
    change_list_template = "panel/games.html"
    list_filter = ["status", "rated", "held"]
    list_per_page = 50
    ordering = ["-created_at"]
    search_fields = ["id"]
    actions = None
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def get_urls(self) -> list[URLPattern]:
        """Django's form, history and delete pages are left out, rather than guarded."""
        wrap = self.admin_site.admin_view
        return [
            path("", wrap(self.changelist_view), name="games_game_changelist"),
            path("<id:game_id>/change/", wrap(self.open_viewer), name="games_game_change"),
        ]

    def open_viewer(self, request: HttpRequest, game_id: str) -> HttpResponse:
        return redirect("admin:game", game_id)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        chosen = [name for name in ("held", "rated", "status") if name in request.GET]
        filtered_by = "&".join(f"{name}={request.GET[name]}" for name in chosen)
        context = {"title": "Games", "shortcuts": _SHORTCUTS, "filtered_by": filtered_by}
        return super().changelist_view(request, context)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        seats = Seat.objects.select_related("player").defer("entropy").order_by("number")
        return Game.objects.only(*_SHOWN).prefetch_related(Prefetch("seats", seats))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        if text := search_term.strip():
            seats = Seat.objects.filter(Q(player=text) | Q(player__name__icontains=text))
            queryset = queryset.filter(Q(pk=text) | Q(pk__in=seats.values("game")))
        return queryset, False
