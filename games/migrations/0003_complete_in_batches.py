"""Adds to games of 1.0.0 what it did not keep. Each batch is a transaction, and may be done twice.

The migration that this replaces has the same result, but takes several queries for each game.
"""

import json
from collections import defaultdict
from contextlib import suppress
from importlib import import_module
from typing import Any

from django.db import migrations
from django.db.models import Count, Exists, OuterRef

from config.http.database.backfills import in_batches, store

replaced = import_module("games.migrations.0003_complete_stored_games")
# A damaged game must not stop the upgrade. `repair_game` rebuilds it whole.
DAMAGE = (ValueError, LookupError, TypeError)


def order_leavers(games: Any, seats: Any, steps: Any) -> None:
    left = seats.filter(game__in=games).exclude(state="playing").values("game")
    several = list(left.annotate(many=Count("*")).filter(many__gt=1).values_list("game", flat=True))
    leavers = defaultdict(list)
    leavings = steps.filter(game__in=several, move__in=("resign", "forfeit")).order_by("seq")
    for game_id, seat in leavings.values_list("game", "seat"):
        leavers[game_id].append(seat)
    mended = {}
    for game_id, text in games.filter(pk__in=several).values_list("pk", "snapshot"):
        with suppress(*DAMAGE):
            snapshot = json.loads(text)
            snapshot["left"] = sorted(snapshot["left"], key=leavers[game_id].index)
            mended[game_id] = replaced.compact(snapshot)
    store(games, "snapshot", mended)


def name_wild_ranks(games: Any, steps: Any) -> None:
    with_wilds = games.filter(variant__in=("indian", "shanghai", "canasta"))
    sheets = list(with_wilds.exclude(scoresheet="[]").values_list("pk", "variant", "scoresheet"))
    with_cuts = [game_id for game_id, variant, _ in sheets if variant == "indian"]
    cuts: dict[str, dict[int, str]] = defaultdict(dict)
    cutting = steps.filter(game__in=with_cuts, stored_events__contains='"cut"')
    for game_id, events in cutting.values_list("game", "stored_events"):
        with suppress(*DAMAGE):
            cut = (event for event in json.loads(events) if event["type"] == "cut")
            cuts[game_id] |= {event["deal"]: event["cards"][0] for event in cut}
    mended = {}
    for game_id, variant, text in sheets:
        with suppress(*DAMAGE):
            rows = json.loads(text)
            for row in rows:
                row["wild_rank"] = wild_rank(variant, row["deal"], cuts[game_id])
            mended[game_id] = replaced.compact(rows)
    store(games, "scoresheet", mended)


def wild_rank(variant: str, deal: int, cuts: dict[int, str]) -> str:
    if variant == "indian":
        return cuts[deal][0].replace("X", "A")
    return "2" if variant == "canasta" else "A234567"[deal - 1]


def count_games_with_bots(games: Any, seats: Any) -> None:
    """A bot was taken for someone who had not moved, so every game left to one was aborted."""
    own = seats.filter(game=OuterRef("pk"))
    idle = own.filter(player__isnull=False, moved=False)
    games.filter(Exists(own.filter(player=None)), ~Exists(idle), aborted=True).update(aborted=False)


def complete(apps: Any, editor: Any) -> None:
    games, seats, steps = (
        apps.get_model("games", name).objects.using(editor.connection.alias)
        for name in ("Game", "Seat", "Step")
    )

    def mend(batch: Any) -> None:
        order_leavers(batch, seats, steps)
        name_wild_ranks(batch, steps)
        count_games_with_bots(batch, seats)

    in_batches(games, mend)


class Migration(migrations.Migration):
    atomic = False
    replaces = [("games", "0003_complete_stored_games")]
    dependencies = [("games", "0002_results")]
    operations = [migrations.RunPython(complete, migrations.RunPython.noop, elidable=True)]
