"""The migration that adds to 1.0.0's games what that release did not keep."""

import json
from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from games.actions.change import changing
from games.models import Game, Seat
from tests.client import ok
from tests.games.company import id_in, start

complete = import_module("games.migrations.0003_complete_in_batches").complete


def stored():
    return {game.id: (game.state, game.aborted) for game in Game.objects.exclude(snapshot="broken")}


def as_first_released(game):
    snapshot, rows = json.loads(game.snapshot), json.loads(game.scoresheet)
    snapshot["left"].sort()
    for row in rows:
        del row["wild_rank"]
    game.snapshot, game.scoresheet = json.dumps(snapshot), json.dumps(rows)
    game.aborted |= bool(snapshot["left"]) and any(not seat.player for seat in game.roster)
    game.save()


def test_the_order_of_leaving_and_wild_ranks_are_found_in_the_steps(ada, ben, cy):
    for variant, setup in [("indian", {"wild": "X"}), ("shanghai", {"deal": 3}), ("canasta", {})]:
        with changing(id_in(start(ada, ben, variant=variant, setup=setup))) as change:
            for _ in range(2):
                change.call_stalemate(change.seats[change.state.turn])
    left = start(ada, ben, cy)
    for player in (cy, ada):
        ok(player.post(f"{left}/resign"))
    to_a_bot, broken = start(ada, bots=["easy"]), start(ada, ben, variant="indian")
    Seat.objects.filter(game=id_in(to_a_bot), player__isnull=False).update(moved=True)
    ok(ada.post(f"{to_a_bot}/resign"))
    for game in Game.objects.filter(pk=id_in(broken)):
        game.snapshot = game.scoresheet = "broken"
        game.save()
    right = stored()
    for game in Game.objects.filter(pk__in=right):
        as_first_released(game)
    assert all(game != right[game_id] for game_id, game in stored().items())
    complete(apps, SimpleNamespace(connection=connection))
    assert stored() == right
    assert ok(ben.get(left))["ranking"] == [2, 1, 3]
