"""The screens that mailed links open, with a real mail server on loopback."""

import re
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from playwright.sync_api import expect

from tests.games.web.sitting import PHONE, sitter
from tests.processes import eventually, free_port, running_server

pytestmark = pytest.mark.slow


class Mailbox:
    def __init__(self):
        self.port = free_port()
        self.text = ""

    async def handle_DATA(self, server, session, envelope):
        letter = message_from_bytes(envelope.content, policy=policy.default)
        self.text += letter.get_body(["plain"]).get_content()
        return "250 OK"

    def link_to(self, screen):
        return eventually(lambda: re.search(rf"/#/{screen}/\S+", self.text))[0]


@pytest.fixture
def mailbox():
    box = Mailbox()
    controller = Controller(box, hostname="127.0.0.1", port=box.port)
    controller.start()
    yield box
    controller.stop()


def test_mailed_links_confirm_an_address_and_reset_a_password(chromium, mailbox, tmp_path):
    mail = {
        "MELDHOUSE_EMAIL_URL": f"smtp://127.0.0.1:{mailbox.port}",
        "MELDHOUSE_PUBLIC_URL": "http://127.0.0.1",
    }
    with running_server(tmp_path, **mail) as server:
        with sitter(chromium, server, PHONE) as person:
            person.visit("/#/sign-up")
            person.page.get_by_label("Username").fill("ada")
            person.page.get_by_label("Password").fill("nine of diamonds")
            person.page.get_by_label("Email").fill("ada@example.org")
            person.button("Sign up").click()
            expect(person.page.get_by_role("link", name="Account: ada")).to_be_visible()
            person.visit(mailbox.link_to("verify"))
            person.button("Confirm").click()
            expect(person.page.locator("main")).to_contain_text("address is ada@example.org")
        with sitter(chromium, server, PHONE) as person:
            person.visit("/#/forgot")
            person.page.get_by_label("Email").fill("Ada@Example.org")
            person.button("Send a link").click()
            person.visit(mailbox.link_to("reset"))
            person.page.get_by_role("textbox", name="New password").fill("ten of spades")
            person.button("Save and sign in").click()
            expect(person.page.get_by_role("link", name="Account: ada")).to_be_visible()
        signing_in = server.anyone.post("/tokens", {"username": "ada", "password": "ten of spades"})
        assert signing_in.status_code == 201
