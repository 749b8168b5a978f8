"""A real browser. Import `chromium` and `page` into a test module to use them as fixtures."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import spare_browser

PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def _launched():
    # The shell has no windows or address bar, and so opens a page for a quarter of the work.
    program = shutil.which("chromium-headless-shell") or _whole_program()
    with sync_playwright() as playwright:
        # Without a program on PATH, Playwright starts the one from `playwright install chromium`.
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def chromium():
    """Playwright keeps an event loop running, under which Django refuses to query.

    So a module with a browser reaches the database through a real server.
    """
    with spare_browser.lent(_launched) as browser:
        yield browser


@pytest.fixture
def whole_chromium(chromium):
    """For notifications and installing a page, which the headless shell lacks."""
    browser = chromium.browser_type.launch(executable_path=_whole_program(), channel="chromium")
    yield browser
    browser.close()


def _whole_program():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def visitor(browser, **options):
    """Open a page with cookies and storage of its own. An uncaught script error fails the test."""
    options.setdefault("viewport", {"width": 1280, "height": 900})
    context = browser.new_context(**options)
    context.set_default_timeout(PATIENCE_MS)
    errors = []
    context.on("weberror", lambda failure: errors.append(str(failure.error)))
    try:
        yield context.new_page()
    finally:
        context.close()
    assert not errors, errors


@pytest.fixture
def page(chromium):
    with visitor(chromium) as opened:
        yield opened


def let_frames_pass(page, count=2):
    """The first frame tells the page of new sizes, and by the second it has redrawn for them."""
    page.evaluate(
        "async left => { while (left--) await new Promise(requestAnimationFrame); }", count
    )


def photograph(page, name):
    """Keep a picture of the page for people to look at, if SCREENSHOTS names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", full_page=True)
