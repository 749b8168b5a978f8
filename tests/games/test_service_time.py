"""Heartbeats are played by hand here. `tests/chaos` moves the clocks of real processes."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from threading import Event

import pytest
from django.apps import apps
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from config.http.api import problems
from config.http.database.failures import request_failed
from games import tasks
from games.clocks import heartbeats, service, turns, unsaved
from games.clocks.turns import DAY
from games.models import Game, ServiceClock
from games.sweeping import is_due
from tests.client import ok
from tests.games.tables import start, stored

STEPS = [-4 * DAY, -3600, -8, -3, 3, 8, 3600, 4 * DAY]


class Machine:
    """An API process, with a timer and a wall clock that a test can set."""

    def __init__(self, wrong_by=0):
        self.timer, self.wall = 1000.0, time.time() + wrong_by
        self.restart()

    def restart(self):
        self.heartbeat = heartbeats.ApiHeartbeat()
        self.beat(after=0)

    def beat(self, after=1):
        self.timer += after
        self.wall += after
        self.heartbeat.beat(timer=self.timer, wall=self.wall)

    def run(self, seconds):
        for _ in range(seconds):
            self.beat()
            tasks.sweep()


@pytest.fixture
def beats_file(settings, monkeypatch, tmp_path):
    """Keep heartbeats as the embedded default does, whichever database the tests have."""
    settings.UNSAVED_BEAT_SECONDS = 12
    monkeypatch.setattr(unsaved, "file", lambda: tmp_path / "beats")
    return unsaved.file()


with_beats_file = pytest.mark.parametrize("machine", ["mapped"], indirect=True)
either_way = pytest.mark.parametrize("machine", ["saved", "mapped"], indirect=True)


@pytest.fixture
def machine(db, request):
    if getattr(request, "param", None) == "mapped":
        request.getfixturevalue("beats_file")
    request_failed.clear()
    return Machine()


@pytest.fixture
def path(machine, ada, ben):
    """A game with exactly 20 seconds on its clock."""
    path = start(ada, ben, clock={"turn_seconds": 20, "on_timeout": "forfeit"})
    deadline = service.confirmed(service.read()) + 20
    Game.objects.update(deadline=deadline, alarm=deadline)
    return path


def seconds_until_forfeit(machine, path):
    for second in range(1, 30):
        machine.run(1)
        if stored(path).status == "finished":
            return second
    return None


def paused(player, path):
    return ok(player.get(path))["turn"]["paused"]


def not_ready():
    return [error["field"] for error in Client().get("/readyz").json().get("errors", [])]


@either_way
def test_a_clock_runs_out_on_time(machine, path):
    assert seconds_until_forfeit(machine, path) == 20


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize("restarts", [False, True])
def test_no_step_of_the_wall_clock_costs_or_gives_a_second(machine, path, step, restarts):
    for change in (step, -step):
        machine.wall += change
        if restarts:
            machine.restart()
        machine.run(5)
        assert not_ready() == []
    assert seconds_until_forfeit(machine, path) == 10


@pytest.mark.parametrize("step", [1.5, *STEPS])
def test_a_timer_that_jumps_or_a_process_that_stalls_counts_one_beat(machine, path, step):
    for _ in range(4):
        machine.beat(after=step)
    assert seconds_until_forfeit(machine, path) == 16


@pytest.mark.parametrize("wrong_by", [0, *STEPS])
def test_two_machines_count_each_second_once_and_either_can_go_on_alone(machine, path, wrong_by):
    other = Machine(wrong_by)
    for _ in range(5):
        machine.run(1)
        other.beat()
    assert seconds_until_forfeit(other, path) == 15


@pytest.mark.parametrize("wrong_by", STEPS)
def test_a_machine_that_disagrees_gives_a_whole_turn_and_shows_it_by_its_own_clock(
    db, ada, ben, wrong_by
):
    Machine(wrong_by).run(1)
    service.forget()
    game = stored(start(ada, ben, clock={"turn_seconds": 60}))
    clock = service.read()
    assert 60 <= game.deadline - service.confirmed(clock) <= 60 + service.LONGEST_GUESS_SECONDS
    shown = service.wall_time(clock, game.deadline) - time.time()
    assert shown == pytest.approx(turns.seconds_left(game), abs=service.KEPT_SECONDS)


@either_way
def test_nobody_loses_time_while_the_api_is_down(machine, path):
    machine.wall += 3600
    for _ in range(30):
        tasks.sweep()
    machine.restart()
    assert seconds_until_forfeit(machine, path) == 20


@either_way
def test_nobody_loses_time_while_the_workers_are_down(machine, path, ada):
    for _ in range(30):
        machine.beat()
    assert (paused(ada, path), not_ready()) == ("outage", ["workers"])
    assert ok(ada.get(path))["turn"]["seconds_left"] == 20
    tasks.sweep()
    assert (paused(ada, path), not_ready()) == (None, [])
    assert seconds_until_forfeit(machine, path) == 20


@either_way
def test_clocks_run_without_sweeps_and_the_server_says_that_they_are_missing(machine, path, ada):
    for _ in range(15):
        machine.beat()
        heartbeats.confirm()
    assert (paused(ada, path), not_ready()) == (None, ["workers"])
    assert seconds_until_forfeit(machine, path) == 5


@pytest.mark.parametrize("ahead", ["api_beat", "worker_beat"])
def test_deadlines_outlast_the_upgrade_from_heartbeats_in_wall_time(machine, path, ahead):
    with service.changing() as row:
        setattr(row, ahead, row.api_beat + 4 * DAY)
    migration = import_module("games.migrations.0004_count_service_time")
    migration.start_the_count(apps, connection.schema_editor())
    machine.restart()
    tasks.sweep()
    assert seconds_until_forfeit(machine, path) == 20


@either_way
def test_frozen_clocks_stand_still(machine, path, ada):
    service.set_frozen(True)
    machine.run(30)
    assert paused(ada, path) == "frozen"
    service.set_frozen(False)
    assert seconds_until_forfeit(machine, path) == 20


@either_way
def test_clocks_stop_while_the_database_takes_heartbeats_but_no_new_rows(machine, path, ada):
    def no_room(execute, sql, *more):
        if sql.startswith("INSERT"):
            raise OperationalError("could not extend file: No space left on device")
        return execute(sql, *more)

    problems.handle_exception(OperationalError(), None)
    for _ in range(30):
        with pytest.raises(OperationalError), connection.execute_wrapper(no_room):
            machine.beat()
        connection.needs_rollback = False  # the test's own transaction
        tasks.sweep()
    assert (paused(ada, path), not_ready()) == ("outage", ["database"])
    machine.beat()
    assert (paused(ada, path), not_ready()) == (None, [])
    assert seconds_until_forfeit(machine, path) == 20


@with_beats_file
@pytest.mark.parametrize("frozen", [False, True])
def test_mapped_beats_are_saved_seldom_but_every_reader_has_the_latest(machine, frozen):
    service.set_frozen(frozen)
    first, saved = ServiceClock.objects.get().api_beat, set()
    for second in range(1, 31):
        machine.run(1)
        saved.add(round(ServiceClock.objects.get().api_beat - first))
        service.forget()
        assert service.confirmed(service.read()) == pytest.approx(
            first + (0 if frozen else second), abs=0.01
        )
    assert saved == {0, 12, 24}


@with_beats_file
@pytest.mark.parametrize(
    ("mishap", "seconds_left"),
    [
        (lambda file, old: None, 5),
        (lambda file, old: file.unlink(), 8),
        (lambda file, old: file.write_bytes(b""), 8),
        (lambda file, old: file.write_bytes(b"\xff" * len(old)), 8),
        (lambda file, old: file.write_bytes(old), 8),
    ],
    ids=["a crash", "deleted", "emptied", "garbled", "an old page"],
)
def test_losing_mapped_beats_only_gives_time(machine, path, beats_file, mishap, seconds_left):
    machine.run(11)
    old = beats_file.read_bytes()
    machine.run(4)
    mishap(beats_file, old)
    machine.restart()
    assert seconds_until_forfeit(machine, path) == seconds_left


@with_beats_file
def test_losing_mapped_beats_does_not_charge_an_outage_that_was_given_back(
    machine, path, beats_file
):
    machine.run(5)
    for _ in range(12):  # saved at the seventh, when the silence is not yet an outage
        machine.beat()
    tasks.sweep()
    beats_file.unlink()
    machine.restart()
    assert seconds_until_forfeit(machine, path) == 15


@with_beats_file
def test_beats_are_saved_each_time_if_no_file_can_be_made(machine, path, monkeypatch, tmp_path):
    monkeypatch.setattr(unsaved, "file", lambda: tmp_path / "no such folder/beats")
    assert seconds_until_forfeit(machine, path) == 20


@with_beats_file
def test_clocks_stop_once_mapped_beats_cannot_be_saved(machine, path):
    def no_room(execute, sql, *more):
        if sql.startswith("UPDATE"):
            raise OperationalError("database or disk is full")
        return execute(sql, *more)

    machine.run(11)
    with pytest.raises(OperationalError), connection.execute_wrapper(no_room):
        machine.beat()
    for _ in range(30):
        with suppress(OperationalError), connection.execute_wrapper(no_room):
            machine.beat()
        tasks.sweep()
    machine.beat()
    assert seconds_until_forfeit(machine, path) == 9


def test_a_heartbeat_waits_for_a_thread_like_any_request():
    beaten, freed = Event(), Event()
    with ThreadPoolExecutor(1) as threads:
        threads.submit(freed.wait, 60)
        heartbeats.repeat("test", 0.01, beaten.set, through=threads)
        assert not beaten.wait(0.2)
        freed.set()
        assert beaten.wait(60)


def test_a_jump_ahead_is_believed_only_once_it_has_lasted(db):
    def days_behind():
        return round((timezone.now() - service.believed_now()).total_seconds() / DAY)

    machine = Machine()
    with service.changing() as row:  # as if the clock had said this until now
        row.api_beat = row.worker_beat = row.api_beat - 4 * DAY
    machine.restart()
    machine.run(3)
    assert days_behind() == 4
    with service.changing() as row:
        row.doubted_until -= heartbeats.DOUBT_SECONDS
    machine.run(1)
    assert days_behind() == 0


@either_way
def test_a_clock_that_has_returned_is_believed_at_once(machine):
    for change in (4 * DAY, -4 * DAY):
        machine.wall += change
        machine.run(1)
        assert service.believed_now().timestamp() == pytest.approx(time.time(), abs=60)


@pytest.mark.parametrize(("wait", "due"), [(-1, True), (5, False), (60, False), (DAY, True)])
def test_work_that_a_wrong_clock_put_off_is_due(path, wait, due):
    Game.objects.update(bot_due=1000 + wait)
    assert Game.objects.filter(is_due("bot_due", now=1000, longest_wait=60)).exists() == due
