"""A review from request to answer, with a real broker and worker."""

import pytest

from tests.games.reviews.deals import GIN
from tests.processes import Remote, eventually, ok

pytestmark = pytest.mark.slow


def test_a_worker_reviews_a_finished_deal_of_a_running_game(server):
    player = Remote(server.http, ok(Remote(server.http).post("/guests", {"name": "Ines"}))["token"])
    game = ok(player.post("/games", {"variant": "gin", "setup": GIN, "bots": ["hard"]}))
    path = f"/games/{game['id']}"
    assert ok(player.post(f"{path}/moves", {"text": "take; knock Kd"}))["status"] == "active"
    assert player.get(f"{path}/review").status_code == 202
    eventually(lambda: player.get(f"{path}/review").status_code == 200, pause=0.2)
    (deal,) = ok(player.get(f"{path}/review"))["deals"]
    assert [decision["played"] for decision in deal["decisions"]] == ["take", "knock Kd"]
