"""When an embedded worker leaves. `tests/system/test_supervisor.py` has real ones come and go."""

from types import SimpleNamespace

import pytest
from celery.exceptions import WorkerShutdown

from config.cli import roles


def test_a_worker_leaves_only_after_a_whole_wait_with_no_task_held_or_done(monkeypatch):
    state = SimpleNamespace(all_total_count=[0], reserved_requests=set())
    timer = SimpleNamespace(now=0, monotonic=lambda: timer.now)
    monkeypatch.setattr(roles, "state", state)
    monkeypatch.setattr(roles, "time", timer)
    leaver = roles.Leaver(30)

    def ask_at(second):
        timer.now = second
        leaver()

    ask_at(29)
    state.all_total_count[0] += 1
    ask_at(100)
    state.reserved_requests.add("a slow delivery")
    ask_at(200)
    state.reserved_requests.clear()
    ask_at(229)
    with pytest.raises(WorkerShutdown):
        ask_at(230)
