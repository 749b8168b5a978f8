"""Games with finished deals, and the review worker's job run by hand."""

from games.reviews.actions import review_turns
from games.reviews.models import Review
from tests.client import ok
from tests.games.tables import move, start

# Seat 0 can take the upcard and go gin by throwing Kd.
GIN = {
    "hands": [
        ["2c", "3c", "4c", "6h", "7h", "8h", "9h", "Js", "Jd", "Kd"],
        ["Ac", "As", "3d", "4s", "5d", "7c", "8s", "Td", "Qh", "Qs"],
    ],
    "discard": ["Jc"],
    "stock": ["Jh", "9c", "2d", "5s"],
}


def gin_with_a_blunder(ada, ben, **request):
    """Ada lets gin go by, and gets it a turn later. The game runs on."""
    path = start(ada, ben, variant="gin", setup=GIN, **request)
    for player, text in ((ada, "pass"), (ben, "pass"), (ada, "draw"), (ada, "knock Kd")):
        ok(move(player, path, text))
    return path


def run_reviews():
    """Do what the workers would, and return how many tasks it took."""
    tasks = 0
    while review := Review.objects.filter(due__isnull=False).first():
        review_turns(review_id=review.pk, done=review.turns)
        tasks += 1
    return tasks


def reviewed(player, path):
    ok(player.get(f"{path}/review"))
    run_reviews()
    return ok(player.get(f"{path}/review"))
