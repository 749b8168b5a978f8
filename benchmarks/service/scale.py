"""A database of a million games beside one of a thousand, and a long game beside a new one."""

import json

from benchmarks.service.filling import copy_games
from benchmarks.service.load import Table, median_times
from benchmarks.service.report import report
from benchmarks.service.rig import running_rig

ROUNDS = 300
MY_GAMES = 20
LONG_GAME = 2000

# Every sweep that beat sends, on each of the two databases in turn.
TIME_SWEEPS = """
import json, statistics, time
from django.conf import settings
from django.db import connection
from config.celery import app
app.loader.import_default_modules()
sweeps = [app.tasks[name].run for name in settings.CELERY_BEAT_SCHEDULE if name.endswith("sweep")]
times = {{name: [] for name in {names}}}
for _ in range(20):
    for name, taken in times.items():
        connection.close()
        connection.close_pool()
        connection.settings_dict["NAME"] = name
        for _ in range(10):
            started = time.perf_counter()
            for sweep in sweeps:
                sweep()
            taken.append(time.perf_counter() - started)
print(json.dumps([statistics.median(taken) for taken in times.values()]))
"""


def fill(rig, games):
    """Return twenty running games of one pair of players, among this many in all."""
    (api,) = rig.apis
    first = Table(api)
    copy_games(rig.sql, first, active=games // 10, finished=games - games // 10)
    return [first, *(Table(api, first.players) for _ in range(MY_GAMES - 1))]


def in_rotation(tables):
    def move(link):
        tables.append(tables.pop(0))
        return tables[0].move(link)

    return move


def my_turn(tables):
    """Ask for both players, so that the answers hold the twenty games between them."""

    async def ask(link):
        for player in tables[0].players:
            await link.ask("GET", "/api/v1/games?turn=mine", player.token)

    return ask


def compare(what, large, small):
    note = f"{large * 1e3:.2f} ms against {small * 1e3:.2f} ms"
    report(what, large / small, at_most=1.5, note=note)


def long_game(rig):
    (api,) = rig.apis
    old, new = Table(api), [Table(api) for _ in range(20)]
    old.advance(api, LONG_GAME - 1)
    for table in new:
        table.advance(api, 5)
    times = median_times([(api, old.move), (api, in_rotation(new))], 200)
    compare("Moves 2,000 to 2,200 of a game, to moves 6 to 15", *times)


def main():
    alone = {"apis": 1, "bares": 0, "workers": ()}
    with running_rig(**alone) as large, running_rig(**alone) as small:
        both = [(large.apis[0], fill(large, 1_000_000)), (small.apis[0], fill(small, 1_000))]
        large.sql.execute("CHECKPOINT")
        for what, job in (("A move", in_rotation), ('"My turn"', my_turn)):
            times = median_times([(api, job(tables)) for api, tables in both], ROUNDS)
            compare(f"{what} among 1,000,000 games, to 1,000", *times)
        names = [rig.sql.info.dbname for rig in (large, small)]
        times = json.loads(large.python(TIME_SWEEPS.format(names=names)))
        compare("Idle sweeps among 1,000,000 games, to 1,000", *times)
        long_game(small)
