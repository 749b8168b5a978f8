"""One new module in engine/variants/, and no other edit, is a whole game: API, bots and site."""

import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import engine
from tests.browser import photograph
from tests.games.web.sitting import PHONE, at_table, sitter, stacked
from tests.processes import CHECKOUT, eventually, migrated_folder, ok, running_server

pytestmark = pytest.mark.slow

SUMMARY = "Meld five cards as fast as you can."


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server whose `engine` is a copy with the one more module. All else is the checkout's."""
    folder = tmp_path_factory.mktemp("new_variant")
    copy = shutil.copytree(CHECKOUT / "engine", folder / "engine")
    shutil.copy(Path(__file__).with_name("sprint.py"), copy / "variants")
    migrated_folder(folder / "data")
    path = os.pathsep.join([str(folder), str(CHECKOUT)])
    with running_server(folder, cwd=folder, PYTHONPATH=path) as running:
        yield running


def test_it_is_listed_last_with_its_own_option_and_traits(server):
    *shipped, sprint = ok(server.anyone.get("/variants"))["results"]
    assert [info["key"] for info in shipped] == list(engine.VARIANTS)
    assert (sprint["key"], sprint["name"]) == ("sprint", "Sprint Rummy")
    assert sprint["defaults"] == {"deals": 3, "lap": 7}
    assert sprint["traits"]["lowest_wins"]
    assert sprint["traits"]["card_values"] == [{"cards": "Aces to kings", "points": 7}]


def play_by_hints(player, path):
    def settled():
        view = ok(player.get(path))
        return view if view["status"] != "active" or view["you"]["legal"] else None

    while (view := eventually(settled))["status"] == "active":
        ok(player.post(f"{path}/moves", {"text": ok(player.get(f"{path}/hint"))["text"]}))
    return view


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_a_bot_melds_and_plays_it_to_the_end_and_the_coach_reviews_it(server, level):
    ada = server.guest()
    hands = [["2c", "5d", "8s", "Jh", "Kc"], ["Qh", "Kh", "Ah", "3s", "7d"]]
    setup = {"hands": hands, "discard": ["9c"], "stock": ["4d"], "first": 1}
    body = {"variant": "sprint", "options": {"deals": 2, "lap": 3}, "bots": [level], "setup": setup}
    path = f"/games/{ok(ada.post('/games', body))['id']}"
    view = play_by_hints(ada, path)
    assert view["ended"]["reason"] == "completed"
    assert [points % 3 for row in view["scoresheet"] for points in row["points"]] == [0] * 4
    frames = ok(ada.get(f"{path}/deals/1/replay"))["frames"]
    assert any(frame["seat"] == 1 and "meld Qh Kh Ah" in frame["move"] for frame in frames)

    eventually(lambda: ada.get(f"{path}/review").status_code == 200, pause=0.2)
    deals = ok(ada.get(f"{path}/review"))["deals"]
    assert [deal["deal"] for deal in deals] == [1, 2]
    assert {each["grade"] for deal in deals for each in deal["decisions"]} == {"best"}


def test_the_site_offers_it_and_deals_it(chromium, server):
    with sitter(chromium, server, PHONE) as person:
        person.visit("/")
        person.button(re.compile("^Sprint Rummy")).click()
        expect(person.page.locator(".held")).to_have_count(5)


def test_it_is_played_in_the_browser_under_its_own_labels_and_rules(chromium, server):
    ada = server.guest()
    game = stacked(
        ada,
        "sprint",
        ["Qh Kh Ah 4s", "2c 5d 8s Jc Kc"],
        options={"lap": 9},
        discard="9c",
        stock="Jh",
        first=0,
    )
    with at_table(chromium, server, ada, game, PHONE) as person:
        person.button("Rules").tap()
        rules = person.page.get_by_role("dialog", name="Rules of Sprint Rummy")
        for told in (SUMMARY, "Lowest total wins", "An ace is low or high", "Lap: 9"):
            expect(rules).to_contain_text(told)
        expect(rules.locator(".values")).to_have_text(re.compile(r"Aces to kings\s*9"))
        photograph(person.page, "sprint-rules")
        person.button("Close").click()

        person.move(person.act("draw"))
        person.select("Jh Qh Kh Ah")
        photograph(person.page, "sprint-table")
        person.move(person.button(re.compile("^Spread")))
        person.select("4s")
        person.move(person.button(re.compile("^Toss")))
        for told in ("crossed the line", "Laps behind", "45"):
            expect(person.deal_end).to_contain_text(told)
        photograph(person.page, "sprint-end")
