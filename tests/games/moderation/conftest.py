import pytest

from tests.games.moderation.panel import Staff


@pytest.fixture
def mona(db):
    return Staff.moderator()


@pytest.fixture
def olga(db):
    return Staff.admin()
