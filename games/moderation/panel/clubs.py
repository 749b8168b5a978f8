"""The panel's pages about clubs. Neither shows an invite code."""

from collections.abc import Callable

from django import forms
from django.db.models import Count, Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.text import Truncator

from config.http.api.problems import missing
from games.clubs.queries import OLDEST_FIRST, presets_of
from games.models import Game
from games.moderation import roles
from games.moderation.actions import clubs as actions
from games.moderation.panel.fields import PickField, ReasonField, offer_picks
from games.moderation.panel.pages import (
    MAX_SEARCH,
    ActionForm,
    handle_action,
    one_page,
    search_text,
    show,
    staff_of,
)
from players.clubs import queries
from players.clubs.models import MAX_CLUB_NAME, Club, Membership, Role
from players.models import Player
from players.text import one_line


class Rename(ActionForm):
    label = "Rename"
    effect = "The owner can rename it again, unless they are muted."
    name = forms.CharField(label="New name", max_length=MAX_CLUB_NAME)
    reason = ReasonField("Reason, which the owner is sent")

    def perform(self, staff: Player, subject: str) -> str:
        actions.rename_club(staff=staff, club_id=subject, **self.cleaned_data)
        return "The club is renamed."


class RemoveNotice(ActionForm):
    label = "Remove a notice"
    effect = "It is deleted for good. A report about it keeps its own copy."
    notice_id = PickField("Notice")
    reason = ReasonField("Reason, which its writer is sent")

    def perform(self, staff: Player, subject: str) -> str:
        actions.remove_notice(staff=staff, club_id=subject, **self.cleaned_data)
        return "The notice is removed."


class RemovePreset(ActionForm):
    label = "Remove house rules"
    effect = "They are deleted for good. Games that were made from them go on."
    preset_id = PickField("House rules")
    reason = ReasonField("Reason, which the owner is sent")

    def perform(self, staff: Player, subject: str) -> str:
        actions.remove_preset(staff=staff, club_id=subject, **self.cleaned_data)
        return "The house rules are removed."


class HandOver(ActionForm):
    label = "Hand over"
    effect = "The present owner becomes a plain member, and the invite link is replaced."
    member = PickField("New owner")
    reason = ReasonField("Reason, which the present owner is sent")

    def perform(self, staff: Player, subject: str) -> str:
        actions.hand_over_club(staff=staff, club_id=subject, **self.cleaned_data)
        return "The club has a new owner."


class Close(ActionForm):
    label = "Close the club"
    effect = (
        "Its members, notices and house rules are forgotten, and its waiting games are cancelled."
        " Running games play on."
    )
    reason = ReasonField("Reason, which the owner is sent")
    sure = forms.BooleanField(label="I know that this cannot be undone")

    def perform(self, staff: Player, subject: str) -> str:
        actions.close_club(staff=staff, club_id=subject, reason=self.cleaned_data["reason"])
        return "The club is closed."


_ACTION_FORMS: dict[str, type[ActionForm]] = {
    "rename": Rename,
    "remove_notice": RemoveNotice,
    "remove_preset": RemovePreset,
    "hand_over": HandOver,
    "close": Close,
}


def clubs(request: HttpRequest) -> HttpResponse:
    text = one_line(search_text(request)[:MAX_SEARCH])
    found = Club.objects.filter(closed_at=None)
    if text:
        player = Q(player=text) | Q(player__username=Player.normalize_username(text))
        theirs = Membership.objects.filter(player).values("club")
        found = Club.objects.filter(Q(pk=text) | Q(name__icontains=text) | Q(pk__in=theirs))
    owners = Membership.objects.filter(role=Role.OWNER).select_related("player")
    rows = found.annotate(size=Count("memberships")).order_by("-created_at", "id")
    rows = rows.prefetch_related(Prefetch("memberships", owners, to_attr="owners"))
    return show(request, "clubs", "Clubs", q=text, rows=one_page(request, rows))


def club(request: HttpRequest, club_id: str) -> HttpResponse:
    return handle_action(
        request, _ACTION_FORMS, club_id, lambda offered: _page(request, club_id, offered)
    )


def _page(request: HttpRequest, club_id: str, offered: dict[str, ActionForm]) -> TemplateResponse:
    shown = Club.objects.filter(pk=club_id).first()
    if shown is None:
        raise missing("club")
    members = list(queries.roll(club_id=club_id).order_by(*queries.BY_SENIORITY))
    presets = presets_of(club_id=club_id).order_by(*OLDEST_FIRST)
    board = shown.notices.select_related("player").order_by(*queries.NEWEST_FIRST)
    notices = one_page(request, board)
    picks = {
        ("remove_notice", "notice_id"): [
            (each.pk, Truncator(each.text).chars(60)) for each in notices
        ],
        ("remove_preset", "preset_id"): [(each.pk, each.name) for each in presets],
        ("hand_over", "member"): [
            (each.player_id, f"{each.player.name} ({each.player.username or 'guest'})")
            for each in members
            if not each.owns
        ],
    }
    for name in offer_picks(offered, picks):
        del offered[name]
    return show(
        request,
        "club",
        shown.name or "A club with no name",
        club=shown,
        members=members,
        presets=presets,
        rows=notices,
        games=Game.objects.filter(club_id=club_id, board=1).count(),
        actions=offered.items(),
        obstacle=actions.obstacle(staff_of(request), shown),
        history=actions.history(shown)[:20],
    )


ROUTES: tuple[tuple[str, Callable[..., HttpResponse], str | None], ...] = (
    ("clubs/", clubs, roles.HANDLE_REPORTS),
    ("clubs/<id:club_id>/", club, roles.HANDLE_REPORTS),
)
