"""Form fields that several of the panel's actions share."""

from typing import Any

from django import forms

from players.sanctions.models import MAX_REASON
from players.text import paragraphs


class ReasonField(forms.CharField):
    def __init__(self, label: str = "Reason, which the player will read", **options: Any) -> None:
        widget = forms.Textarea({"rows": 3})
        super().__init__(max_length=MAX_REASON, label=label, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return paragraphs(super().to_python(value) or "")


class IdField(forms.RegexField):
    def __init__(self, **options: Any) -> None:
        super().__init__(r"\A[0-9A-Za-z_-]{1,64}\Z", widget=forms.HiddenInput, **options)
