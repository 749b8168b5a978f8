"""Keeps a module's browser for the next test, if that wants one, since a launch is costly."""

from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest

# A browser that no module is using, with what closes it.
_spare = SimpleNamespace(held=None, wanted=False)


@contextmanager
def lent(launched):
    if _spare.held:
        (browser, owned), _spare.held = _spare.held, None
    else:
        owned = ExitStack()
        browser = owned.enter_context(launched())
    yield browser
    _spare.held = browser, owned
    if not _spare.wanted or browser.contexts or not browser.is_connected():
        _close()


def _close():
    if _spare.held:
        (_, owned), _spare.held = _spare.held, None
        owned.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    _spare.wanted = nextitem is not None and "chromium" in nextitem.fixturenames
    try:
        return (yield)
    finally:
        _spare.wanted = False


def pytest_runtest_setup(item):
    """A second try gets a new browser."""
    if "chromium" not in item.fixturenames or getattr(item, "execution_count", 1) > 1:
        _close()


def pytest_sessionfinish():
    _close()
