"""What a first visit costs on a phone's connection."""

import pytest
from playwright.sync_api import expect

from tests.games.web.sitting import PHONE, sitter
from tests.processes import eventually, ok

pytestmark = pytest.mark.slow

BUDGET = 150_000
RECEIVED = (
    """() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""
)


def test_a_first_visit_weighs_under_150_kb_all_the_way_to_a_dealt_hand(chromium, server):
    link = ok(server.guest().post("/games", {"variant": "gin"}))["invite_url"]
    # What passes through a service worker is reported as weighing nothing.
    with sitter(chromium, server, PHONE, service_workers="block") as person:
        person.page.goto(link)
        person.page.get_by_label("Your name").fill("Ben")
        invitation = person.page.evaluate(RECEIVED)
        person.button("Take a seat").click()
        expect(person.page.locator(".held")).to_have_count(10)
        eventually(
            lambda: person.page.evaluate(
                "performance.getEntries().some(each => each.name.includes('back.svg'))"
            )
        )
        table = person.page.evaluate(RECEIVED)
    print(f"The invitation: {invitation} bytes. With the table: {table} bytes.")
    assert 20_000 < invitation < table < BUDGET
