"""What can still be done to an archived game, and what reading it costs."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.core.management import CommandError, call_command

from games.actions.adjudication import annul
from games.actions.rerating import rerate
from games.actions.seating import join_game
from games.archive import shelf
from games.challenges.models import Entry
from games.models import Game
from games.privacy.deletion import delete_account
from games.queries import history
from games.queries.games import load_game
from tests.client import ok, refusal
from tests.contract.watching import committed_schema
from tests.games.archive.answers import archive_all, is_archived, said
from tests.games.challenges.entering import close, lasting, played
from tests.games.company import all_pages, beat, committing, id_in, member, rows, start
from tests.games.tables import STACKED, WINNING_MOVE, all_events, move, stored
from tests.games.test_meld_ids import forget_ids
from tests.processes import eventually


def won(ada, ben, **headers):
    path = start(ada, ben, setup=STACKED, options={"deals": 1})
    ok(move(ada, path, WINNING_MOVE, **headers))
    return path


def test_an_old_key_is_answered_as_before(ada, ben):
    path = won(ada, ben, idempotency_key="first")
    tries = [
        (ada, WINNING_MOVE, "first"),
        (ada, "draw", "first"),
        (ada, WINNING_MOVE, "second"),
        (ben, WINNING_MOVE, "first"),
    ]

    def answers():
        return [said(move(who, path, text, idempotency_key=key)) for who, text, key in tries]

    before = answers()
    assert [status for status, _, _ in before] == [200, 422, 409, 409]
    archive_all()
    assert is_archived(path)
    assert answers() == before


def test_annulling_adds_to_the_archive_what_it_would_to_rows(ada, ben):
    early, late = won(ada, ben), won(ada, ben)
    annul(game_id=id_in(early))
    archive_all()
    annul(game_id=id_in(late))

    def story(path):
        view, record = ok(ada.get(path)), ok(ada.get(f"{path}/record"))
        events = [(each["seq"], each["text"]) for each in all_events(ada, path)]
        return view["scoresheet"], view["winners"], view["ranking"], record["totals"], events

    assert story(late) == story(early)
    assert [row["last_event"]["winners"] for row in rows(ada.get("/games"))] == [[], []]
    fed = [each["seq"] for each in all_pages(ada, "/me/events") if each["game"] == id_in(late)]
    assert fed == list(range(1, stored(late).version + 1))
    whole = history.steps_in([history.Span(id_in(late), 0, stored(late).version)])
    assert [step.seq for step in whole] == [step.seq for step in history.steps(stored(late))]


def test_an_archived_match_can_be_annulled(db):
    ada, ben = member("ada"), member("ben")
    path = start(ada, ben, boards=2, rated=True)
    ok(ben.post(f"{path}/resign"))
    archive_all()
    assert is_archived(path)
    annul(game_id=id_in(path))
    match = ok(ada.get(f"/matches/{id_in(path)}"))
    assert [board["ended"]["reason"] for board in match["boards"]] == ["annulled"] * 2


def test_chat_a_rematch_a_repair_and_a_deletion(ada, ben, capsys):
    path = beat(ada, ben)
    archive_all()
    ok(ada.post(f"{path}/messages", {"text": "Again?"}))
    assert ok(ada.post(f"{path}/rematch"))["status"] == "waiting"
    assert refusal(ada.post(f"{path}/resign")) == (409, "game_not_active")
    call_command("repair_game", id_in(path))
    assert "as its moves give them" in capsys.readouterr().out
    assert "Ben" in str(all_events(ada, path))
    with committing():
        delete_account(player=ben.player)
    assert "Ben" not in str([all_events(ada, path), ok(ada.get(f"{path}/record"))])
    assert is_archived(path)


def test_lists_and_ratings_replay_nothing_and_a_game_is_replayed_once(db, replays):
    ada, ben = member("ada"), member("ben")
    path = beat(ada, ben, rated=True)
    archive_all()
    for route in ("/games", "/players/ada", "/players/ada/games"):
        ok(ada.get(route))
    assert rerate(variant="rummy") == (1, [])
    assert replays == []
    for route in (path, f"{path}/events", f"{path}/record", "/me/events"):
        ok(ben.get(route))
    assert len(replays) == 1


def test_a_change_that_is_refused_or_empty_replays_nothing(ada, ben, cy, replays):
    path = start(ada, ben, boards=2)
    ok(ben.post(f"{path}/resign"))
    archive_all()
    assert refusal(cy.post(f"{path}/resign")) == (404, "not_found")
    assert refusal(ada.post(f"{path}/resign")) == (409, "game_not_active")
    join_game(game_id=id_in(path), player=ben.player)
    assert replays == []


def test_those_who_wait_for_replays_take_at_most_half_the_threads(ada, ben, monkeypatch, settings):
    opened, closed, running = won(ada, ben), won(ada, ben), start(ada, ben)
    archive_all()
    settings.API_THREADS, rebuild, statuses = 8, shelf.rebuild, []
    ok(ada.get(opened))

    def ask_meanwhile(*given):
        statuses.extend(ben.get(path).status_code for path in (opened, closed, running))
        return rebuild(*given)

    monkeypatch.setattr(shelf, "_queue", [None] * 3)
    monkeypatch.setattr(shelf, "rebuild", ask_meanwhile)
    ok(ada.get(closed))
    assert (statuses, shelf.waiting()) == ([200, 429, 200], 3)


def test_a_replay_holds_up_no_running_game_and_all_who_wait_for_it_are_counted(
    ada, ben, monkeypatch
):
    paths = won(ada, ben), won(ada, ben), start(ada, ben)
    archive_all()
    *old, running = (load_game(id_in(path)) for path in paths)
    may_go_on, rebuild = Event(), shelf.rebuild
    monkeypatch.setattr(shelf, "rebuild", lambda *given: may_go_on.wait() and rebuild(*given))
    with ThreadPoolExecutor(3) as threads:
        try:
            waiting = [threads.submit(getattr, game, "state") for game in old]
            eventually(lambda: shelf.waiting() == 2, 20, "both readers to be counted")
            assert threads.submit(getattr, running, "state").result(20)
        finally:
            may_go_on.set()
    assert all(each.result() for each in waiting)


def test_a_review_does_not_wait_in_a_crowd_either(ada, ben, monkeypatch, settings):
    path = won(ada, ben)
    archive_all()
    monkeypatch.setattr(shelf, "_queue", [None] * settings.API_THREADS)
    assert refusal(ada.get(f"{path}/review")) == (429, "rate_limited")


def test_no_route_that_reads_a_game_replays_it_in_a_crowd(db, monkeypatch, settings, replays):
    ada, ben = member("ada"), member("ben")
    ok(ben.post(f"{(path := start(ada, ben, boards=2))}/resign"))
    challenge = lasting("knock")
    played("cy", challenge)
    close(challenge)
    archive_all()
    game, entrant = stored(path), Entry.objects.get().player_id
    names = {"game_id": game.id, "match_id": game.id, "code": game.join_code, "deal": 1}
    routes = [
        route.removeprefix("/api/v1").format(**names)
        for route, item in committed_schema()["paths"].items()
        if "get" in item
        and route.startswith(("/api/v1/games/{", "/api/v1/matches/", "/api/v1/inv"))
    ]
    monkeypatch.setattr(shelf, "_queue", [None] * settings.API_THREADS)
    for route in (*routes, f"{challenge}/deals/1a/plays/{entrant}"):
        assert ada.get(route).status_code != 404, route
        assert replays == [], route


def test_only_so_many_steps_stay_in_memory(ada, ben, replays, monkeypatch):
    first, second, third = (won(ada, ben) for _ in range(3))
    each = len(history.steps(stored(first))) + shelf.STEPS_A_GAME
    monkeypatch.setattr(shelf, "MAX_STEPS", 2 * each)
    archive_all()
    counts = [
        ok(ada.get(path)) and len(replays) for path in (first, second, first, third, first, second)
    ]
    assert counts == [1, 2, 2, 3, 3, 4]


@pytest.mark.parametrize(
    "read",
    [
        lambda game: history.steps(game, after=1),
        lambda game: [history.last_steps([game])[0].events[-1]],
        history.dealing_steps,
        history.moves,
        lambda game: history.seen_in_deal(game, 0),
        lambda game: [history.state_at(game, game.version)],
    ],
)
def test_a_reader_who_loaded_the_game_earlier_still_reads_it_whole(ada, ben, read):
    path = start(ada, ben, setup=STACKED, options={"deals": 1})
    ok(move(ada, path, "take"))
    running = load_game(id_in(path))
    ok(move(ada, path, "meld 6s 7s 8s; discard Qd"))
    loaded = running, load_game(id_in(path))

    def found():
        return [[getattr(each, "events", each) for each in read(game)] for game in loaded]

    before = found()
    archive_all()
    assert is_archived(path)
    assert all(before)
    assert found() == before


def test_old_melds_get_their_ids_if_the_game_is_archived_between_two_queries(ada, ben, monkeypatch):
    path = won(ada, ben)
    before, number = all_events(ada, path), history._with_meld_ids
    forget_ids(path)

    def archive_first(steps):
        monkeypatch.undo()
        archive_all()
        return number(steps)

    monkeypatch.setattr(history, "_with_meld_ids", archive_first)
    assert all_events(ada, path) == before
    assert is_archived(path)


def test_a_damaged_archive_is_noticed_and_spoils_nothing_else(ada, ben):
    path, other = won(ada, ben), won(ada, ben)
    cursors = [each["cursor"] for each in all_pages(ada, "/me/events")]
    archive_all()
    data = bytearray(stored(path).archive)
    data[-9] ^= 1
    Game.objects.filter(pk=id_in(path)).update(archive=data)
    assert refusal(ada.get(path)) == (500, "game_damaged")
    listed = {row["id"]: row["damaged"] for row in rows(ada.get("/games"))}
    assert listed == {id_in(path): True, id_in(other): False}
    assert [each["cursor"] for each in all_pages(ada, "/me/events")] == cursors
    assert f'"damaged_games":["{id_in(path)}"]'.encode() in said(ada.get("/me/export"))[2]
    with pytest.raises(CommandError, match="backup"):
        call_command("repair_game", id_in(path))
