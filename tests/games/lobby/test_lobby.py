from datetime import timedelta
from functools import partial

import pytest
from celery import current_app
from django.utils import timezone

from games.lobby.tasks import sweep
from games.models import Game
from tests.client import Api, ok, refusal
from tests.games.company import (
    all_pages,
    beat,
    block,
    create,
    id_in,
    member,
    punish,
    queries_of,
    rows,
    start,
)
from tests.games.tables import at_once


def listed(player, path="/lobby"):
    return [each["id"] for each in all_pages(player, path)]


def public(host, **body):
    return create(host, visibility="public", **body)["id"]


def age(days):
    Game.objects.update(created_at=timezone.now() - timedelta(days=days))


def test_the_lobby_lists_waiting_public_games_with_a_free_seat(ada, ben, anyone):
    rummy, gin = public(ada, seats=3), public(ben, variant="gin")
    create(ada)
    public(ada, invite=[ben.player.pk])
    start(ada, ben, visibility="public")
    assert listed(anyone, "/lobby?limit=1") == [gin, rummy]
    (row,) = rows(anyone.get("/lobby?variant=%20Rummy"))
    assert (row["host"]["name"], row["free_seats"], row["host_rating"]) == ("Ada", 2, None)
    assert Game.objects.get(pk=rummy).join_code not in str(row)
    assert refusal(anyone.get("/lobby?variant=gim")) == (400, "invalid_request")


def test_the_lobby_shows_a_hosts_rating(anyone):
    beat(dot := member("dot"), member("eli"), rated=True)
    public(dot)
    assert rows(anyone.get("/lobby"))[0]["host_rating"] == 1658


def test_a_block_hides_a_game_and_bars_it_in_both_directions(ada, ben, cy):
    hers, his = public(ada), public(ben)
    shared = public(cy, seats=3)
    ok(ada.post(f"/games/{shared}/join"))
    block(ada, ben)
    assert (listed(ada), listed(ben)) == ([shared, hers], [his])
    assert refusal(ben.post(f"/games/{hers}/join")) == (403, "forbidden")
    assert refusal(ada.post(f"/games/{his}/join")) == (403, "forbidden")


def test_a_suspended_hosts_game_is_not_listed(ada, anyone):
    public(ada)
    punish(ada, "suspension")
    assert listed(anyone) == []


def test_joining_from_the_lobby_starts_the_game_once(ada, ben, cy):
    path = f"/games/{public(ada)}/join"
    view = ok(ben.post(path, {"entropy": "kettle"}))
    assert (view["status"], view["fairness"]["entropy"]) == ("active", "kettle")
    assert ok(ben.post(path))["version"] == view["version"]
    assert refusal(cy.post(path)) == (409, "game_full")


def test_an_id_does_not_open_a_private_game(ada, ben):
    path = f"/games/{create(ada)['id']}"
    for verb in ("join", "accept", "decline", "bots", "rematch"):
        assert refusal(ben.post(f"{path}/{verb}")) == (404, "not_found")


def test_an_operator_can_keep_guests_out_of_the_lobbys_games(ada, settings):
    settings.GUESTS_IN_PUBLIC = False
    assert refusal(ada.post(f"/games/{public(member('dot'))}/join")) == (403, "forbidden")


def test_an_invitation_is_listed_until_it_is_accepted(ada, ben, cy):
    game = create(ada, invite=[ben.player.pk])["id"]
    assert (listed(ben, "/me/invitations"), listed(cy, "/me/invitations")) == ([game], [])
    view = ok(ben.post(f"/games/{game}/accept"))
    assert (view["status"], view["you"]["seat"]) == ("active", 1)
    assert ok(ben.post(f"/games/{game}/accept"))["version"] == view["version"]
    assert listed(ben, "/me/invitations") == []


def test_declining_calls_off_a_game_for_two_and_frees_a_seat_in_a_larger_one(ada, ben):
    small, large = (create(ada, seats=seats, invite=[ben.player.pk])["id"] for seats in (2, 3))
    for game in (small, large):
        assert ben.post(f"/games/{game}/decline").status_code == 204
    assert ok(ada.get(f"/games/{small}"))["ended"]["reason"] == "declined"
    assert ok(ada.get(f"/games/{large}"))["seats"][1]["invited"] is None
    assert refusal(ben.post(f"/games/{large}/accept")) == (404, "not_found")


def test_blocking_a_host_hides_their_invitation(ada, ben):
    create(ada, invite=[ben.player.pk])
    block(ben, ada)
    assert listed(ben, "/me/invitations") == []


def test_only_the_creator_fills_empty_seats_with_bots(ada, ben):
    path = f"/games/{public(ada, seats=4)}"
    ok(ben.post(f"{path}/join"))
    assert refusal(ben.post(f"{path}/bots")) == (403, "forbidden")
    assert refusal(ada.post(f"{path}/bots", {"level": "wizard"})) == (400, "invalid_request")
    view = ok(ada.post(f"{path}/bots", {"level": "Easy"}))
    assert view["status"] == "active"
    assert [seat["bot"] for seat in view["seats"]] == [None, None, "easy", "easy"]


def test_long_lists_take_no_more_queries_than_short_ones(ada):
    def host_one():
        public(Api.guest("Host"), seats=3, invite=[ada.player.pk])

    host_one()
    short = queries_of(ada, "/lobby"), queries_of(ada, "/me/invitations")
    for _ in range(5):
        host_one()
    assert (queries_of(ada, "/lobby"), queries_of(ada, "/me/invitations")) == short


def test_a_game_that_nobody_joins_expires(ada, ben):
    path = f"/games/{public(ada, seats=3, invite=[ben.player.pk])}"
    age(13.9)
    sweep()
    assert ok(ada.get(path))["status"] == "waiting"
    age(14)
    sweep()
    view = ok(ada.get(path))
    assert (view["status"], view["ended"]["reason"]) == ("cancelled", "expired")
    assert listed(ben) == listed(ben, "/me/invitations") == []


def test_running_and_finished_games_outlive_every_scheduled_task(ada, ben):
    paths = [start(ada, ben), beat(ada, ben)]
    ok(ada.post(f"{paths[0]}/messages", {"text": "No hurry"}))
    age(3650)
    Game.objects.filter(pk=id_in(paths[1])).update(ended_at=timezone.now() - timedelta(days=3600))

    def everything():
        parts = [f"{path}/{part}" for path in paths for part in ("events", "messages")]
        statuses = [ok(ada.get(path))["status"] for path in paths]
        return statuses, [ok(ada.get(part)) for part in (*parts, f"{paths[1]}/record")]

    before = everything()
    current_app.loader.import_default_modules()
    schedule = current_app.conf.beat_schedule.values()
    scheduled = {entry["task"] for entry in schedule} & set(current_app.tasks)
    assert {"games.tasks.tidy", "games.lobby.tasks.sweep"} <= scheduled
    for name in sorted(scheduled):
        current_app.tasks[name]()
    assert everything() == before


@pytest.mark.both_databases
@pytest.mark.django_db(transaction=True)
def test_of_many_who_want_the_last_seat_one_gets_it(ada):
    path = f"/games/{public(ada)}/join"
    answers = at_once(*[partial(Api.guest("Rival").post, path) for _ in range(6)])
    assert sorted(each.status_code for each in answers) == [200] + [409] * 5
