from importlib import import_module

from django.apps import apps

from games.moderation.models import LoggedName
from players.sanctions.models import Sanction
from tests.client import ok

fill_in = import_module("games.moderation.migrations.0004_fill_in_batches").fill_in


def test_earlier_entries_give_their_former_names_and_their_reasons_for_undoing(ada, olga):
    olga.undo(ada, olga.sanction(ada, "warn"))
    olga.sanction(ada, "rename", name="Neutral")
    LoggedName.objects.all().delete()
    Sanction.objects.update(lift_reason="")
    for _ in range(2):  # as after an interruption
        fill_in(apps, None)
    assert list(LoggedName.objects.values_list("entry__action", "name")) == [("rename", "Ada")]
    sanctions = ok(ada.get("/me/sanctions"))["results"]
    assert [each["lift_reason"] for each in sanctions] == [None, "A mistake"]
