from concurrent.futures import ThreadPoolExecutor

import pytest
from kombu import Connection

from config.folder_broker import Transport


@pytest.fixture
def open_queue(tmp_path):
    def opened(name="turns"):
        options = {"folder": str(tmp_path), "polling_interval": 0.001}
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
