"""Games set up through the API, and the workers' jobs run by hand."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from games.actions.bots import play_bot_turn
from games.actions.timeouts import ring_next_alarm
from games.models import Game
from tests.client import ok

# In Basic Rummy, seat 0 goes out at once with WINNING_MOVE, and scores 2 x (4 + 10 + 9) = 46.
STACKED = {
    "hands": [["6s", "7s", "Qd"], ["4c", "Jh", "9d"]],
    "discard": ["8s"],
    "stock": ["2h", "Kc", "3d", "Th", "Ac", "5d", "Js", "6c"],
}
WINNING_MOVE = "take; meld 6s 7s 8s; discard Qd"


def start(host, *joiners, **request):
    """Create a game, by default the stacked one above, seat everyone, and return its path."""
    if "variant" not in request:
        request = {"variant": "rummy", "setup": STACKED} | request
    game = ok(host.post("/games", request))
    for joiner in joiners:
        ok(joiner.post("/games/join", {"code": game["join_code"]}))
    return f"/games/{game['id']}"


def start_three(*players, **request):
    """Start Basic Rummy for three, with seat 0 to play."""
    setup = STACKED | {"hands": [*STACKED["hands"], ["2c", "5h", "Ks"]]}
    return start(*players, variant="rummy", seats=3, setup=setup, **request)


def stored(path):
    return Game.objects.get(pk=path.rpartition("/")[2])


def move(player, path, text, **headers):
    return player.post(f"{path}/moves", {"text": text}, **headers)


def pass_turn(player, path):
    """Play a turn that changes nothing much, and return the view after it."""
    view = ok(player.get(path))
    if view["turn"]["phase"] == "offer":
        return ok(move(player, path, "pass"))
    drawn = ok(move(player, path, "draw"))["you"]["drawn"][0]
    return ok(move(player, path, f"discard {drawn}"))


def run_bots(path):
    """Do what a worker would, until a person is to play or the game is over."""
    while (game := stored(path)).bot_due is not None:
        play_bot_turn(game_id=game.id, version=game.version)


def run_out_clock(path):
    """Ring this game's alarms as of its deadline."""
    deadline = stored(path).deadline
    version = stored(path).version
    while stored(path).version == version:
        assert ring_next_alarm(now=deadline)


def all_events(player, path):
    events, url = [], f"{path}/events"
    while url:
        page = ok(player.get(url))
        events, url = events + page["results"], page["next"]
    return events


def at_once(*jobs):
    """Run each job on a thread and a database connection of its own, and return their results."""
    barrier = threading.Barrier(len(jobs))

    def run(job):
        try:
            connection.ensure_connection()
            barrier.wait(30)
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))
