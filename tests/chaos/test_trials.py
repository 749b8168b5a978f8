"""The trials of `make chaos` at a small size, and other ways in which a machine fails a clock."""

import time

import pytest

from tests.chaos import trials
from tests.chaos.cluster import running_cluster
from tests.chaos.machine import DAY, WallClock
from tests.processes import eventually, ok, running_server
from tests.system.playing import bot_game, friendly_game, play_out

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("trial", "stack"),
    [
        (trials.step_the_clock, "embedded"),
        (trials.fill_the_disk, "embedded"),
        (trials.fill_the_disk, "postgres"),
        (trials.abandon_exports, "embedded"),
        (trials.kill_the_archiver, "embedded"),
    ],
    ids=lambda value: getattr(value, "__name__", value),
)
def test_nobody_loses_on_time(tmp_path, trial, stack):
    assert trial(tmp_path, stack, trials.SMALL).breaches == []


def test_a_clock_that_jumps_ahead_and_returns_ends_nothing(tmp_path):
    clock = WallClock(tmp_path / "clock")
    with running_server(tmp_path, **clock.variables) as server:
        ada, ben = server.guest("Ada"), server.guest("Ben")
        waiting = ok(ben.post("/games", {"variant": "gin"}))
        ok(ada.post("/me/vacation", {"days": 2}))
        vacation = ok(ada.get("/me/vacation"))

        clock.set(90 * DAY)
        trials.check_timeouts_come(server)
        time.sleep(2)  # by now every sweep has seen the new date
        clock.set(0)
        time.sleep(2)

        assert ok(ada.get("/me/vacation")) == vacation
        assert ok(ben.get(f"/games/{waiting['id']}"))["status"] == "waiting"


def test_every_part_works_on_machines_whose_clocks_disagree(tmp_path):
    errors = (0, 4 * DAY, 2 * DAY, 7, -4 * DAY, -3600)
    clocks = [WallClock(tmp_path / f"clock{error}", error).variables for error in errors]
    with running_cluster(tmp_path, variables=clocks) as cluster:
        for api in cluster.apis:
            trials.check_timeouts_come(api)
        ada = cluster.apis[0].guest()
        assert play_out(ada, bot_game(ada)["id"])["status"] == "finished"
        assert all(api.answers() for api in cluster.apis)


def test_a_stuck_sweep_holds_up_no_timeout_and_a_dead_beat_is_noticed(tmp_path):
    with running_cluster(tmp_path) as cluster:
        api = cluster.apis[0]
        with cluster.postgres.locking("vacations_vacation", "accounts_departure"):
            waits = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'relation'"
            eventually(lambda: cluster.postgres.rows(waits), what="a sweep to be stuck")
            for beat in cluster.beats:
                beat.kill()
            view, player, _ = friendly_game(api.guest(), api.guest(), clock={"turn_seconds": 5})
            path = f"/games/{view['id']}"
            eventually(lambda: ok(player.get(path))["version"] > view["version"], pause=0.2)
        eventually(lambda: "swept" in api.http.get("/readyz").json().get("detail", ""), pause=0.2)
