"""A feed over archived games: the same pages as before, at a bounded cost."""

import pytest

from games.api.stream import FeedStream
from games.archive import shelf
from games.queries import crowding, feed
from players.models import Token
from tests.client import ok, refusal
from tests.games.archive.answers import archive_all, pages
from tests.games.company import beat, id_in, rows, start
from tests.games.tables import stored


def games_on_each_page(player):
    found = (rows(player.get(route)) for route in pages(player, "/me/events"))
    return [{each["game"] for each in page} for page in found]


def test_pages_end_at_the_same_places_before_and_after(ada, ben, replays, monkeypatch):
    paths = [beat(ada, ben) for _ in range(3)]
    monkeypatch.setattr(feed, "MAX_REPLAYED", 2 * stored(paths[0]).version)
    before = pages(ada, "/me/events")
    archive_all()
    ok(ada.get("/me/events"))
    assert len(replays) == 2
    shelf.clear()
    unopened, opened = pages(ada, "/me/events"), pages(ada, "/me/events")
    assert before == unopened == opened
    first, second, third = map(id_in, paths)
    assert games_on_each_page(ada) == [{first, second}, {third}]


def test_a_page_takes_one_ended_game_of_any_length_and_all_running_ones(ada, ben, monkeypatch):
    paths = start(ada, ben), beat(ada, ben), start(ada, ben), beat(ada, ben)
    monkeypatch.setattr(feed, "MAX_REPLAYED", 1)
    *earlier, last = map(id_in, paths)
    assert games_on_each_page(ada) == [set(earlier), {last}]
    cursors = [
        each["cursor"] for route in pages(ada, "/me/events") for each in rows(ada.get(route))
    ]
    assert cursors == list(range(1, ok(ada.get("/games"))["cursor"] + 1))


@pytest.fixture
def crowd(ada, ben, monkeypatch, settings):
    """Feeds that wait for replays: a quarter of the threads. Ada has an archived game."""
    beat(ada, ben)
    archive_all()
    settings.API_THREADS, waiting = 8, [None] * 2
    monkeypatch.setattr(crowding, "_opening_many", waiting)
    monkeypatch.setattr(shelf, "_queue", [None] * 2)
    return waiting


def test_a_page_that_would_join_a_crowd_is_refused_until_there_is_room(ada, crowd, replays):
    refused = ada.get("/me/events")
    assert (*refusal(refused), refused["Retry-After"], replays) == (429, "rate_limited", "1", [])
    crowd.pop()
    assert rows(ada.get("/me/events"))[0]["cursor"] == 1


def test_a_page_is_refused_while_half_the_threads_wait_for_any_replays(ada, crowd):
    crowd.clear()
    shelf._queue.extend([None] * 2)
    assert refusal(ada.get("/me/events")) == (429, "rate_limited")


def test_a_page_keeps_its_place_until_its_last_replay(ada, ben, crowd, monkeypatch):
    beat(ada, ben)
    archive_all()
    crowd.pop()
    rebuild, statuses = shelf.rebuild, []

    def ask_meanwhile(*given):
        statuses.append(len(crowd) == 2 and ben.get("/me/events").status_code)
        return rebuild(*given)

    monkeypatch.setattr(shelf, "rebuild", ask_meanwhile)
    ok(ada.get("/me/events"))
    assert (statuses, len(crowd)) == ([429, 429], 1)


def test_a_crowd_of_feeds_leaves_room_for_all_else(ada, ben, crowd):
    listed = ok(ada.get("/games"))
    start(ada, ben)
    assert rows(ada.get(f"/me/events?after={listed['cursor']}"))
    ok(ada.get(f"/games/{listed['results'][0]['id']}"))
    assert rows(ada.get("/me/events"))[0]["cursor"] == 1


def test_a_stream_that_would_join_a_crowd_ends_and_can_be_resumed(ada, crowd, replays):
    token = Token.objects.get(player=ada.player)
    assert (FeedStream(token, after=0).read(), replays) == (None, [])
    crowd.pop()
    assert FeedStream(token, after=0).read().startswith(b"id: 1\n")
