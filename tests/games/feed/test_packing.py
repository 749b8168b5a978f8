"""A packed feed reads as it did, whoever reads, writes or erases it meanwhile."""

import json
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import connection, transaction
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from config.http.database import tidying
from games.actions import adjudication
from games.api.stream import FeedStream
from games.feed import actions, chunks, packing, reading
from games.feed.cursors import last_cursor
from games.feed.models import Chunk, Entry, Mark, Walk
from games.feed.packing import pack_all
from games.models import Step
from games.tasks import tidy
from players.models import Token
from tests.client import Api, ok
from tests.games.company import committing, create, id_in, rows
from tests.games.tables import at_once, pass_turn, start

pytestmark = pytest.mark.both_databases


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(packing, "RUNS_A_CHUNK", 3)
    monkeypatch.setattr(packing, "PACKED_AT_ONCE", 4)


@pytest.fixture
def paths(ada, ben, cy):
    """Two games in turn, with news of three kinds, and a table that Ada joins late and leaves."""
    paths = [start(ada, ben), start(ada, ben)]
    for path in paths:
        pass_turn(ada, path)
        ok(ben.post(f"{path}/messages", {"text": "Hello"}))
    table = create(cy, seats=4)
    ok(ada.post("/games/join", {"code": table["join_code"]}))
    adjudication.pause_game(game_id=id_in(paths[1]))
    pass_turn(ben, paths[0])
    ok(ada.post(f"/games/{table['id']}/resign"))
    create(cy, invite=[ada.player.pk])
    return paths


def pages(player, limits):
    last = last_cursor(player=player.player)
    return {
        (after, limit): player.get(f"/me/events?after={after}&limit={limit}").content
        for after in range(last + 1)
        for limit in limits
    }


def places(player, after=0, limit=10_000):
    """Return what each of the next cursors stands for."""
    return [
        (run.cursor - back, run.game_id, run.news if run.seq is None else run.seq - back)
        for run in reading.runs_after(player.player.pk, after=after, limit=limit)
        for back in reversed(range(run.size))
    ][:limit]


def pack_upto(player, cursor):
    mark = Mark(player_id=player.player.pk, cursor=cursor, at=timezone.now())
    while packing._pack(mark):
        pass


def days_pass(days):
    Mark.objects.update(at=F("at") - timedelta(days=days))


@pytest.mark.usefixtures("paths", "small_chunks")
def test_every_cursor_gives_the_same_pages_streams_and_long_polls(ada):
    token, last = Token.objects.get(player=ada.player), last_cursor(player=ada.player)

    def answers():
        streams = [FeedStream(token, after=after).read() for after in (0, 7, last - 1, last)]
        poll = ada.get("/me/events?after=3&wait=5", accept="text/plain", accept_language="hi")
        return pages(ada, (4,)), streams, poll.content

    before = answers()
    assert before[1][0].count(b"\ndata: ") == last > 20
    pack_all()
    assert not Entry.objects.exists()
    assert Chunk.objects.filter(player=ada.player).count() > 3
    assert answers() == before


@pytest.mark.usefixtures("paths", "small_chunks")
def test_every_stretch_is_the_same_wherever_the_chunks_end(ada):
    whole = places(ada)
    assert [cursor for cursor, _, _ in whole] == list(range(1, len(whole) + 1))
    for border in (11, 18, len(whole)):
        pack_upto(ada, border)
        for after in range(len(whole) + 1):
            for limit in (1, 2, 3, 7, 200):
                assert places(ada, after, limit) == whole[after : after + limit]


def test_a_damaged_step_reads_the_same_inside_a_joined_run(ada, ben):
    path = start(ada, ben)
    pass_turn(ada, path)
    dealing = Step.objects.filter(game=id_in(path), stored_events__contains="dealt")
    assert dealing.update(stored_events="?") == 1
    before = pages(ada, (1, 3))
    assert b"damaged" in before[3, 1]
    pack_all()
    assert pages(ada, (1, 3)) == before


def test_play_goes_on_from_a_packed_feed_and_joins_its_last_chunk(ada, paths):
    pack_all()
    before = places(ada)
    pass_turn(ada, paths[0])
    assert [each["type"] for each in rows(ada.get(f"/me/events?after={len(before)}"))] == [
        "drew",
        "discarded",
    ]
    longer = places(ada)
    pack_all()
    assert places(ada) == longer
    assert Chunk.objects.filter(player=ada.player).count() == 1


def test_a_reader_who_keeps_up_asks_for_no_chunk(ada, paths):
    pack_all()
    last = last_cursor(player=ada.player)
    pass_turn(ada, paths[0])
    with CaptureQueriesContext(connection) as queries:
        assert len(places(ada, last)) == 2
    assert len(queries) == 1


def test_tidy_packs_only_what_has_been_marked_for_long_enough(ada, paths, settings):
    settings.PACK_FEED_DAYS = 5
    old = last_cursor(player=ada.player)
    tidy()
    pass_turn(ada, paths[0])
    days_pass(4)
    tidy()
    assert (Chunk.objects.count(), packing.packing_backlog()) == (0, (0, 0))
    days_pass(2)
    feeds, seconds = packing.packing_backlog()
    assert (feeds, int(seconds // 86400)) == (3, 1)
    while packing.pack_feeds():
        pass
    assert Chunk.objects.get(player=ada.player).cursor == old
    assert Entry.objects.filter(player=ada.player).count() == 2
    tidy()
    assert Mark.objects.get(player=ada.player).cursor == old + 2


@pytest.mark.usefixtures("paths")
def test_a_mark_from_a_clock_that_ran_ahead_holds_nothing_up():
    packing.mark_feeds()
    days_pass(-400)
    while packing.pack_feeds():
        pass
    assert not Entry.objects.exists()


@pytest.mark.usefixtures("paths")
def test_the_walk_goes_on_where_it_stopped_and_then_starts_again(monkeypatch):
    monkeypatch.setattr(packing, "WALKED_AT_ONCE", 2)
    monkeypatch.setattr(packing, "STRETCHES_A_TIDY", 1)
    for marked in (2, 3):
        packing.mark_feeds()
        assert Mark.objects.count() == marked
    assert Walk.objects.get().after == ""


@pytest.mark.usefixtures("paths")
def test_with_nothing_due_tidy_writes_nothing():
    tidy()
    verbs = set()

    def note(execute, sql, *rest):
        verbs.add(sql.split()[0])
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        tidy()
    assert verbs == {"SELECT"}


@pytest.mark.usefixtures("paths", "small_chunks")
def test_one_turn_packs_a_bounded_number_of_entries(monkeypatch, settings):
    monkeypatch.setattr(tidying, "CHORE_SECONDS", 0)
    settings.PACK_FEED_DAYS, before = 0, Entry.objects.count()
    packing.mark_feeds()
    assert packing.pack_feeds()
    assert Entry.objects.count() == before - 4


@pytest.mark.usefixtures("paths")
def test_a_chunk_that_reads_otherwise_is_not_stored_and_holds_up_no_other(
    ada, monkeypatch, settings, caplog
):
    settings.PACK_FEED_DAYS, before, encode = 0, places(ada), chunks.encode

    def faulty(runs):
        is_adas = runs[-1].cursor == len(before)
        return encode([runs[0]._replace(seq=99), *runs[1:]] if is_adas else runs)

    monkeypatch.setattr(chunks, "encode", faulty)
    packing.mark_feeds()
    while packing.pack_feeds():
        pass
    assert set(Entry.objects.values_list("player", flat=True)) == {ada.player.pk}
    assert places(ada) == before
    assert caplog.text.count(f"feed of player {ada.player.pk} could not be packed") == 1


@pytest.mark.usefixtures("paths")
def test_a_crash_before_the_commit_loses_nothing(ada, monkeypatch):
    pack_upto(ada, 11)
    before = places(ada)
    monkeypatch.setattr(Chunk.objects, "bulk_create", Mock(side_effect=SystemExit))
    with pytest.raises(SystemExit):
        pack_upto(ada, len(before))
    assert places(ada) == before


@pytest.mark.usefixtures("paths")
def test_a_lost_entry_shifts_no_cursor(ada):
    Entry.objects.filter(player=ada.player, seq=None).first().delete()
    before = places(ada)
    pack_all()
    assert (places(ada), Entry.objects.count()) == (before, 0)


@pytest.mark.usefixtures("paths", "small_chunks")
@pytest.mark.parametrize("statement", range(4))
def test_packing_between_any_two_statements_of_a_reader_leaves_no_gap_or_repeat(ada, statement):
    whole, ran = places(ada), []
    pack_upto(ada, 20)

    def pack_first(execute, *query):
        ran.append(query)
        if len(ran) == statement + 1:
            pack_all()
        return execute(*query)

    with connection.execute_wrapper(pack_first):
        assert places(ada) == whole
    assert not Entry.objects.exists()


@pytest.mark.usefixtures("paths")
@pytest.mark.parametrize("rival", ["packer", "eraser"])
def test_a_packer_who_is_overtaken_stores_nothing(ada, monkeypatch, rival):
    whole, make = places(ada), packing._chunks_of

    def overtaken(*arguments):
        monkeypatch.undo()
        pack_upto(ada, 11) if rival == "packer" else actions.erase_feed(player=ada.player)
        return make(*arguments)

    monkeypatch.setattr(packing, "_chunks_of", overtaken)
    pack_upto(ada, len(whole))
    assert places(ada) == (whole if rival == "packer" else [])
    assert Chunk.objects.count() == (rival == "packer")


@pytest.mark.django_db(transaction=True)
@pytest.mark.usefixtures("small_chunks")
def test_readers_two_packers_and_a_writer_race(ada, ben):
    games, steps = [id_in(start(ada, ben)) for _ in range(3)], 30
    first = places(ada)
    added = [(games[number % 3], 100 + number // 3) for number in range(steps)]
    whole = first + [(len(first) + number, *each) for number, each in enumerate(added, start=1)]
    done = []

    def write():
        try:
            for game_id, seq in added:
                with transaction.atomic():
                    feeds = {"game_id": game_id, "player_ids": [ada.player.pk]}
                    actions.add_events(**feeds, after=seq - 1, version=seq)
                pack_all()
        finally:
            done.append(True)

    def pack():
        while not done:
            pack_all()

    def read():
        while not done:
            known, seen = last_cursor(player=ada.player), places(ada)
            assert seen == whole[: max(known, len(seen))]

    at_once(write, pack, read, read)
    assert (places(ada), Entry.objects.count()) == (whole, 0)


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_a_move_waits_for_no_lock_of_a_packer(ada, paths):
    def play():
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL lock_timeout = '1ms'")
            return pass_turn(ada, paths[0])

    with transaction.atomic():
        pack_all()
        at_once(play)
    assert len(places(ada)) == last_cursor(player=ada.player)


@pytest.mark.usefixtures("paths")
def test_an_export_is_the_same_and_a_deletion_leaves_no_chunk(ada, ben):
    def export():
        return json.loads(ada.get("/me/export").getvalue()) | {"exported_at": None}

    for path in rows(ada.get("/games?status=active")):
        adjudication.adjudicate(game_id=path["id"], winners=[0])
    before = export()
    pack_all()
    assert export() == before
    ok(ada.post("/games", {"variant": "gin"}))
    packing.mark_feeds()
    with committing():
        ok(ada.delete("/me"))
    for model in (Chunk, Entry, Mark):
        assert not model.objects.filter(player=ada.player).exists()
    assert Chunk.objects.filter(player=ben.player).exists()


def test_a_table_that_only_a_chunk_remembers_still_forgets_a_deleted_name(ada):
    guest = Api.guest("Quixote")
    request = {"body": {"variant": "gin", "invite": [guest.player.pk]}, "idempotency_key": "once"}
    table = ok(ada.post("/games", **request))
    assert "Quixote" in ada.post("/games", **request).text
    ok(guest.post(f"/games/{table['id']}/decline"))
    pack_all()
    with committing():
        ok(guest.delete("/me"))
    assert "Quixote" not in ada.post("/games", **request).text


@pytest.mark.parametrize("data", [b"", b"\1zz"])
def test_a_damaged_chunk_holds_up_no_packing_renaming_or_deletion(ada, ben, data, caplog):
    path = start(ada, ben)
    pack_all()
    own, last = Chunk.objects.filter(player=ada.player), last_cursor(player=ada.player)
    own.update(data=data)
    pass_turn(ada, path)
    later = places(ada, last)
    pack_all()
    assert f"chunk {last} of {ada.player.pk} is damaged" in caplog.text
    assert (Entry.objects.count(), bytes(own.get(cursor=last).data)) == (0, data)
    assert places(ada, last) == later != []
    assert ok(ada.patch("/me", {"name": "Adele"}))["name"] == "Adele"
    with committing():
        ok(ada.delete("/me"))
    assert not own.exists()
