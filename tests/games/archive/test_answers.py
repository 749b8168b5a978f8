"""Every answer about a game is the same, byte for byte, once it is archived."""

from random import Random

import pytest

import engine
from games.actions import adjudication
from games.actions.change import changing
from games.actions.seating import expire_game
from games.models import Game, Step
from games.moderation import leads
from games.privacy.deletion import delete_account
from games.queries import history
from games.reviews.models import Review
from tests.client import ok
from tests.games.archive.answers import (
    about_game,
    about_player,
    archive_all,
    differences,
    is_archived,
    said,
)
from tests.games.archive.playing import play_until
from tests.games.company import beat, committing, create, id_in, member, start, take_turn
from tests.games.reviews.deals import gin_with_a_blunder, reviewed
from tests.games.tables import STACKED, WINNING_MOVE, move, run_bots, run_out_clock, stored
from tests.games.test_meld_ids import forget_ids


@pytest.fixture
def check_unchanged(ada, mona):
    def check(*paths, readers=(ada,), whole=True):
        def answers(paths):
            found = [about_player(reader) for reader in readers if reader.player]
            found += [about_game(path, readers, mona) for path in paths]
            return {key: answer for each in found for key, answer in each.items()}

        before = answers(paths)
        assert {status for status, _, _ in before.values()} <= {200, 401, 403, 404, 409}
        archive_all()
        assert not Step.objects.filter(game__in=map(id_in, paths)).exists()
        assert (
            all(is_archived(path) and not stored(path).unpacked.literals for path in paths) == whole
        )
        assert differences(before, answers(paths)) == []

    return check


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_in_every_variant(variant, ada, ben, anyone, check_unchanged):
    path = start(ada, ben, variant=variant, entropy="née")
    game = play_until(id_in(path), Random(1), lambda game: game.version > 25)
    if game.status == "active":
        with changing(game.id) as change:
            change.call_stalemate(change.seats[change.state.turn])
    if stored(path).status == "active":
        ok(ben.post(f"{path}/resign"))
    Game.objects.update(visibility="public")
    check_unchanged(path, readers=[ada, ben, anyone])


def test_a_game_that_the_cards_end_with_a_bonus(ada, ben, check_unchanged):
    path = start(ada, bots=["easy"], variant="gin", options={"target": 10, "game_bonus": 100})
    assert play_until(id_in(path), Random(1)).state.scoresheet[-1].outcome == "bonus"
    check_unchanged(path)


def test_tables_that_never_began(ada, ben, cy, check_unchanged):
    left, expired, annulled = (create(ada, seats=3) for _ in range(3))
    declined = create(ada, invite=[ben.player.pk])
    paths = [f"/games/{view['id']}" for view in (left, expired, annulled, declined)]
    ok(ben.post("/games/join", {"code": left["join_code"]}))
    ok(ben.post(f"{paths[0]}/resign"))
    ok(ada.post(f"{paths[0]}/resign"))
    expire_game(game_id=expired["id"])
    adjudication.annul(game_id=annulled["id"])
    ok(ben.post(f"{paths[3]}/decline"))
    check_unchanged(*paths)


def test_a_seat_that_changed_hands_and_a_deleted_player(ada, ben, cy, check_unchanged):
    dee, view = member("dee"), create(ada, seats=3)
    path = f"/games/{view['id']}"
    for player, action in [(cy, "in"), (cy, "out"), (ben, "in"), (dee, "in")]:
        joining = ("/games/join", {"code": view["join_code"]})
        ok(player.post(*joining) if action == "in" else player.post(f"{path}/resign"))
    take_turn(path, ada, ben, dee)
    with committing():
        delete_account(player=dee.player)
    run_bots(path)
    ok(ben.post(f"{path}/resign"))
    passers_by = history.passers_by(Game.objects.all())
    check_unchanged(path, readers=[ada, cy])
    assert cy.player.pk in passers_by & history.passers_by(Game.objects.all())


def test_timeouts_orders_and_rulings(ada, ben, check_unchanged):
    forfeited = start(ada, ben, clock={"turn_seconds": 60, "on_timeout": "forfeit"})
    run_out_clock(forfeited)
    ruled = start(ada, ben, setup=STACKED)
    ok(ben.put(f"{ruled}/orders", {"turns": 2}))
    run_out_clock(ruled)
    assert {"timeout", "orders"} <= {each.by for each in history.moves(stored(ruled))}
    adjudication.adjudicate(game_id=id_in(ruled), winners=[1])
    overruled = beat(ada, ben)
    adjudication.annul(game_id=id_in(overruled))
    check_unchanged(forfeited, ruled, overruled)


def test_a_purchase(ada, ben, cy, check_unchanged):
    path = start(ada, ben, cy, variant="shanghai", options={"buys": 3}, setup={"first": 0})
    ok(move(cy, path, "buy"))
    ok(move(ada, path, "draw"))
    assert history.moves(stored(path))[-1].text == "buy"
    adjudication.adjudicate(game_id=id_in(path), winners=[2])
    check_unchanged(path)


def test_a_match_waits_for_its_last_board(ada, ben, check_unchanged):
    first = start(ada, ben, boards=2)
    with changing(id_in(first)) as change:
        change.call_stalemate(change.seats[change.state.turn])
    archive_all()
    assert stored(first).status == "finished"
    assert not is_archived(first)
    paths = [f"/games/{board.id}" for board in stored(first).all_boards]
    ok(ben.post(f"{paths[1]}/resign"))
    check_unchanged(*paths)


def test_a_sealed_game_stays_sealed_until_it_is_opened(ada, ben, check_unchanged):
    path = beat(ada, ben)
    record = ok(ada.get(f"{path}/record"))
    Game.objects.update(sealed=True)
    check_unchanged(path)
    assert ada.get(f"{path}/record").status_code == 409
    Game.objects.update(sealed=False)
    assert ok(ada.get(f"{path}/record")) == record


def test_melds_that_were_stored_without_ids(ada, ben, check_unchanged):
    path = start(ada, ben, setup=STACKED, options={"deals": 1})
    ok(move(ada, path, WINNING_MOVE))
    forget_ids(path)
    check_unchanged(path)


def test_what_a_replay_would_not_give_is_kept_as_it_was(ada, ben, check_unchanged, capsys):
    reworded, rescored = (start(ada, ben, setup=STACKED, options={"deals": 1}) for _ in range(2))
    for path in (reworded, rescored):
        ok(move(ada, path, WINNING_MOVE))
    step = stored(reworded).steps.get(seq=2)
    step.stored_events = '[{"type":"sat_down","seat":1,"count":7}]'
    step.save()
    game = stored(rescored)
    game.snapshot = game.snapshot.replace('"totals":[46,0]', '"totals":[45,0]')
    game.save()
    check_unchanged(reworded, rescored, whole=False)
    assert ok(ada.get(rescored))["seats"][0]["total"] == 45
    assert "kept as they were stored: 2" in capsys.readouterr().out


def test_a_review_is_the_same_whenever_it_is_asked_for(ada, ben):
    path = gin_with_a_blunder(ada, ben, options={"deals": 1})
    before = reviewed(ada, path)
    archive_all()
    assert ok(ada.get(f"{path}/review")) == before
    Review.objects.all().delete()
    assert is_archived(path)
    assert reviewed(ada, path) == before


def test_evidence_and_leads(db, mona):
    ada, ben = member("ada"), member("ben")
    paths = [beat(ada, ben, rated=True) for _ in range(2)]
    ok(
        ada.post(
            "/reports", {"player": ben.player.pk, "reason": "cheating", "game": id_in(paths[0])}
        )
    )
    pages = [f"cases/{ben.player.pk}/", "leads/", "games/"]

    def seen():
        return leads.early_resigners(), [said(mona.client.get(f"/admin/{each}")) for each in pages]

    before = seen()
    assert [(lead.player, lead.gains) for lead in before[0]] == [(ben.player, 2)]
    archive_all()
    assert all(map(is_archived, paths))
    assert seen() == before
