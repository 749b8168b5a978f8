"""Plays a game of any variant, for all the people in it."""

from tests.processes import eventually, ok
from tests.system.playing import choose


def next_to_move(path, people):
    """Wait for the bots. Return the person in turn, or the first if it is over, and their view."""

    def look():
        for player in people:
            view = ok(player.get(path))
            if view["status"] != "active" or _is_in_turn(view):
                return player, view
        ok(people[0].get(f"{path}/events?after={view['version']}&wait=1"))
        return None

    return eventually(look, what=f"a turn in {path}", pause=0)


def play(path, *people, until=lambda view: False):
    """Move until the game is over, or `until` accepts the view of the person in turn."""
    player, view = next_to_move(path, people)
    while view["status"] == "active" and not until(view):
        assert view["version"] < 3000, f"The game of {view['variant']} goes round in circles."
        view = ok(player.post(f"{path}/moves", {"text": choose(view)}))
        if not _is_in_turn(view):
            player, view = next_to_move(path, people)
    return player, view


def in_mid_turn(*, after_deals=0, after_events=12):
    """Return an `until` that stops when the player has drawn, and has yet to discard."""
    return lambda view: (
        len(view["scoresheet"]) >= after_deals
        and view["version"] >= after_events
        and any(action["type"] == "discard" for action in view["you"]["legal"])
    )


def end_turn(path, player):
    view = ok(player.get(path))
    while _is_in_turn(view):
        view = ok(player.post(f"{path}/moves", {"text": choose(view)}))
    return view


def _is_in_turn(view):
    """Legal actions do not say so, since a card can be bought out of turn."""
    return bool(view["turn"]) and view["turn"]["seat"] == view["you"]["seat"]
