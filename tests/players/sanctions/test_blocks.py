from players.sanctions import actions
from players.sanctions.queries import blocked_among, is_suspended, refuse_if_muted
from tests.client import ok, refusal


def block(player, other):
    return player.post("/me/blocks", {"player": other.player.pk})


def blocked_names(player):
    return [each["player"]["name"] for each in ok(player.get("/me/blocks"))["results"]]


def test_a_block_is_listed_once_and_only_to_its_maker(ada, ben):
    assert ok(block(ada, ben)) == ok(block(ada, ben))
    assert (blocked_names(ada), blocked_names(ben)) == (["Ben"], [])


def test_only_its_maker_ends_a_block(ada, ben):
    ok(block(ada, ben))
    ok(ben.delete(f"/me/blocks/{ada.player.pk}"))
    assert blocked_names(ada) == ["Ben"]
    ok(ada.delete(f"/me/blocks/{ben.player.pk}"))
    assert blocked_names(ada) == []


def test_a_block_holds_in_both_directions(ada, ben, cy, django_assert_num_queries):
    ok(block(ada, ben))
    everyone = [each.player.pk for each in (ada, ben, cy)]
    with django_assert_num_queries(3):
        assert blocked_among(player=ada.player, other_ids=everyone) == {ben.player.pk}
        assert blocked_among(player=ben.player, other_ids=everyone) == {ada.player.pk}
        assert blocked_among(player=cy.player, other_ids=everyone) == set()


def test_good_standing_costs_no_query(ada, django_assert_num_queries):
    with django_assert_num_queries(0):
        refuse_if_muted(player=ada.player)
        assert not is_suspended(player=ada.player)
        assert blocked_among(player=ada.player, other_ids=[]) == set()


def test_a_block_needs_another_real_player(ada):
    assert refusal(block(ada, ada)) == (400, "invalid_request")
    assert refusal(ada.post("/me/blocks", {"player": "nobody"})) == (404, "not_found")


def test_blocks_have_a_limit(ada, ben, cy, monkeypatch):
    monkeypatch.setattr(actions, "MAX_BLOCKS", 1)
    ok(block(ada, ben))
    ok(block(ada, ben))
    assert refusal(block(ada, cy)) == (409, "too_many_blocks")


def test_blocks_made_in_one_second_are_paged_without_loss(ada, ben, cy):
    ok(block(ada, ben))
    ok(block(ada, cy))
    first = ok(ada.get("/me/blocks?limit=1"))
    rows = first["results"] + ok(ada.get(first["next"]))["results"]
    assert sorted(row["player"]["name"] for row in rows) == ["Ben", "Cy"]
