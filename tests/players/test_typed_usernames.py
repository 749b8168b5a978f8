"""Every route that looks a username up reads it as people type it."""

from urllib.parse import quote

import pytest

from tests.client import ok, refusal
from tests.games.clubs.founding import found
from tests.games.company import create, member
from tests.players.accounts import PASSWORD, try_sign_in


@pytest.mark.parametrize("typed", ["DORA", "@dora", " @Dora ", "＠ｄｏｒａ"])
def test_a_username_is_found_in_any_case_and_after_an_at(db, typed):
    host, dora = member("host"), member("dora")
    dora.player.set_password(PASSWORD)
    dora.player.save()
    her_id, in_path = dora.player.pk, quote(typed)

    assert ok(try_sign_in(typed))["player"]["id"] == her_id
    assert ok(host.get(f"/players/{in_path}"))["id"] == her_id
    game = create(host, invite=[typed])
    assert ok(dora.post(f"/games/{game['id']}/accept"))["status"] == "active"
    club = found(host, dora)
    ok(host.delete(f"{club}/members/{in_path}"))
    assert refusal(dora.get(club)) == (404, "not_found")


def test_a_new_username_cannot_begin_with_an_at(anyone):
    answer = anyone.post("/players", {"username": "@dora", "password": PASSWORD})
    assert refusal(answer) == (400, "invalid_request")
