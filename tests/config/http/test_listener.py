from types import SimpleNamespace

from config.http.gateway import listener


def test_sqlite_is_polled_less_often_in_a_silence_and_at_its_quickest_once_stirred(monkeypatch):
    timer = SimpleNamespace(now=0, monotonic=lambda: timer.now)
    monkeypatch.setattr(listener, "time", timer)
    polling = listener.Listener(run_blocking=None)

    def pause_at(second):
        timer.now = second
        return polling.pause_seconds()

    assert [pause_at(second) for second in (0, 4, 20, 3600)] == [0.02, 0.02, 0.1, 0.25]
    polling.stir()
    assert pause_at(3601) == 0.02
