"""The stored form of a packed feed."""

from random import Random

import pytest

from config.http.values import ID_ALPHABET
from games.feed import chunks
from games.feed.chunks import Run

A, B, ODD = "0yjb7ebwvzbz0v8971ha", "zzzzzzzzzzzzzzzzzzzz", "Not-an-id"
PINNED_RUNS = [
    Run(1005, 5, A, 45, ""),
    Run(1006, 1, B, None, '{"type":"invited","seat":null,"at":"2026-12-25T04:43:20Z"}'),
    Run(1306, 300, B, 301, ""),
    Run(1307, 1, A, 46, ""),
    Run(1308, 1, A, None, '{"type":"message","seat":1,"at":"2026-12-25T04:43:19Z"}'),
    Run(1310, 2, ODD, 2, ""),
    Run(1311, 1, B, None, "damaged"),
    Run(1312, 1, A, 50, ""),
]
# As release 1.1.0 stored them. Never change these bytes.
FORMAT_1 = bytes.fromhex(
    "01a7e6ea549693c40d007a4b3b97cdfd7f06d093862ac40d0fffffffffffffffffffffffffa94e6f742d616e2d69"
    "64c40b9bc1c0c0c8c4c8c0cc0c00c40d9bc1ca70965187918189811100c4089baac1c8c0c00c00c41e9b3c697966"
    "5e5966496aca8149cb73538b8b13d3531997a724e602e91400c4099b742e5bf74bc67f00"
)


def test_what_format_1_stored_is_read_as_it_was():
    assert chunks.decode(FORMAT_1, cursor=1312) == PINNED_RUNS
    assert chunks.game_ids(FORMAT_1) == [A, B, ODD]
    assert chunks.decode(chunks.encode(PINNED_RUNS), cursor=1312) == PINNED_RUNS


def test_a_later_format_is_refused_and_not_misread():
    with pytest.raises(ValueError, match="format 2"):
        chunks.decode(b"\2" + FORMAT_1[1:], cursor=1312)


def test_a_chunk_with_any_byte_changed_or_cut_off_is_refused_and_not_misread():
    for at in range(1, len(FORMAT_1)):
        changed = FORMAT_1[:at] + bytes([FORMAT_1[at] ^ 1]) + FORMAT_1[at + 1 :]
        for damaged in (changed, FORMAT_1[: at - 1]):
            with pytest.raises(ValueError, match="checksum"):
                chunks.decode(damaged, cursor=1312)


def test_news_of_the_first_release_loses_only_the_text_that_nothing_reads():
    old = '{"type":"invited","seat":null,"at":"2026-12-25T04:43:20Z","text":"You are invited."}'
    (run,) = chunks.decode(chunks.encode([Run(1, 1, A, None, old)]), cursor=1)
    assert run.news == PINNED_RUNS[1].news


@pytest.mark.parametrize("at", ["2026-12-25T04:43:20.500000Z", "2026-12-25T04:43:20+05:30"])
def test_news_at_an_unusual_time_is_kept_as_it_is(at):
    runs = [Run(1, 1, A, None, f'{{"type":"message","seat":0,"at":"{at}"}}')]
    assert chunks.decode(chunks.encode(runs), cursor=1) == runs


def test_only_consecutive_events_of_one_game_are_joined_and_not_without_end():
    news = PINNED_RUNS[1].news
    apart = [
        Run(1, 1, A, 1, ""),
        Run(2, 1, A, 3, ""),
        Run(3, 1, B, 4, ""),
        Run(4, 1, B, None, news),
    ]
    assert chunks.joined(apart) == apart
    long = [Run(3 * number, 3, A, 3 * number, "") for number in range(1, 13)]
    assert chunks.joined(long) == [Run(30, 30, A, 30, ""), Run(36, 6, A, 36, "")]


@pytest.mark.parametrize(("games", "most_bytes"), [(1, 0.3), (20, 0.9), (200, 2.2)])
def test_a_full_chunk_of_games_in_random_order_is_small_and_reads_back(games, most_bytes):
    rng = Random(games)
    seqs = {"".join(rng.choices(ID_ALPHABET, k=20)): rng.randrange(300) for _ in range(games)}
    runs, cursor = [], 0
    for game_id in rng.choices(list(seqs), k=4096):
        size = rng.choice((2, 2, 2, 3))
        cursor, seqs[game_id] = cursor + size, seqs[game_id] + size
        runs.append(Run(cursor, size, game_id, seqs[game_id], ""))
    data = chunks.encode(runs)
    assert chunks.decode(data, cursor=cursor) == runs
    assert len(data) <= most_bytes * len(runs)
