import pytest
from django.conf import settings

from games.clocks import service
from tests.client import Api


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and not settings.ON_POSTGRES:
        pytest.skip("needs PostgreSQL: set DATABASE_URL")


@pytest.fixture(autouse=True)
def _fresh_service_clock():
    service.forget()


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
