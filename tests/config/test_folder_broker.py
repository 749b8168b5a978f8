import resource
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import Empty

import pytest
from kombu import Connection

from config.folder_broker import Transport


@pytest.fixture
def open_queue(tmp_path):
    def opened(name="turns", **more):
        options = {"folder": str(tmp_path), "polling_interval": 0.001, **more}
        link = Connection("localhost", transport=Transport, transport_options=options)
        return link.SimpleQueue(name, no_ack=True)

    return opened


def test_messages_come_in_order_from_their_own_queue(open_queue):
    turns, other = open_queue(), open_queue("other")
    for number in range(5):
        turns.put(number)
    other.put("elsewhere")
    assert [turns.get_nowait().payload for _ in range(5)] == list(range(5))
    assert (turns.qsize(), other.qsize()) == (0, 1)


def test_racing_readers_get_every_message_whole_and_once(open_queue):
    def read():
        queue, found = open_queue(), []
        while (payload := queue.get(timeout=20).payload) != "stop":
            found.append(payload[0])
        return found

    with ThreadPoolExecutor() as threads:
        readers = [threads.submit(read) for _ in range(3)]
        writer = open_queue()
        for payload in [[number, "x" * 20_000] for number in range(200)] + ["stop"] * 3:
            writer.put(payload)
        assert sorted(number for reader in readers for number in reader.result()) == list(
            range(200)
        )


def test_a_file_that_a_power_cut_emptied_is_passed_over(open_queue, tmp_path):
    queue = open_queue()
    queue.put("after")
    (tmp_path / "turns" / "0-before").touch()
    assert queue.get_nowait().payload == "after"


def test_messages_keep_their_order_behind_one_from_a_clock_that_ran_ahead(open_queue, tmp_path):
    queue = open_queue()
    queue.put("first")
    (message,) = (tmp_path / "turns").iterdir()
    message.rename(message.with_name(f"{9 * 10**18:020}-ahead"))
    queue.put("second")
    assert [queue.get_nowait().payload for _ in range(2)] == ["first", "second"]


def test_a_write_that_fails_leaves_no_draft(open_queue, tmp_path):
    queue, limits = open_queue(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            queue.channel._put("turns", {"body": "longer than ten bytes"})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list((tmp_path / "turns").iterdir()) == []


def test_a_worker_clears_away_the_drafts_of_a_writer_that_was_killed(open_queue, tmp_path):
    queue = open_queue()
    queue.put("whole")
    (tmp_path / "turns" / ".1-half").touch()
    assert queue.get(timeout=20).payload == "whole"
    assert list((tmp_path / "turns").iterdir()) == []


def test_a_writer_whose_draft_was_cleared_away_writes_it_again(open_queue, monkeypatch):
    queue, rename = open_queue(), Path.rename

    def too_late(draft, target):
        monkeypatch.undo()
        draft.unlink()
        return rename(draft, target)

    monkeypatch.setattr(Path, "rename", too_late)
    queue.put("whole")
    assert queue.get_nowait().payload == "whole"


def test_a_reader_is_told_of_a_wait_in_vain_and_of_no_other(open_queue):
    waits = []
    queue = open_queue(when_empty=lambda: waits.append("in vain"))
    queue.put("whole")
    assert (queue.get(timeout=20).payload, waits) == ("whole", [])
    with pytest.raises(Empty):
        queue.get(timeout=0.01)
    assert waits == ["in vain"]
