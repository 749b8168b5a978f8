import re

from tests.client import ok, refusal
from tests.games.reviews.deals import GIN, gin_with_a_blunder
from tests.games.tables import move, start


def cards_in(response):
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", response.content.decode()))


def test_a_replay_has_the_table_after_each_move(ada, ben):
    replay = ok(ada.get(f"{gin_with_a_blunder(ada, ben)}/deals/1/replay"))
    frames = replay["frames"]
    assert [frame["move"] for frame in frames] == [None, "pass", "pass", "draw", "knock Kd"]
    assert [frame["seat"] for frame in frames] == [None, 0, 1, 0, 0]
    assert [frame["table"]["stock"] for frame in frames] == [31, 31, 31, 30, 30]
    assert set(frames[0]["hands"][0]) == set(GIN["hands"][0])
    assert (frames[-1]["table"]["discard"], frames[-1]["turn"]) == (["Jc", "Kd"], None)
    assert [seat["total"] for seat in frames[-1]["seats"]] == replay["score"]["totals"] == [84, 0]


def test_a_replay_holds_nothing_of_the_deal_that_its_last_move_began(anyone, ada, ben):
    path = gin_with_a_blunder(ada, ben, visibility="public")
    in_the_deal = {*GIN["hands"][0], *GIN["hands"][1], "Jc", "Jh"}
    for viewer in (anyone, ada, ben):
        assert cards_in(viewer.get(f"{path}/deals/1/replay")) == in_the_deal


def test_only_a_scored_deal_is_replayed(ada, ben, cy):
    path = gin_with_a_blunder(ada, ben)
    assert refusal(ada.get(f"{path}/deals/2/replay")) == (409, "deal_not_finished")
    for deal in (0, 3, 10**30):
        assert refusal(ada.get(f"{path}/deals/{deal}/replay")) == (404, "not_found")
    assert refusal(cy.get(f"{path}/deals/1/replay")) == (404, "not_found")
    ok(ben.post(f"{path}/resign"))
    assert refusal(ada.get(f"{path}/deals/2/replay")) == (409, "deal_not_finished")


def test_a_dropped_hand_stays_unseen_until_the_game_is_over(anyone, ada, ben):
    path = start(ada, ben, variant="indian", setup={"first": 0}, visibility="public")
    view = ok(ada.get(path))
    own = ok(ben.get(path))["you"]["hand"]
    ok(move(ada, path, "drop"))
    public = {*own, *view["table"]["discard"], view["table"]["cut"]}
    for viewer, hands in ((ben, [None, own]), (anyone, [None, None])):
        response = viewer.get(f"{path}/deals/1/replay")
        assert cards_in(response) <= public
        assert response.json()["frames"][0]["hands"] == hands
    ok(move(ben, path, "drop"))
    frames = ok(anyone.get(f"{path}/deals/1/replay"))["frames"]
    assert frames[0]["hands"] == [view["you"]["hand"], own]


def test_a_later_deal_is_dealt_again_as_it_was(ada, ben):
    path = start(
        ada, ben, variant="knock", setup={"deal": 3, "totals": [5, 7]}, options={"target": 900}
    )
    for deal in (3, 4):
        view = ok(ada.get(path))
        player = (ada, ben)[view["turn"]["seat"]]
        drawn = ok(move(player, path, "draw"))["you"]["drawn"][0]
        ok(move(player, path, f"knock {drawn}"))
        first = ok(ada.get(f"{path}/deals/{deal}/replay"))["frames"][0]
        assert (first["table"], first["hands"][0]) == (view["table"], view["you"]["hand"])
        assert [seat["total"] for seat in first["seats"]] == [s["total"] for s in view["seats"]]
