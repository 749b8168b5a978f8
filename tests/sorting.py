"""Sorts the tests for the Makefile's runs: marks them, and starts the long files first."""

from collections import Counter
from itertools import chain

import pytest

# Slow files that mostly wait for real clocks, leases and sweeps, longest first. They leave the
# processors to others, so they run beside the quick tests. No file with a browser belongs here.
WAITING = (
    "tests/chaos/test_trials.py",
    "tests/chaos/test_outages.py",
    "tests/system/test_readers.py",
    "tests/system/test_supervisor.py",
    "tests/system/test_stacks.py",
    "tests/games/feed/test_stream.py",
    "tests/system/test_broker_link.py",
    "tests/players/notifications/test_moderators_notices.py",
    "tests/players/notifications/test_real_workers.py",
    "tests/config/http/test_protocol.py",
)
# Started last, one of these would keep one worker busy long after the others had finished.
LONG = (
    "tests/games/web/test_tap_sweep.py",
    "tests/contract/test_schema.py",
    "tests/chaos/test_faults.py",
    "tests/system/test_installing.py",
    "tests/contract/test_generated_clients.py",
    "tests/system/test_deployment.py",
    "tests/system/test_small_server.py",
    "tests/system/test_tournaments.py",
    "tests/contract/test_readme.py",
)


def _file_of(item):
    return item.nodeid.partition("::")[0]


def _place(item):
    first = (*WAITING, *LONG)
    return first.index(file) if (file := _file_of(item)) in first else len(first)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if _file_of(item) in WAITING:
            item.add_marker("waits")
        if _uses_database(item):
            item.add_marker("database")
    yield
    if config.getoption("--longest-first"):
        items.sort(key=_place)


def _uses_database(item):
    """pytest-django refuses every other test a connection."""
    marked = any(map(item.get_closest_marker, ("django_db", "postgres")))
    return marked or not {"db", "transactional_db", "live_server"}.isdisjoint(item.fixturenames)


def pytest_addoption(parser):
    parser.addoption("--longest-first", action="store_true", help="start with the longest files")
    parser.addoption("--file-durations", type=int, metavar="N", help="show the N slowest files")


def pytest_terminal_summary(config, terminalreporter):
    if not (count := config.getoption("--file-durations")):
        return
    seconds = Counter()
    for report in chain.from_iterable(terminalreporter.stats.values()):
        if isinstance(report, pytest.TestReport):
            seconds[_file_of(report)] += report.duration
    terminalreporter.write_sep("=", f"slowest files, of {seconds.total():.0f} s in all")
    for file, taken in seconds.most_common(count):
        terminalreporter.write_line(f"{taken:5.0f} s  {file}")
