"""Copies old names and reasons from the log. Each batch is a transaction, and may be done twice.

The migration that this replaces has the same result, but in one transaction.
"""

from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.models import Q

from config.http.database.backfills import in_batches, store

LIFTS = ("undo", "grant_appeal")


def fill_in(apps: Any, editor: Any) -> None:
    """An entry about a sanction has that sanction's id in its `detail`."""
    entries = apps.get_model("moderation", "AuditEntry").objects
    names = apps.get_model("moderation", "LoggedName").objects
    sanctions = apps.get_model("sanctions", "Sanction").objects

    def fill(batch: Any) -> None:
        logged, reasons = defaultdict(list), dict[str, str]()
        theirs = entries.filter(player__in=batch.values("player"), action__in=("rename", *LIFTS))
        for entry in theirs.order_by("pk"):
            logged[entry.player_id].append(entry)
        for sanction in batch:
            for entry in (
                each for each in logged[sanction.player_id] if sanction.pk in each.detail
            ):
                if entry.action == sanction.kind == "rename":
                    old_name = {"player_id": sanction.player_id, "name": sanction.subject}
                    names.get_or_create(entry=entry, **old_name)
                elif entry.action in LIFTS and sanction.lifted_at:
                    reasons.setdefault(sanction.pk, entry.reason)
        store(batch, "lift_reason", reasons)

    in_batches(sanctions.filter(Q(kind="rename") | Q(lifted_at__isnull=False)), fill)


class Migration(migrations.Migration):
    atomic = False
    replaces = [("moderation", "0004_fill_in_names_and_reasons")]
    dependencies = [
        ("moderation", "0003_logged_names_and_seen_outcomes"),
        ("sanctions", "0002_removed_usernames_and_seen_news"),
    ]
    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop, elidable=True)]
