import pytest

from games.archive import shelf
from tests.games.moderation.conftest import mona as mona


@pytest.fixture(autouse=True)
def _nothing_opened_yet():
    shelf.clear()


@pytest.fixture
def replays(monkeypatch):
    """Each archive that has been played again for a reader."""
    done, rebuild = [], shelf.rebuild
    monkeypatch.setattr(shelf, "rebuild", lambda *given: done.append(given[1]) or rebuild(*given))
    return done
