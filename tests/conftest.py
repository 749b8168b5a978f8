import gc
import shutil
from contextlib import ExitStack, closing
from datetime import UTC, date, datetime
from pathlib import Path
from unittest import mock

import pytest
from django.conf import settings
from django.test import client

from games.challenges import terms
from games.clocks import service
from tests.client import Api
from tests.contract import watching
from tests.processes import sqlite_template


def pytest_configure():
    """At its usual pace, the garbage collector takes a sixth of a run."""
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and not settings.ON_POSTGRES:
        pytest.skip("needs PostgreSQL: set DATABASE_URL")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Close the streamed answers that a test has not read to their end, as the gateway does.

    Left to the garbage collector, one would release its lease in the middle of a later test's
    query, and wait for ever for that connection's lock.
    """
    wrap = client.closing_iterator_wrapper
    with ExitStack() as stack:

        def kept(*args):
            return stack.enter_context(closing(wrap(*args)))

        with mock.patch.object(client, "closing_iterator_wrapper", kept):
            return (yield)


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, have pytest-django find a migrated database, where it would make an empty one."""
    if settings.ON_POSTGRES:
        yield False
        return
    file = Path(shutil.copy(sqlite_template(), settings.DATABASES["default"]["TEST"]["NAME"]))
    yield True
    for each in ("", "-wal", "-shm"):
        Path(f"{file}{each}").unlink(missing_ok=True)


@pytest.fixture(autouse=True)
def _fresh_service_clock():
    service.forget()


@pytest.fixture(autouse=True)
def _same_challenges_on_any_day():
    """A challenge's id follows from its day, and its bot's choices from that id."""
    id_of, began = terms.id_of, datetime.now(UTC)

    def counted_from_today(day, *others):
        return id_of(date(2030, 1, 1) + (day - terms.day_at(began)), *others)

    with mock.patch.object(terms, "id_of", counted_from_today):
        yield


@pytest.fixture(autouse=True)
def _only_declared_problem_codes():
    yield
    watching.fail_for_undeclared()


@pytest.fixture
def anyone(db):
    return Api()


@pytest.fixture
def ada(db):
    return Api.guest("Ada")


@pytest.fixture
def ben(db):
    return Api.guest("Ben")


@pytest.fixture
def cy(db):
    return Api.guest("Cy")
