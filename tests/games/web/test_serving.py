"""The routes that serve the page, without a browser."""

import gzip
import os
import re
from unittest.mock import patch

import pytest
import segno
from django.db import OperationalError, connection

from games.web.bundle import current_bundle
from tests.client import ok


def addresses_in(client, path="/"):
    return re.findall(r'(?:href|src)="(/web/[^"]+)"', client.get(path).text)


def test_fetching_an_invite_link_takes_no_seat_and_names_nobody(client, ada):
    game = ok(ada.post("/games", {"variant": "gin"}))
    page = client.get(game["invite_url"])
    assert page.status_code == 200
    assert "Ada" not in page.text
    assert not page.cookies
    assert ok(ada.get(f"/games/{game['id']}"))["seats"][1]["player"] is None


def preview(client, link, language="en"):
    page = client.get(link, headers={"Accept-Language": language})
    assert page.status_code == 200
    return re.search('og:description" content="(.*)"', page.text)[1]


def test_a_links_preview_gives_the_terms_while_the_game_waits(client, ada):
    clock = {"turn_seconds": 86400, "bank_seconds": 7 * 86400}
    game = ok(ada.post("/games", {"variant": "gin", "boards": 3, "clock": clock}))
    days = ok(ada.get(f"/invites/{game['join_code']}"))["estimated_days"]
    assert preview(client, game["invite_url"] + ").") == (
        "Gin Rummy: a match of 3 boards, with 24 hours a turn. Time bank: 7 days. "
        f"About {days} days if everyone plays once a day."
    )
    assert "3 बोर्ड का मैच, हर बारी 24 घंटे" in preview(client, game["invite_url"], "hi")
    ok(ada.post(f"/games/{game['id']}/resign"))
    assert preview(client, game["invite_url"]) == preview(client, "/")


def test_a_quick_games_preview_promises_no_days(client, ada):
    game = ok(ada.post("/games", {"variant": "gin", "clock": {"turn_seconds": 300}}))
    assert preview(client, game["invite_url"]) == "Gin Rummy: one game, with 5 minutes a turn."


def test_previews_and_the_api_share_one_allowance_of_codes(client, ada, settings):
    game = ok(ada.post("/games", {"variant": "gin"}))
    settings.RATE_LIMITS, settings.RATES = True, {**settings.RATES, "join": (2, 3600)}
    assert client.get("/api/v1/invites/KX7M4QPD").status_code == 404
    assert "Gin Rummy" in preview(client, game["invite_url"])
    assert preview(client, game["invite_url"]) == preview(client, "/")


def test_an_invite_link_gives_the_page_while_the_database_is_down(client, db):
    def fail(*_):
        raise OperationalError

    with connection.execute_wrapper(fail):
        assert preview(client, "/join/KX7M4QPD") == preview(client, "/")


@pytest.mark.parametrize("path", ["/", "/join/KX7M4QPD", "/join/kx7m-4qpd/"])
def test_the_page_allows_no_inline_or_foreign_code_and_has_none(client, db, path):
    page = client.get(path)
    sources = {
        word for rule in page["Content-Security-Policy"].split(";") for word in rule.split()[1:]
    }
    assert sources == {"'none'", "'self'"}
    assert page["Content-Security-Policy"].startswith("default-src 'none'")
    assert not re.search(r"<style|\sstyle=|\son\w+=|<script(?![^>]*\ssrc=\"/web/)", page.text)


def test_no_module_writes_markup():
    sinks = re.compile(rb"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|eval\(")
    assert [name for name, file in current_bundle().files.items() if sinks.search(file.plain)] == []


def test_every_import_names_a_module_that_exists():
    bundle = current_bundle()
    modules = [name for name in bundle.files if name.endswith(".js")]
    assert sorted(bundle.modules_for(*modules)) == sorted(modules)
    assert "core/dom.js" in bundle.modules_for("screens/home.js")


def test_files_are_compressed_for_those_who_take_it_and_kept_for_good(client):
    for address in addresses_in(client):
        assert "immutable" in client.get(address)["Cache-Control"]
    script = addresses_in(client)[-1]
    plain = client.get(script, headers={"Accept-Encoding": "br, gzip;q=0"})
    packed = client.get(script, headers={"Accept-Encoding": "gzip, deflate, br"})
    assert "Content-Encoding" not in plain
    assert packed["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.content) == plain.content


@pytest.mark.parametrize("path", ["/", "/service-worker.js", "/manifest.webmanifest"])
def test_what_names_the_files_is_revalidated_at_each_visit(client, path):
    first = client.get(path)
    assert first["Cache-Control"] == "no-cache"
    assert current_bundle().version in first.text
    assert client.get(path, headers={"If-None-Match": first["ETag"]}).status_code == 304


def test_a_changed_file_gives_every_file_a_new_address(tmp_path):
    (tmp_path / "one.js").write_text("1")
    (tmp_path / "two.js").write_text("2")
    before = current_bundle(tmp_path).url("two.js")
    (tmp_path / "one.js").write_text("3")
    os.utime(tmp_path / "one.js", (1, 1))
    assert current_bundle(tmp_path).url("two.js") != before


def test_code_is_served_without_its_margin_and_on_the_same_lines(tmp_path):
    source = '/**\n * Why.\n */\nif (a) {\n  // How.\n  /** @type {T} */ go("//b", "/* c */");\n}\n'
    (tmp_path / "one.js").write_text(source)
    served = current_bundle(tmp_path).files["one.js"].plain
    assert served == b'\n\n\nif (a) {\n\n go("//b", "/* c */");\n}\n'


@pytest.mark.parametrize("name", ["../views.py", "%2e%2e/views.py", "core", "missing.js"])
def test_only_the_bundles_own_files_are_served(client, name):
    assert client.get(current_bundle().url(name)).status_code == 404


def test_a_file_of_another_version_is_refused(client):
    assert client.get("/web/0123456789ab/main.js").status_code == 404


def test_the_files_of_a_visit_are_served_with_no_more_looks_at_the_disk(client):
    first, *others = addresses_in(client)
    client.get(first)
    with patch("games.web.bundle.current_bundle") as look:
        assert {client.get(address).status_code for address in others} == {200}
    assert not look.called


def test_the_manifest_has_the_icons_that_installing_needs(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        width = int.from_bytes(client.get(icon["src"]).content[16:20])
        assert icon["sizes"] == f"{width}x{width}"


def test_the_qr_code_holds_the_invite_link(client, ada):
    game = ok(ada.post("/games", {"variant": "gin"}))
    picture = client.get(f"/join/{game['join_code'].lower()}/qr.svg")
    expected = segno.make_qr(game["invite_url"], error="m").svg_inline(border=3)
    assert picture["Content-Type"] == "image/svg+xml"
    assert re.search(r' d="([^"]+)"', expected)[1] in picture.text


@pytest.mark.parametrize("text", ["hello", "A" * 2000, "KX7M4QP0"])
def test_nothing_but_a_join_code_is_drawn(client, text):
    assert client.get(f"/join/{text}/qr.svg").status_code == 404
