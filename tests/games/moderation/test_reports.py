from datetime import timedelta

import pytest
from django.utils import timezone

from games.moderation.models import CaseClaim, Report
from players.models import Player
from players.notifications.models import Notice
from tests.client import ok, refusal
from tests.games.moderation.panel import Staff, case_of, id_of, report, say
from tests.games.tables import at_once, start


def fates(player):
    return sorted(each["status"] for each in ok(player.get("/me/reports"))["results"])


def test_evidence_stays_as_it_stood(ada, ben, mona):
    path = start(ada, ben)
    say(ada, path, "Good luck")
    filed = report(ada, ben, " Abuse ", message=say(ben, path, "You will need it, fool"))
    assert (filed["reason"], filed["game"], filed["status"]) == ("abuse", id_of(path), "open")
    ok(ben.patch("/me", {"name": "Sweet Pea"}))
    say(ben, path, "Only joking")
    page = mona.read(case_of(ben))
    for words in ("Good luck", "You will need it, fool", "The reported name", "Only joking"):
        assert words in page


def test_a_reporter_cites_only_what_they_may_see(ada, ben, cy):
    private, public = start(ada, ben), start(ada, ben, visibility="public")
    about_ben = {"player": ben.player.pk, "reason": "spam"}
    for cited in ({"game": id_of(private)}, {"message": say(ben, public, "Buy my cards")}):
        assert refusal(cy.post("/reports", about_ben | cited)) == (404, "not_found")
    assert "Buy my cards" not in str(report(cy, ben, game=id_of(public)))


def test_what_is_cited_must_belong_to_the_reported_player(ada, ben, cy):
    path, other = start(ada, ben), start(ada, ben)
    for accused, cited in (
        (cy, {"game": id_of(path)}),
        (ben, {"message": say(ada, path, "My own words")}),
        (ben, {"message": say(ben, path, "Hello"), "game": id_of(other)}),
        (ada, {}),
        (ben, {"reason": "ugliness"}),
        (ben, {"text": "a" * 2001}),
    ):
        body = {"player": accused.player.pk, "reason": "other"} | cited
        assert refusal(ada.post("/reports", body)) == (400, "invalid_request")
    assert not Report.objects.exists()


def test_a_message_can_be_reported_after_its_writer_is_blocked(ada, ben):
    message = say(ben, start(ada, ben), "Boo")
    ok(ada.post("/me/blocks", {"player": ben.player.pk}))
    assert report(ada, ben, message=message)["message"] == message


def test_the_same_report_twice_is_one_report(ada, ben):
    assert report(ada, ben) == report(ada, ben) != report(ada, ben, text="And again")


def test_the_queue_has_one_case_a_player_with_the_oldest_first(ada, ben, cy, mona):
    report(ada, ben)
    report(cy, ben, "spam")
    old = report(ada, cy, "name")
    Report.objects.filter(pk=old["id"]).update(created_at=timezone.now() - timedelta(days=2))
    cases = mona.client.get("/admin/queue/").context["cases"]
    assert [(each.player.name, each.reports, each.reasons) for each in cases] == [
        ("Cy", 1, ["name"]),
        ("Ben", 2, ["abuse", "spam"]),
    ]
    assert [count for _, count in mona.client.get("/admin/").context["ages"]] == [2, 0, 1, 0]


def test_settling_tells_the_reporter_and_spares_a_report_that_came_in_since(ada, ben, cy, mona):
    Player.objects.update(has_receivers=True)
    seen = report(ada, ben)
    report(cy, ben)
    mona.do(case_of(ben), "settle", outcome="dismissed", reports=seen["id"], note="Only banter")
    assert (fates(ada), fates(cy)) == (["dismissed"], ["open"])
    assert [(each.player, each.kind) for each in Notice.objects.all()] == [
        (ada.player, "report_settled")
    ]
    assert "Only banter" in mona.read(case_of(ben))


def test_a_claim_keeps_other_moderators_off_until_it_lapses(ada, ben, mona):
    nils = Staff.moderator("nils")
    report(ada, ben)
    mona.do(case_of(ben), "claim")
    assert "mona has claimed this case" in nils.read(case_of(ben))
    assert nils.attempt(case_of(ben), "claim") == 409
    assert nils.attempt(case_of(ben), "warn", reason="Rude") == 409
    CaseClaim.objects.update(expires_at=timezone.now())
    nils.do(case_of(ben), "claim")
    nils.do(case_of(ben), "release")
    mona.do(case_of(ben), "claim")


def test_an_admin_can_take_a_case_over(ben, mona, olga):
    mona.do(case_of(ben), "claim")
    olga.do(case_of(ben), "claim")
    assert mona.attempt(case_of(ben), "warn", reason="Rude") == 409


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_of_moderators_who_claim_at_once_one_gets_the_case(ben):
    team = [Staff.moderator(f"mod{number}") for number in range(6)]
    jobs = [lambda each=each: each.attempt(case_of(ben), "claim") for each in team]
    assert sorted(at_once(*jobs)) == [302, 409, 409, 409, 409, 409]


def test_deleting_an_account_erases_its_words_from_every_report(ada, ben, olga):
    path = start(ada, ben)
    report(ada, ben, message=say(ben, path, "A walrus of an insult"))
    report(ben, ada, game=id_of(path), text="A narwhal of a complaint")
    ok(ben.delete("/me"))
    assert fates(ada) == ["closed"]
    kept = str(list(Report.objects.values()))
    assert not [word for word in ("walrus", "narwhal", "Ben") if word in kept]
    assert "has been deleted" in olga.read(case_of(ben))


def test_deleting_an_account_erases_its_words_from_a_table_that_it_had_left(ada, ben, cy):
    path = start(ada, ben, cy, variant="rummy", seats=4)
    say(cy, path, "A walrus lives at my address")
    report(ada, ben, game=id_of(path))
    ok(cy.post(f"{path}/resign"))
    ok(cy.delete("/me"))
    assert "walrus" not in str(list(Report.objects.values()))
