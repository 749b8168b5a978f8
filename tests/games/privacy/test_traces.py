"""A name that was deleted or removed is nowhere, whoever was told of it and whenever."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from games.actions.adjudication import adjudicate
from games.feed.models import Counter, Entry
from games.moderation.actions.sanctions import rename
from games.privacy.models import Departure
from games.privacy.tasks import sweep
from players.models import Player
from players.notifications import outbox
from players.notifications.models import Notice, Webhook
from tests.client import Api, ok
from tests.games.company import committing, create, id_in, rows, start
from tests.games.moderation.panel import Staff

pytestmark = pytest.mark.both_databases

NAMES = ('Quixote "Q"', "Zanzibar")
WORDS = "windmills"


def tables_holding(*words):
    def text_of(value):
        return bytes(value).decode("latin-1") if isinstance(value, bytes | memoryview) else value

    return {
        model._meta.label
        for model in apps.get_models()
        for row in model._base_manager.values_list()
        if any(word.lower() in str([*map(text_of, row)]).lower() for word in words)
    }


@pytest.fixture
def met(ada, ben, cy):
    """A player who went by two names, and requests of others that can be sent again."""
    Player.objects.update(has_receivers=True)
    Webhook.objects.create(player=ada.player, url="https://127.0.0.1:9/", key=b"key")
    known, requests = Api.guest(NAMES[0]), []

    def keyed(player, path, body=None, **headers):
        key = str(len(requests))
        requests.append(lambda: player.post(path, body, idempotency_key=key, **headers))
        answer = requests[-1]()
        assert "Quixote" in answer.text or "Zanzibar" in answer.text

    table = create(known, seats=4)
    keyed(cy, "/games/join", {"code": table["join_code"]})
    ok(cy.post(f"/games/{table['id']}/resign"))
    keyed(ada, "/games/join", {"code": table["join_code"]}, accept="text/plain")
    ok(known.post(f"/games/{table['id']}/bots"))
    ok(known.patch("/me", {"name": NAMES[1]}))
    ok(known.post(f"/games/{table['id']}/messages", {"text": WORDS}))
    keyed(ada, "/games", {"variant": "gin", "invite": [known.player.pk]})
    ok(known.post(f"/games/{rows(known.get('/me/invitations'))[0]['id']}/decline"))
    create(known, invite=[ada.player.pk])
    keyed(ben, "/me/blocks", {"player": known.player.pk})
    keyed(Api.guest("Dot"), "/reports", {"player": known.player.pk, "reason": "name"})
    outbox.address_notices()
    assert "Zanzibar" in ada.get("/me/deliveries").text
    return known, requests


def seen_by(ada, requests):
    games = len(rows(ada.get("/games")))
    answers = [again() for again in requests]
    assert all(each.status_code < 300 for each in answers)
    assert len(rows(ada.get("/games"))) == games
    reads = [ada.get(path) for path in ("/me/deliveries", "/me/events", "/me/export", "/games")]
    return b"".join(each.getvalue() for each in answers + reads).decode()


def test_a_deleted_players_names_and_words_are_in_no_table(ada, met):
    known, requests = met
    with committing():
        ok(known.delete("/me"))
    assert tables_holding("Quixote", "Zanzibar", WORDS) == set()
    assert "Deleted player wrote in your game" in seen_by(ada, requests)


def test_a_name_that_staff_removed_reaches_no_other_player(ada, met):
    known, requests = met
    rename(staff=Staff.admin().player, player_id=known.player.pk, name="Sancho", reason="Rude")
    seen = seen_by(ada, requests)
    assert ("Quixote" in seen, "Zanzibar" in seen, "Sancho wrote" in seen) == (False, False, True)


def test_a_deleted_players_feed_stays_empty_while_their_game_goes_on(ada, ben, cy):
    path = start(ada, ben, cy)
    with committing():
        ok(cy.delete("/me"))
    ok(ada.post(f"{path}/messages", {"text": "Goodbye"}))
    adjudicate(game_id=id_in(path), winners=[0])
    for model in (Entry, Counter):
        assert set(model.objects.values_list("player", flat=True)) == {ada.player.pk, ben.player.pk}


def migrate():
    name = "0002_forget_in_batches"
    models = MigrationLoader(connection).project_state().apps
    for step in import_module(f"games.privacy.migrations.{name}").Migration.operations:
        for _ in range(2):  # as after an interruption
            step.code(models, None)


def test_notices_of_the_first_release_keep_their_words_but_not_the_names(ada, ben, cy):
    path = start(ada, ben, cy, bots=["easy"])
    ok(cy.post(f"{path}/messages", {"text": "Hello"}))
    ok(ben.post(f"{path}/messages", {"text": "Hello"}))
    table = "Basic Rummy with Ben, Cy, Easy bot 3"
    stored = [
        ("your_turn", f"It is your turn in {table}."),
        ("time_low", f"You have 5 hours left to move in {table}."),
        ("game_over", f"You ran out of time in {table}, and a bot plays on."),
        ("new_message", "Cy wrote in your game of Basic Rummy."),
        ("sanctioned", "You have a warning. The reason: rude with others."),
    ]
    for kind, text in stored:
        Notice.objects.create(player=ada.player, kind=kind, game_id=id_in(path), text=text)
    Webhook.objects.create(player=ada.player, url="https://127.0.0.1:9/", key=b"key")
    outbox.address_notices()
    migrate()
    ok(cy.delete("/me"))
    assert [each["text"] for each in rows(ada.get("/me/deliveries"))[::-1]] == [
        text.replace("Cy", "Deleted player") for _, text in stored
    ]


def test_what_the_first_release_left_of_a_deleted_player_goes(ada, met):
    known, requests = met
    deleted = {"name": "Deleted player", "deleted_at": timezone.now()}
    Player.objects.filter(pk=known.player.pk).update(**deleted)
    migrate()
    assert "http.RememberedAnswer" not in tables_holding("Quixote", "Zanzibar")
    sweep()
    assert not Entry.objects.filter(player=known.player).exists()
    assert not Departure.objects.exists()
    assert "Zanzibar" not in seen_by(ada, requests)
