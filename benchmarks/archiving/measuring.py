"""Plays, weighs, archives, weighs again, and compares the answers."""

import time
from collections import Counter
from math import ceil
from statistics import mean, median

from django.db import connection

from benchmarks.archiving import sizes
from benchmarks.archiving.club import KINDS, Club
from games.actions.archiving import archive_due
from games.archive import shelf
from games.feed.packing import pack_all
from games.models import Game
from games.queries import history
from games.queries.games import load_game
from tests.client import Api, ok
from tests.games.archive.answers import about_game, about_player, differences
from tests.games.moderation.panel import Staff

BYTES_A_MOVE, BYTES_A_GAME = 8, 1500


def measure(*, tables, games, compared):
    """Print the figures, and return whether every target is met."""
    connection.cursor().execute("SET synchronous_commit = off")
    club = Club(tables)
    club.play()
    played = [load_game(game_id) for game_id in club.kinds]
    moves = {game.id: len(history.moves(game)) for game in played}
    copies = ceil(games / len(played))
    print(
        f"{len(played)} games of {mean(moves.values()):.0f} moves on average, {copies} times each"
    )
    readers = {player.pk: Api.of(player) for player in club.players}
    chosen = [game for game in played if game.board == 1][:compared]
    Game.objects.filter(pk__in=[game.id for game in chosen]).update(visibility="public")
    staff = Staff.admin()

    said, opening = _answers(chosen, readers, staff), _opening(played, readers)
    before = sizes.weigh(ceil(copies / 10))
    started = time.process_time()
    outcomes = Counter(map(str, archive_due(days=0)))
    each = (time.process_time() - started) / len(played)
    print(f"Archiving took {each * 1e3:.0f} ms of CPU a game: {dict(outcomes)}")
    pack_all()
    after = sizes.weigh(copies)

    within_budget = _report_sizes(before, after, moves, club.kinds)
    shelf.clear()
    cold = _opening(played, readers, forgetting=True)
    longest = max(played, key=lambda game: game.version)
    print(
        f"\nMilliseconds of CPU for a game's view   median   the longest ({longest.version} events)"
    )
    for name, times in [
        ("from its rows", opening),
        ("archived", cold),
        ("archived, and opened lately", _opening(played, readers)),
    ]:
        print(f"{name:38} {median(times.values()) * 1e3:7.1f} {times[longest.id] * 1e3:13.1f}")
    shelf.clear()
    changed = differences(said, _answers(chosen, readers, staff))
    print(f"\n{len(changed)} of {len(said)} answers about {len(chosen)} games differ", *changed[:9])
    return within_budget and not changed


def _answers(games, readers, staff):
    found = {}
    for game in games:
        own = [readers[player_id] for player_id in game.player_ids]
        found |= about_game(f"/games/{game.id}", [*own, Api()], staff)
    return found | about_player(readers[games[0].creator_id])


def _opening(games, readers, *, forgetting=False):
    times = {}
    for game in games:
        reader, path = readers[game.creator_id], f"/games/{game.id}"
        ok(reader.get(path))
        if forgetting:
            shelf.clear()
        started = time.thread_time()
        reader.get(path)
        times[game.id] = time.thread_time() - started
    return times


def _report_sizes(before, after, moves, kinds):
    games, all_moves = len(moves), sum(moves.values())
    print("\nBytes a game, with indexes and TOAST    before    after")
    for table in before:
        print(f"{table:36} {before[table] / games:9.0f} {after[table] / games:8.0f}")
    total = sum(after.values())
    print(f"{'all':36} {sum(before.values()) / games:9.0f} {total / games:8.0f}")
    print(f"{'the budget':46} {BYTES_A_MOVE * all_moves / games + BYTES_A_GAME:8.0f}")

    parts = {game.id: _parts(game) for game in Game.objects.filter(archive__isnull=False)}
    print("\nBytes a move in the archive    moves   times    keys")
    for kind in (*KINDS, "all"):
        if ids := [each for each in parts if kind in (kinds[each], "all")]:
            count = sum(moves[each] for each in ids)
            sums = map(sum, zip(*(parts[each] for each in ids), strict=True))
            print(f"{kind:28}", *(f"{size / count:7.2f}" for size in sums))
    feed = sum(after[table] for table in sizes.feed_tables())
    # A game that stayed as rows is charged to the moves, with all of its steps.
    growing = sum(map(sum, parts.values())) + feed + after["games_step"]
    a_move, a_game = growing / all_moves, (total - growing) / games
    print(f"The feeds take {feed / all_moves:.2f} bytes a move.")
    print(f"Before: {sum(before.values()) / all_moves:.0f} bytes a move, all told.")
    print(f"After: {a_move:.2f} bytes a move with the feeds (target {BYTES_A_MOVE}),", end=" ")
    print(f"and {a_game:.0f} a game besides (target {BYTES_A_GAME}).")
    return a_move <= BYTES_A_MOVE and a_game <= BYTES_A_GAME


def _parts(game):
    *_, script, keys, literals = game.unpacked
    return len(script.text + script.cards + literals), sum(map(len, script.gaps)), len(keys.codes)
