"""The admins' page: the staff, the server's switches, and the plain tables."""

from django import forms
from django.conf import settings
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django_otp.plugins.otp_totp.models import TOTPDevice

from games.clocks import service
from games.moderation.actions import rulings
from games.moderation.actions import staff as staffing
from games.moderation.panel.fields import ReasonField
from games.moderation.panel.pages import Deed, handle_deed, show
from players.models import Player

_SWITCHES = {
    "SIGN_UP": "New players can sign up",
    "GUESTS_IN_PUBLIC": "Guests can join public games",
    "GUEST_CHAT": "Guests can chat",
    "STAFF_TOTP_REQUIRED": "Staff must have a second factor",
}


class Appoint(Deed):
    username = forms.CharField(max_length=30, label="Username of a registered player")

    def perform(self, staff: Player, subject: None) -> str:
        player = staffing.appoint_moderator(staff=staff, **self.cleaned_data)
        return f"Appointed {player.name}, who signs in here with their own password."


class OnStaff(Deed):
    player = forms.ModelChoiceField(Player.objects.filter(is_staff=True))


class Dismiss(OnStaff):
    def perform(self, staff: Player, subject: None) -> str:
        staffing.dismiss_staff(staff=staff, **self.cleaned_data)
        return "They are no longer staff."


class ResetSecondFactor(OnStaff):
    def perform(self, staff: Player, subject: None) -> str:
        staffing.reset_second_factor(staff=staff, **self.cleaned_data)
        return "They can sign in by password, and should set up a second factor again."


class Freeze(Deed):
    reason = ReasonField(label="Reason, for the audit log")

    def perform(self, staff: Player, subject: None) -> str:
        rulings.set_clocks_frozen(staff=staff, frozen=True, **self.cleaned_data)
        return "Every clock is stopped. Players can still move."


class Thaw(Deed):
    def perform(self, staff: Player, subject: None) -> str:
        rulings.set_clocks_frozen(staff=staff, frozen=False, reason="")
        return "The clocks run again."


_DEEDS: dict[str, type[Deed]] = {
    "appoint": Appoint,
    "dismiss": Dismiss,
    "reset": ResetSecondFactor,
    "freeze": Freeze,
    "thaw": Thaw,
}


def administration(request: HttpRequest) -> HttpResponse:
    def page(deeds: dict[str, Deed]) -> TemplateResponse:
        enrolled = Exists(TOTPDevice.objects.filter(user=OuterRef("pk"), confirmed=True))
        members = Player.objects.filter(is_staff=True).annotate(enrolled=enrolled)
        return show(
            request,
            "administration",
            "Administration",
            deeds=deeds,
            members=members.order_by("username").prefetch_related("groups"),
            frozen=service.read().frozen,
            switches=[(name, words, getattr(settings, name)) for name, words in _SWITCHES.items()],
        )

    return handle_deed(request, _DEEDS, None, page)
