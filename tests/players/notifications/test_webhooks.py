import itertools
import time
from email.utils import formatdate
from ipaddress import ip_address

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from players.notifications.addresses import may_reach
from tests.client import ok
from tests.players.accounts import field_refused
from tests.players.notifications.servers import Reply, serving, write_certificate
from tests.players.notifications.telling import (
    GAME,
    add_webhook,
    deliver,
    fates,
    seconds_to_retry,
    statuses,
    tell,
)


def test_a_post_verifies_with_the_standard_library(ada, hook):
    tell(ada)
    deliver()
    [call] = hook.calls
    event = Webhook(hook.webhook["secret"]).verify(call.body, call.headers)
    assert (event["type"], event["timestamp"]) == ("your_turn", fates(ada)[0]["created_at"])
    assert event["data"].items() >= {"game": GAME, "player": ada.player.id}.items()
    assert call.headers["host"] == f"127.0.0.1:{hook.port}"


def test_the_secret_is_shown_once_and_adding_the_url_again_replaces_it(ada, hook):
    renewed = add_webhook(ada, hook.webhook["url"])
    [listed] = ok(ada.get("/me/webhooks"))["results"]
    assert listed | {"secret": hook.webhook["secret"]} == hook.webhook
    tell(ada)
    deliver()
    [call] = hook.calls
    Webhook(renewed["secret"]).verify(call.body, call.headers)
    with pytest.raises(WebhookVerificationError):
        Webhook(hook.webhook["secret"]).verify(call.body, call.headers)


def test_a_retry_keeps_the_id(ada, hook):
    hook.replies.append(Reply(404))
    tell(ada)
    deliver()
    deliver(minutes=1)
    assert [each.headers["webhook-id"] for each in hook.calls] == [fates(ada)[0]["id"]] * 2


def test_410_removes_the_webhook(ada, hook):
    hook.replies.append(Reply(410))
    tell(ada)
    deliver()
    assert (statuses(ada), ok(ada.get("/me/webhooks"))["results"]) == (["failed"], [])


@pytest.mark.parametrize(
    ("header", "least", "most"),
    [
        ("600", 600, 600),
        (None, 3500, 3601),
        ("9" * 400, 86400, 86400),
        ("soon", 10, 13),
        ("-5", 10, 13),
    ],
    ids=["seconds", "a date", "for ever", "words", "negative"],
)
def test_retry_after_is_honoured_within_reason(ada, hook, header, least, most):
    header = header or formatdate(time.time() + 3600, usegmt=True)
    hook.replies.append(Reply(503, headers={"Retry-After": header}))
    tell(ada)
    deliver()
    assert least <= seconds_to_retry(fates(ada)[0]) <= most


def test_an_answer_that_drips_for_ever_is_cut_off(settings, ada, hook):
    def drip():
        yield b"HTTP/1.1 200 OK\r\nX-Slow: "
        while not time.sleep(0.02):
            yield b"a"

    settings.DELIVERY_SECONDS = 0.3
    hook.replies.append(Reply(body=drip()))
    tell(ada)
    deliver()
    assert fates(ada)[0]["detail"] == "No answer came in time."


@pytest.mark.parametrize(
    ("opening", "status"),
    [(b"HTTP/1.1 200 OK\r\n\r\n", "delivered"), (b"HTTP/1.1 200 OK\r\nX: ", "pending")],
)
def test_an_endless_body_or_header_is_not_read(ada, hook, opening, status):
    hook.replies.append(Reply(body=itertools.chain([opening], itertools.repeat(b"a" * 4096))))
    tell(ada)
    deliver()
    [fate] = fates(ada)
    assert fate["status"] == status
    assert fate["detail"] != "No answer came in time."


@pytest.mark.parametrize(
    "host",
    [
        "127.0.0.1",
        "LOCALHOST.",
        "a.localhost",
        "127.1",
        "2130706433",
        "0x7f.1",
        "0177.0.0.1",
        "[::1]",
        "[::ffff:127.0.0.1]",
        "１２７。０。０。１",
    ],
)
def test_a_private_address_is_refused_in_any_spelling(settings, ada, host):
    settings.PRIVATE_NETWORKS = []
    response = ada.post("/me/webhooks", {"url": f"http://{host}/hook"})
    assert field_refused(response) == "url"
    assert "public address" in response.json()["detail"]


@pytest.mark.parametrize(
    "url",
    [
        "",
        "hooks.example",
        "ftp://hooks.example",
        "https://",
        "https://u:p@hooks.example",
        "https://hooks.example:99999",
        "https://hooks.example/\r\nX: 1",
        "https://[::1",
        "https://a..b",
        "https://a b/",
    ],
)
def test_a_malformed_url_is_refused(ada, url):
    assert field_refused(ada.post("/me/webhooks", {"url": url})) == "url"


def test_a_url_is_kept_in_plain_ascii(ada):
    webhook = add_webhook(ada, " HTTPS://Bücher.example/a b/é?x=%20#part ")
    assert webhook["url"] == "https://xn--bcher-kva.example/a%20b/%C3%A9?x=%20"


def test_only_public_addresses_count_as_reachable(settings):
    settings.PRIVATE_NETWORKS = []
    private = "10.1.2.3 192.168.7.7 100.64.7.7 169.254.7.7 0.0.0.0 224.0.7.7 192.0.0.77 :: "
    private += "fd00::7 fe80::7 fec0::7 ff02::7 ::10.1.2.3 64:ff9b::10.1.2.3 2002:a01:203::"
    assert [each for each in private.split() if may_reach(ip_address(each))] == []
    assert all(
        may_reach(ip_address(each)) for each in ("93.7.7.7", "2a00:7::7", "64:ff9b::93.7.7.7")
    )


@pytest.mark.parametrize(
    "answer", [["127.0.0.1"], ["::ffff:127.0.0.1"], ["127.0.0.2", "127.0.0.1"]]
)
def test_a_name_that_resolves_to_a_private_address_is_never_called(settings, ada, names, answer):
    settings.PRIVATE_NETWORKS = ["127.0.0.2/32"]
    names["hooks.example"] = [answer]
    with serving() as server:
        add_webhook(ada, f"http://hooks.example:{server.port}")
        tell(ada)
        deliver()
    assert (statuses(ada), server.connections) == (["failed"], 0)
    assert "not public" in fates(ada)[0]["detail"]


def test_the_address_that_was_checked_is_the_one_called(ada, names, certificate):
    names["hooks.example"] = [["127.0.0.1"], ["127.0.0.2"]]
    with serving(certificate=certificate) as server:
        add_webhook(ada, f"https://hooks.example:{server.port}")
        for _ in range(2):
            tell(ada)
            deliver()
    assert (statuses(ada), server.connections) == (["delivered", "failed"], 1)


def test_a_redirect_is_not_followed(ada, hook):
    with serving() as elsewhere:
        hook.replies.append(Reply(307, headers={"Location": elsewhere.url}))
        tell(ada)
        deliver()
    assert (fates(ada)[0]["detail"], elsewhere.connections) == ("The webhook answered 307.", 0)


def test_an_untrusted_certificate_gets_no_notice(ada, tmp_path):
    with serving(certificate=write_certificate(tmp_path / "stranger.pem")) as server:
        add_webhook(ada, server.url)
        tell(ada)
        deliver()
    assert (fates(ada)[0]["detail"], server.calls) == (
        "The receiver's certificate is not trusted.",
        [],
    )
