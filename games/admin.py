"""Browsing games. The list names each column that it shows, and a row opens in the viewer."""

from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path

from games.models import Game, Seat

_SHOWN = ("variant", "status", "rated", "visibility", "end_reason", "created_at")


@admin.register(Game)
class GameAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["table", *_SHOWN]
    list_filter = ["status", "variant", "rated", "visibility", "held", "end_reason"]
    ordering = ["-created_at"]
    search_fields = ["id"]
    search_help_text = "A player's name or id, or a game's id."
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
        return super().changelist_view(request, {"title": "Games"})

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

    @admin.display(description="Players")
    def table(self, game: Game) -> str:
        return " v ".join(seat.name for seat in game.seats.all())

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False
