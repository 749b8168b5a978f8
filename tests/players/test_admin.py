import pytest
from django.test import Client

from players.models import BlockedWord, Player, Token
from players.seeds import take_seed
from players.words import holds_blocked_word
from tests.client import ok
from tests.players.accounts import PASSWORD, sign_up


@pytest.fixture
def admin(db, settings):
    settings.STAFF_TOTP_REQUIRED = False
    Player.objects.create_superuser("Root", PASSWORD)
    client = Client()
    assert (
        client.post("/admin/login/", {"username": "ROOT", "password": PASSWORD}).status_code == 302
    )
    return client


def test_players_are_browsed_without_their_secrets(admin):
    marta = sign_up("marta", name="<i>Marta</i>")
    ok(marta.get("/me"))
    player = Player.objects.get(username="marta")
    secrets = (player.password, Token.objects.get().digest, take_seed(player=player))
    for path in ("?q=marta", f"{player.pk}/change/"):
        page = admin.get(f"/admin/players/player/{path}").text
        assert "&lt;i&gt;Marta" in page
        assert "<i>Marta" not in page
        assert not any(secret in page for secret in secrets)
    assert admin.get("/admin/players/player/?password__startswith=m").status_code == 400


def test_the_table_of_players_grants_no_role(admin, ada):
    path = f"/admin/players/player/{ada.player.pk}"
    assert admin.post(f"{path}/change/", {"is_staff": "on"}).status_code == 403
    assert admin.post(f"{path}/delete/", {"post": "yes"}).status_code == 403


def test_a_word_added_in_the_admin_bites_at_once(admin):
    assert not holds_blocked_word("knave")
    for word in ("  KNAVE ", "*"):
        admin.post("/admin/players/blockedword/add/", {"word": word})
    assert [each.word for each in BlockedWord.objects.all()] == ["knave"]
    assert holds_blocked_word("knave")


def test_deliveries_are_browsed_without_their_address(admin, ada):
    ok(ada.post("/me/webhooks", {"url": "https://hooks.example/private-path"}))
    [delivery] = ok(ada.post("/me/notices/test"))["results"]
    for path in ("?status__exact=pending", f"{delivery['id']}/change/"):
        page = admin.get(f"/admin/notifications/delivery/{path}").text
        assert "webhook" in page
        assert "private-path" not in page
