"""Shorthand for tests of accounts."""

import re

from django.core import mail

from players.notifications.tasks import sweep
from tests.client import Api, ok

PASSWORD = "plum orchard 9"
SITE = "https://cards.example"


def signed_in(response):
    answer = ok(response)
    assert response.status_code == 201
    return Api(answer["token"], answer["player"])


def sign_up(username, caller=None, **more):
    body = {"username": username, "password": PASSWORD} | more
    return signed_in((caller or Api()).post("/players", body))


def try_sign_in(username, password=PASSWORD, **headers):
    return Api().post("/tokens", {"username": username, "password": password}, **headers)


def field_refused(response):
    assert response.status_code == 400, response.content
    return response.json()["errors"][0]["field"]


def turn_mail_on(settings):
    """Mail goes to Django's in-memory outbox."""
    settings.EMAIL_URL, settings.PUBLIC_URL = "memorymail://", SITE


def mailed_code(page):
    sweep()
    return re.search(f"{SITE}/#/{page}/(\\w+)", mail.outbox.pop().body)[1]


def with_verified_email(username, address):
    player = sign_up(username, email=address)
    ok(Api().post("/email/verify", {"code": mailed_code("verify")}))
    return player
