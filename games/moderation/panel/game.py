"""The game viewer, with the rulings beside it."""

from typing import ClassVar

from django import forms
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from games.clocks import turns
from games.models import EndReason, Game, Status
from games.moderation import conflicts, replay, roles
from games.moderation.actions import rulings
from games.moderation.models import AuditEntry
from games.moderation.panel.fields import ReasonField
from games.moderation.panel.pages import Deed, handle_deed, show, staff_of
from games.moderation.panel.table import table_of
from games.queries.games import load_game
from players.models import Player

_HOUR = 3600
_EXTRA = [(_HOUR, "1 hour"), (24 * _HOUR, "1 day"), (72 * _HOUR, "3 days"), (168 * _HOUR, "1 week")]


class Ruling(Deed):
    label: ClassVar[str]
    effect: ClassVar[str]

    reason = ReasonField(label="Reason, for the audit log")


class Pause(Ruling):
    label, effect = "Pause the clock", "Nobody can run out of time. Players can still move."

    def perform(self, staff: Player, subject: str) -> str:
        rulings.pause_game(staff=staff, game_id=subject, **self.cleaned_data)
        return "The clock is paused."


class Resume(Ruling):
    label, effect = "Resume the clock", "It runs on from where it stood."

    def perform(self, staff: Player, subject: str) -> str:
        rulings.resume_game(staff=staff, game_id=subject, **self.cleaned_data)
        return "The clock runs again."


class GiveTime(Ruling):
    label, effect = "Give time", "Adds to the turn that is being played."
    seconds = forms.TypedChoiceField(choices=_EXTRA, coerce=int, label="How much")
    field_order = ["seconds"]

    def perform(self, staff: Player, subject: str) -> str:
        rulings.give_time(staff=staff, game_id=subject, **self.cleaned_data)
        return "The time is added."


class Adjudicate(Ruling):
    label = "Adjudicate"
    effect = "Ends the game for good, with a win for this player and any partner. Ratings move."
    winner = forms.IntegerField(min_value=0, max_value=99, widget=forms.Select)
    field_order = ["winner"]

    def perform(self, staff: Player, subject: str) -> str:
        winners, reason = [self.cleaned_data["winner"]], self.cleaned_data["reason"]
        rulings.adjudicate(staff=staff, game_id=subject, winners=winners, reason=reason)
        return "The game is decided."


class Annul(Ruling):
    label, effect = "Annul", "The game ends for good with no winner, and ratings are restored."

    def perform(self, staff: Player, subject: str) -> str:
        rulings.annul(staff=staff, game_id=subject, **self.cleaned_data)
        return "The game is annulled."


_DEEDS: dict[str, type[Deed]] = {
    "pause": Pause,
    "resume": Resume,
    "give_time": GiveTime,
    "adjudicate": Adjudicate,
    "annul": Annul,
}


def game(request: HttpRequest, game_id: str) -> HttpResponse:
    return handle_deed(request, _DEEDS, game_id, lambda deeds: _page(request, game_id, deeds))


def _page(request: HttpRequest, game_id: str, deeds: dict[str, Deed]) -> TemplateResponse:
    staff, shown = staff_of(request), load_game(game_id)
    frame = replay.frame_at(shown, _step_number(request, shown))
    deal = frame.entries[frame.number - 1].deal
    playing = [(seat.number, seat.name) for seat in shown.roster if not seat.has_left]
    deeds["adjudicate"].fields["winner"].widget.choices = [("", "Choose…"), *playing]
    return show(
        request,
        "game",
        " v ".join(seat.name for seat in shown.roster),
        game=shown,
        frame=frame,
        table=table_of(shown, frame),
        moves=[entry for entry in frame.entries if entry.deal == deal],
        deal=deal,
        deals=sorted({entry.deal: entry.number for entry in reversed(frame.entries)}.items()),
        seconds_left=turns.seconds_left(shown),
        rulings=[(name, deeds[name]) for name in _possible(shown)],
        conflict=conflicts.over_game(staff, shown)
        if staff.has_perm(roles.RULE_GAMES)
        else "Your role does not include ruling on games.",
        ruled=AuditEntry.objects.filter(game_id=shown.id).order_by("-id"),
    )


def _step_number(request: HttpRequest, shown: Game) -> int | None:
    """A report knows the game's version when it was filed, and links to that as `seq`."""
    step, seq = (request.GET.get(name, "")[:9] for name in ("step", "seq"))
    if seq.isdecimal():
        return shown.steps.filter(seq__lte=int(seq)).count()
    return int(step) if step.isdecimal() else None


def _possible(shown: Game) -> list[str]:
    if shown.status == Status.ACTIVE:
        return ["resume" if shown.held else "pause", "give_time", "adjudicate", "annul"]
    void = shown.status == Status.CANCELLED or shown.end_reason == EndReason.ANNULLED
    return [] if void else ["annul"]
