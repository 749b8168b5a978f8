"""The forms beside a case."""

from datetime import UTC, datetime, time, timedelta
from typing import Any, ClassVar

from django import forms
from django.db import transaction

from config.http.values import this_second
from games.moderation.actions import reports, sanctions
from games.moderation.panel.fields import IdField, ReasonField
from games.moderation.panel.pages import Deed
from players.models import MAX_NAME, Player
from players.sanctions.models import Sanction

Kind = Sanction.Kind

_LENGTHS = [("1", "1 day"), ("3", "3 days"), ("7", "1 week"), ("30", "30 days")]
_BY_DATE = ("date", "Until the date below")
_FOR_GOOD = ("", "No end")
_LAST_YEAR = 2200


class Claim(Deed):
    def perform(self, staff: Player, subject: Player) -> str:
        reports.claim_case(staff=staff, player_id=subject.pk)
        return "The case is yours for two hours."


class Release(Deed):
    def perform(self, staff: Player, subject: Player) -> str:
        reports.release_case(staff=staff, player_id=subject.pk)
        return "Anyone can take this case now."


class OnReports(Deed):
    reports = forms.RegexField(r"\A[0-9a-z ]*\Z", required=False, widget=forms.HiddenInput)

    def settle(self, staff: Player, player: Player, *, upheld: bool, note: str = "") -> int:
        ids = self.cleaned_data["reports"].split()
        return reports.settle_reports(
            staff=staff, player_id=player.pk, report_ids=ids, upheld=upheld, note=note
        )


class Settle(OnReports):
    outcome = forms.ChoiceField(
        choices=[("dismissed", "Dismissed: no rule was broken"), ("upheld", "Upheld: dealt with")]
    )
    note = ReasonField(label="Note, for staff only", required=False)

    def perform(self, staff: Player, subject: Player) -> str:
        upheld = self.cleaned_data["outcome"] == "upheld"
        count = self.settle(staff, subject, upheld=upheld, note=self.cleaned_data["note"])
        return f"Reports {self.cleaned_data['outcome']}: {count}. Those who filed them are told."


class Sanctioning(OnReports):
    label: ClassVar[str]
    effect: ClassVar[str]
    done: ClassVar[str]
    kind: ClassVar[str]

    reason = ReasonField()
    uphold = forms.BooleanField(required=False, initial=True, label="Uphold the open reports too")

    @transaction.atomic
    def perform(self, staff: Player, subject: Player) -> str:
        self.impose(staff, subject, self.cleaned_data["reason"])
        upheld = self.cleaned_data["uphold"] and self.settle(staff, subject, upheld=True)
        return f"{self.done} Reports upheld: {upheld}." if upheld else self.done

    def impose(self, staff: Player, player: Player, reason: str) -> None:
        until = self.cleaned_data.get("until")
        sanctions.sanction_player(
            staff=staff, player_id=player.pk, kind=self.kind, reason=reason, until=until
        )


class Timed(Sanctioning):
    length = forms.ChoiceField(choices=[*_LENGTHS, _BY_DATE], initial="3", label="For how long")
    date = forms.DateField(
        required=False, label="Or its last day (UTC)", widget=forms.DateInput({"type": "date"})
    )
    field_order = ["length", "date", "reason"]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if day := data.get("date"):
            if day.year > _LAST_YEAR:
                raise forms.ValidationError({"date": "That is too far ahead."})
            data["until"] = datetime.combine(day + timedelta(days=1), time(), UTC)
        elif data.get("length") == _BY_DATE[0]:
            raise forms.ValidationError({"date": "Choose the last day."})
        elif data.get("length"):
            data["until"] = this_second() + timedelta(days=int(data["length"]))
        return data


class Warn(Sanctioning):
    label, kind, done = "Warn", Kind.WARNING, "The player is warned."
    effect = "They are told, and it stays in their history. Nothing else changes."


class Mute(Timed):
    label, kind, done = "Mute", Kind.MUTE, "The player is muted."
    effect = "They can play, but cannot chat or change their name."
    length = forms.ChoiceField(
        choices=[*_LENGTHS, _BY_DATE, _FOR_GOOD], initial="3", required=False, label="For how long"
    )


class Suspend(Timed):
    label, kind, done = "Suspend", Kind.SUSPENSION, "The player is suspended."
    effect = (
        "They can only look. When their time runs out a turn is played for them, with no forfeit."
    )


class Ban(Sanctioning):
    label, kind, done = "Ban", Kind.BAN, "The player is banned."
    effect = "They are shut out, and resign all their games. Undoing a ban brings no game back."
    sure = forms.BooleanField(label="I know that their games end for good")
    field_order = ["reason", "sure"]


class Rename(Sanctioning):
    label, done = "Rename", "The player is renamed."
    effect = "Others see the new name at once. The player signs in as before."
    name = forms.CharField(
        max_length=MAX_NAME, required=False, label="New name (empty for a neutral one)"
    )
    field_order = ["name", "reason"]

    def impose(self, staff: Player, player: Player, reason: str) -> None:
        name = self.cleaned_data["name"]
        sanctions.rename(staff=staff, player_id=player.pk, name=name, reason=reason)


class Hide(Sanctioning):
    label, done = "Hide a message", "The message is hidden."
    effect = "It vanishes from the table. Staff can still read it here."
    message = IdField()

    def impose(self, staff: Player, player: Player, reason: str) -> None:
        message_id = self.cleaned_data["message"]
        sanctions.hide_message(
            staff=staff, player_id=player.pk, message_id=message_id, reason=reason
        )


class OnSanction(Deed):
    sanction_id = IdField()
    reason = ReasonField()


class Undo(OnSanction):
    def perform(self, staff: Player, subject: Player) -> str:
        if sanctions.undo(staff=staff, player_id=subject.pk, **self.cleaned_data):
            return "It is undone, and the player is told."
        return "It is undone. They keep their present name: the old one is taken, or was replaced."


class Deny(OnSanction):
    def perform(self, staff: Player, subject: Player) -> str:
        sanctions.deny_appeal(staff=staff, player_id=subject.pk, **self.cleaned_data)
        return "The appeal is denied, and the player is told."


SANCTIONS: dict[str, type[Deed]] = {
    "hide": Hide,
    "warn": Warn,
    "rename": Rename,
    "mute": Mute,
    "suspend": Suspend,
    "ban": Ban,
}
DEEDS: dict[str, type[Deed]] = {
    **SANCTIONS,
    "claim": Claim,
    "release": Release,
    "settle": Settle,
    "undo": Undo,
    "deny": Deny,
}
