from datetime import timedelta

import pytest
from django.utils import timezone

from players.models import OneUseCode, Token
from tests.client import Api, ok, refusal
from tests.players.accounts import field_refused, signed_in
from tests.players.racing import at_once


def transfer_code(player):
    return ok(player.post("/me/transfer"))["code"]


def redeem(code, **more):
    return Api().post("/tokens/transfer", {"code": code, **more})


def tokens(player):
    return {each["name"]: each for each in ok(player.get("/me/tokens"))["results"]}


def test_a_transfer_code_signs_a_guest_in_once_however_it_is_typed(ada):
    code = transfer_code(ada)
    typed = f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')} "
    assert signed_in(redeem(typed)).player["id"] == ada.player.id
    assert field_refused(redeem(code)) == "code"


def test_a_transfer_code_is_not_stored(ada):
    code = ok(ada.post("/me/transfer", idempotency_key="k"))["code"]
    assert code.replace("-", "") not in str(list(OneUseCode.objects.values()))
    assert ok(ada.post("/me/transfer", idempotency_key="k"))["code"] != code


def test_a_transfer_code_ends_with_time_a_newer_code_or_a_revoked_token(ada):
    replaced, expired = transfer_code(ada), transfer_code(ada)
    assert field_refused(redeem(replaced)) == "code"
    OneUseCode.objects.update(expires_at=timezone.now())
    assert field_refused(redeem(expired)) == "code"
    revoked = transfer_code(ada)
    ok(ada.delete("/me/tokens/current"))
    assert field_refused(redeem(revoked)) == "code"


@pytest.mark.django_db(transaction=True)
def test_of_devices_that_race_with_one_code_one_gets_in():
    code = transfer_code(Api.guest())
    assert sorted(at_once(6, lambda _: redeem(code).status_code)) == [201, *[400] * 5]


def test_tokens_are_listed_named_and_revoked(ada):
    tablet = signed_in(redeem(transfer_code(ada), device="Tablet\n2"))
    ok(ada.patch("/me/tokens/current", {"name": "Phone"}))
    listed = tokens(ada)
    assert {name: each["current"] for name, each in listed.items()} == {
        "Phone": True,
        "Tablet 2": False,
    }
    assert ada.delete(f"/me/tokens/{listed['Tablet 2']['id']}").status_code == 204
    assert refusal(tablet.get("/me")) == (401, "unauthenticated")
    assert list(tokens(ada)) == ["Phone"]


def test_nobody_touches_another_players_token(ada, ben):
    path = f"/me/tokens/{tokens(ada)['']['id']}"
    assert (
        refusal(ben.delete(path)) == refusal(ben.patch(path, {"name": "x"})) == (404, "not_found")
    )
    assert list(tokens(ada)) == [""]


def test_a_tokens_last_use_is_noted_once_a_day(ada, django_assert_num_queries):
    Token.objects.update(last_used_at=timezone.now() - timedelta(days=2))
    ada.get("/channels")
    assert timezone.now() - Token.objects.get().last_used_at < timedelta(minutes=1)
    with django_assert_num_queries(1):
        ada.get("/channels")
