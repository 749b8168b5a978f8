import re

import pytest

import engine
from games.models import Game
from games.moderation import leads, replay
from games.moderation.models import AuditEntry
from games.queries.games import load_game
from games.queries.records import game_record
from players.models import NextSeed
from players.ratings.models import Rating
from tests.client import ok
from tests.games.moderation.panel import Staff, case_of, id_of, registered, report, viewer_of
from tests.games.tables import STACKED, WINNING_MOVE, move, pass_turn, run_bots, start, stored

OTHER_CARDS = {
    "hands": [["As", "5c", "Tc"], ["3h", "8d", "Qs"]],
    "discard": STACKED["discard"],
    "stock": ["9c", "Kh", "2d"],
}


def drawn_cards(page):
    return set(re.findall(r'class="card \w+" role="img" aria-label="([^"]+)"', page))


def rated_game(loser, winner, turns=1):
    path = start(loser, winner, variant="rummy", rated=True)
    for _ in range(2 * turns):
        pass_turn((loser, winner)[stored(path).state.turn], path)
    ok(loser.post(f"{path}/resign"))
    return path


def test_a_running_game_looks_the_same_to_an_admin_whatever_its_hidden_cards(ada, ben, olga):
    def pages_of(setup):
        path = start(ada, ben, setup=setup)
        ok(move(ada, path, "draw"))
        filed = report(ben, ada, game=id_of(path))
        pages = [olga.read(f"{viewer_of(path)}?step={step}") for step in range(1, 6)]
        pages.append(olga.read(case_of(ada)))
        text = "".join(pages).replace(id_of(path), "").replace(filed["id"], "")
        assert drawn_cards(text) == {"8s"}
        Game.objects.all().delete()
        ada.player.reports_against.all().delete()
        return re.sub(r'csrfmiddlewaretoken" value="\w+|\d+ \w{3}( \d+,)? \d\d:\d\d', "", text)

    assert pages_of(STACKED) == pages_of(OTHER_CARDS)


def test_no_page_or_lookup_gives_away_a_running_games_secrets(ada, ben, olga):
    path = start(ada, ben, entropy="pelican")
    game = stored(path)
    report(ben, ada, game=game.id)
    olga.do(viewer_of(path), "pause", reason="Checking")
    for page in ("games/game/", viewer_of(path), case_of(ada), "audit/", "audit/export.csv"):
        text = olga.read(page)
        assert game.id in text
        assert not [each for each in (game.seed, game.join_code, "pelican") if each in text]
    for lookup in ("seed__startswith", "snapshot__contains", "setup__contains", "seats__entropy"):
        assert olga.client.get("/admin/games/game/", {lookup: "a"}).status_code == 400
    for secret in (game.seed, game.join_code, "pelican"):
        assert game.id not in olga.read(f"games/game/?q={secret}")
    assert game.id in olga.read("games/game/?q=ben&status=active")
    assert game.id in olga.read("games/game/?held=1&status=active&q=")
    assert game.id not in olga.read("games/game/?rated=1")
    for page in ("history", "delete"):
        assert olga.client.get(f"/admin/games/game/{game.id}/{page}/").status_code == 404


def test_an_earlier_deal_of_a_running_game_shows_only_what_the_scoresheet_does(ada, ben, olga):
    path = start(ada, ben)
    ok(move(ada, path, WINNING_MOVE))
    assert stored(path).status == "active"
    assert drawn_cards(olga.read(f"{viewer_of(path)}?step=3")) == {"8s"}
    upcard = ok(ada.get(path))["table"]["discard"]
    assert drawn_cards(olga.read(viewer_of(path))) == {*STACKED["hands"][1], *upcard}


def test_a_finished_game_shows_its_hands_at_every_step(ada, ben, mona):
    path = start(ada, ben)
    ok(move(ada, path, "draw"))
    ok(ben.post(f"{path}/resign"))
    dealt = {"8s", *STACKED["hands"][0], *STACKED["hands"][1]}
    assert drawn_cards(mona.read(f"{viewer_of(path)}?step=3")) == dealt
    assert drawn_cards(mona.read(f"{viewer_of(path)}?step=4")) == {*dealt, "2h"}
    assert "Ada drew 2♥." in mona.read(viewer_of(path))
    for step in ("0", "1", "-3", "9" * 5000, "x", "²"):
        assert "Step " in mona.read(f"{viewer_of(path)}?step={step}")


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_stepping_through_a_game_agrees_with_its_record(ada, mona, variant):
    NextSeed.objects.update_or_create(player=ada.player, defaults={"seed": "5e" * 32})
    path = start(ada, variant=variant, seats=2, bots=["easy"], clock={"turn_seconds": 60})
    for _ in range(6):
        run_bots(path)
        ok(move(ada, path, ok(ada.get(path))["you"]["legal"][0]["text"]))
    ok(ada.post(f"{path}/resign"))
    game = load_game(id_of(path))
    frames = [replay.frame_at(game, number) for number in range(1, game.steps.count() + 1)]
    recorded = {engine.view(state, None).table for state, _ in engine.replay(game_record(game))}
    assert {frame.view.table for frame in frames if frame.view} == recorded
    assert drawn_cards(mona.read(viewer_of(path)))


def test_a_moderator_pauses_gives_time_and_resumes(ada, ben, mona):
    path = start(ada, ben, clock={"turn_seconds": 600})
    mona.do(viewer_of(path), "pause", reason="A storm")
    mona.do(viewer_of(path), "give_time", seconds="3600", reason="A storm")
    assert ok(ada.get(path))["turn"]["paused"] == "staff"
    mona.do(viewer_of(path), "resume", reason="It has passed")
    turn = ok(ada.get(path))["turn"]
    assert turn["paused"] is None
    assert 4100 < turn["seconds_left"] <= 4200


def test_a_ruling_that_would_change_nothing_is_refused_and_not_logged(ada, mona):
    path = start(ada, bots=["easy"])
    assert mona.attempt(viewer_of(path), "resume", reason="Fine") == 409
    mona.do(viewer_of(path), "pause", reason="A storm")
    assert mona.attempt(viewer_of(path), "pause", reason="A storm") == 409
    pass_turn(ada, path)
    assert mona.attempt(viewer_of(path), "give_time", seconds="3600", reason="Slow") == 409
    assert "left in this turn" not in mona.read(viewer_of(path))
    assert [each.action for each in AuditEntry.objects.all()] == ["pause_game"]


def test_adjudicating_rates_a_game_and_annulling_gives_the_ratings_back(mona):
    dora, emil = registered("dora"), registered("emil")
    rated_game(dora, emil)
    before = list(Rating.objects.order_by("id").values_list("mu", "games"))
    path = start(dora, emil, variant="rummy", rated=True)
    assert mona.attempt(viewer_of(path), "adjudicate", winner=5, reason="Stalling") == 400
    mona.do(viewer_of(path), "adjudicate", winner=0, reason="Stalling")
    assert ok(emil.get(path))["winners"] == [0]
    assert Rating.objects.get(player=dora.player).games == 2
    mona.do(viewer_of(path), "annul", reason="A mistake")
    assert ok(emil.get(path))["winners"] == []
    after = Rating.objects.order_by("id").values_list("mu", "games")
    assert [pytest.approx(each) for each in after] == before
    assert mona.attempt(viewer_of(path), "annul", reason="Again") == 409


def test_nobody_rules_on_their_own_game_and_only_an_admin_on_one_of_staff(ada, mona, olga):
    hers, admins = start(ada, mona.playing), start(ada, olga.playing)
    for staff, path in ((mona, hers), (Staff.moderator("nils"), hers), (olga, admins)):
        assert staff.attempt(viewer_of(path), "annul", reason="Losing") == 403
        assert stored(path).status == "active"
    olga.do(viewer_of(hers), "annul", reason="Asked for")


def test_a_player_who_feeds_another_is_a_lead_and_an_even_pair_is_not(mona):
    dora, emil, fay, gus = map(registered, ("dora", "emil", "fay", "gus"))
    fed = [rated_game(dora, emil) for _ in range(5)]
    for pair in [(fay, gus), (gus, fay)] * 2 + [(fay, gus)]:
        path = start(*pair, variant="rummy", rated=True)
        mona.do(viewer_of(path), "adjudicate", winner=0, reason="Abandoned")
    assert leads.one_sided_pairs() == [(emil.player, dora.player, 5, 5, 5, 5)]
    [resigner] = leads.early_resigners()
    assert (resigner.player, resigner.gainer, resigner.gains) == (dora.player, emil.player, 5)
    assert "5 of 5" in mona.read("leads/")
    mona.do(viewer_of(fed[0]), "annul", reason="Thrown")
    assert leads.one_sided_pairs() == []


def test_games_left_before_they_counted_for_ratings_are_no_lead(db):
    dora, emil = registered("dora"), registered("emil")
    for _ in range(5):
        rated_game(dora, emil, turns=0)
    assert leads.one_sided_pairs() == []
    assert leads.early_resigners() == []


def test_resigning_late_is_no_lead(db):
    dora, emil = registered("dora"), registered("emil")
    rated_game(dora, emil)
    rated_game(dora, emil, turns=6)
    assert leads.early_resigners() == []
