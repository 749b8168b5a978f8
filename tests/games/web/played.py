"""Games brought to a state through the API, for the screens that look back on them."""

from tests.processes import ok


def play_by_api(game, players, *, turns, ending="discard"):
    """Draw and throw away the first card that may go, ending the last turn with `ending`."""
    view = ok(players[0].get(f"/games/{game}"))
    for left in reversed(range(turns)):
        player = players[view["turn"]["seat"]]
        legal = ok(player.post(f"/games/{game}/moves", {"text": "draw"}))["you"]["legal"]
        last = next(each for each in legal if each["type"] == ("discard" if left else ending))
        view = ok(player.post(f"/games/{game}/moves", {"actions": [last]}))


def finished_knock(server):
    """Return Ada and her game of two random deals, played badly enough for a coach to object."""
    ada, ben = server.guest("Ada"), server.guest("Ben")
    options = {"deals": 2, "target": None}
    game = ok(ada.post("/games", {"variant": "knock", "options": options, "entropy": "hail"}))
    ok(ben.post("/games/join", {"code": game["join_code"]}))
    for turns in (12, 4):
        play_by_api(game["id"], [ada, ben], turns=turns, ending="knock")
    return ada, game["id"]
