from queue import SimpleQueue
from types import SimpleNamespace

from django.db import OperationalError

from config.http.database import background


def test_a_courier_waits_for_more_only_while_items_keep_coming():
    told, clock = SimpleQueue(), SimpleNamespace(now=0.0)

    def sleep(seconds):
        clock.now += seconds

    def deliver(batch):
        told.put(clock.now)
        if batch == ["last before a lull"]:
            clock.now += 100

    # Only this courier's thread may see the false clock.
    courier = background.Courier("test", deliver, spacing=1)
    courier._pace.clock = SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep)

    def delivered_at(item="item"):
        courier.send([item])
        return told.get(timeout=60)

    assert [delivered_at() for _ in range(background.BURST + 3)][-4:] == [0, 0, 1, 2]
    assert delivered_at("last before a lull") == 3
    assert [delivered_at() for _ in range(3)] == [103] * 3


def test_a_courier_outlives_a_connection_that_cannot_be_released(monkeypatch):
    told = SimpleQueue()

    def refuse():
        raise OperationalError("The database has gone.")

    monkeypatch.setattr(background, "close_old_connections", refuse)
    monkeypatch.setattr(background, "REST_AFTER_FAILURE", 0)
    courier = background.Courier("test", told.put)
    for item in ("first", "second"):
        courier.send([item])
        assert told.get(timeout=60) == [item]
