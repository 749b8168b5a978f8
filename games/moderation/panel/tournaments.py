"""The panel's pages about tournaments. Neither shows a seed or a card."""

from collections.abc import Callable

from django import forms
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.text import Truncator

from config.http.api.problems import missing
from games.models import Status
from games.moderation import roles
from games.moderation.actions import tournaments as actions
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
from games.tournaments import queries
from games.tournaments.models import (
    MAX_NAME,
    MAX_REASON,
    MAX_ROUNDS,
    MAX_TABLE,
    Entry,
    EntryState,
    Tournament,
)
from players.clubs.models import Club
from players.models import Player
from players.text import one_line

_SEATS = {"first": (0,), "second": (1,), "both": (0, 1), "neither": ()}


def _public_reason() -> forms.CharField:
    return forms.CharField(
        label="Reason, which all who see the tournament can read", max_length=MAX_REASON
    )


class Rename(ActionForm):
    label = "Rename"
    effect = "The organiser cannot change the name back."
    name = forms.CharField(label="New name", max_length=MAX_NAME)
    reason = ReasonField("Reason, which the organiser is sent")

    def perform(self, staff: Player, subject: str) -> str:
        actions.rename_tournament(staff=staff, tournament_id=subject, **self.cleaned_data)
        return "The tournament is renamed."


class EraseReason(ActionForm):
    label = "Erase a ruling's reason"
    effect = "The words are deleted for good. The ruling stands."
    ruling_id = forms.IntegerField(
        label="Ruling", min_value=1, max_value=2**31 - 1, widget=forms.Select
    )
    reason = ReasonField("Reason, which its writer is sent")

    def perform(self, staff: Player, subject: str) -> str:
        actions.erase_reason(staff=staff, tournament_id=subject, **self.cleaned_data)
        return "The reason is erased."


class Remove(ActionForm):
    label = "Remove a player"
    effect = "They lose their undecided pairings, and cannot join again. Their games go on."
    player = PickField("Player")
    reason = _public_reason()

    def perform(self, staff: Player, subject: str) -> str:
        actions.remove_entrant(staff=staff, tournament_id=subject, **self.cleaned_data)
        return "The player is removed."


class Rule(ActionForm):
    label = "Rule on a pairing"
    effect = "It counts in the tournament alone. To change a game or a rating, open the game."
    number = forms.IntegerField(label="Round", min_value=1, max_value=MAX_ROUNDS)
    table = forms.IntegerField(min_value=1, max_value=MAX_TABLE)
    result = forms.ChoiceField(
        choices=[
            ("", "Choose…"),
            ("first", "The first player wins"),
            ("second", "The second player wins"),
            ("both", "A draw"),
            ("neither", "Neither scores"),
        ]
    )
    reason = _public_reason()

    def perform(self, staff: Player, subject: str) -> str:
        terms = dict(self.cleaned_data)
        seats = _SEATS[terms.pop("result")]
        actions.rule_on_pairing(staff=staff, tournament_id=subject, seats=seats, **terms)
        return "The pairing has its result."


class Cancel(ActionForm):
    label = "Call the tournament off"
    effect = "Nobody wins it. Games that have begun go on as ordinary games."
    reason = _public_reason()
    sure = forms.BooleanField(label="I know that this cannot be undone")

    def perform(self, staff: Player, subject: str) -> str:
        reason = self.cleaned_data["reason"]
        actions.cancel_tournament(staff=staff, tournament_id=subject, reason=reason)
        return "The tournament is called off."


_ACTION_FORMS: dict[str, type[ActionForm]] = {
    "rename": Rename,
    "erase_reason": EraseReason,
    "remove": Remove,
    "rule": Rule,
    "cancel": Cancel,
}
_CLOSED_WHILE: dict[str, tuple[str, ...]] = {
    Status.WAITING: ("rule",),
    Status.FINISHED: ("remove", "cancel"),
    Status.CANCELLED: ("remove", "rule", "cancel"),
}


def tournaments(request: HttpRequest) -> HttpResponse:
    text = one_line(search_text(request)[:MAX_SEARCH])
    found = Tournament.objects.all()
    if text:
        username = Player.normalize_username(text)
        players = Player.objects.filter(Q(pk=text) | Q(username=username))
        entered = Entry.objects.filter(player__in=players).values("tournament")
        named = Q(pk=text) | Q(club_id=text) | Q(name__icontains=text)
        found = found.filter(named | Q(organiser__in=players) | Q(pk__in=entered))
    rows = queries.listed(found, None).order_by(*queries.LIVE_FIRST)
    return show(request, "tournaments", "Tournaments", q=text, rows=one_page(request, rows))


def tournament(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return handle_action(
        request,
        _ACTION_FORMS,
        tournament_id,
        lambda offered: _page(request, tournament_id, offered),
    )


def _page(
    request: HttpRequest, tournament_id: str, offered: dict[str, ActionForm]
) -> TemplateResponse:
    shown = Tournament.objects.filter(pk=tournament_id).select_related("organiser").first()
    if shown is None:
        raise missing("tournament")
    entries, results, places, winners = queries.standings_of(shown)
    rulings = list(shown.rulings.select_related("by", "player", "pairing").order_by("-id"))
    picks = {
        ("remove", "player"): [
            (player_id, f"{each.player.name} ({each.player.username or 'guest'})")
            for player_id, each in entries.items()
            if each.state == EntryState.PLAYING
        ],
        ("erase_reason", "ruling_id"): [
            (str(each.pk), Truncator(each.reason).chars(60)) for each in rulings if each.reason
        ],
    }
    closed = {*_CLOSED_WHILE.get(shown.status, ()), *offer_picks(offered, picks)}
    rows = one_page(request, sorted(results, key=lambda each: -each.meeting.round))
    return show(
        request,
        "tournament",
        shown.name,
        tournament=shown,
        club=Club.objects.filter(pk=shown.club_id).first(),
        standings=[(place, entries[place.player], place.player in winners) for place in places],
        rows=rows,
        pairings=[
            (each, [entries[player].player for player in each.meeting.players]) for each in rows
        ],
        rulings=rulings,
        actions=[(name, form) for name, form in offered.items() if name not in closed],
        obstacle=actions.obstacle(staff_of(request), shown),
        history=actions.history(shown)[:20],
    )


ROUTES: tuple[tuple[str, Callable[..., HttpResponse], str | None], ...] = (
    ("tournaments/", tournaments, roles.VIEW_GAMES),
    ("tournaments/<id:tournament_id>/", tournament, roles.VIEW_GAMES),
)
