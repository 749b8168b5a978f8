"""Everything that the server says about a game, byte for byte."""

import re

from django.core.management import call_command

from games.archive import shelf
from games.models import Game, Step
from tests.games.company import id_in

# These differ from one request to the next, or follow the clock.
_FRESH = re.compile(
    rb'"exported_at":"[^"]*"|"last_used_at":"[^"]*"|"request_id":"[^"]*"'
    rb'|name="(?:csrfmiddlewaretoken|once)" value="[^"]*"'
    rb"|>(?:just now|[\w ,]+ ago)</time>"
)


def said(response):
    body = b"".join(response.streaming_content) if response.streaming else response.content
    return response.status_code, response.get("ETag"), _FRESH.sub(b"", body)


def pages(reader, route, **headers):
    found = {}
    while route:
        response = reader.get(route, **headers)
        found[route] = said(response)
        is_json = response["Content-Type"] == "application/json" and not response.streaming
        route = is_json and response.json().get("next")
    return found


def about_game(path, readers, staff):
    """`readers` are players and spectators, and `staff` looks through the panel."""
    game = Game.objects.get(pk=id_in(path))
    deals = sorted({row.deal for row in game.state.scoresheet}) if game.state else []
    routes = [path, f"{path}/events", f"{path}/events?after=7&limit=100", f"{path}/record"]
    routes += [f"{path}/deals/{deal}/replay" for deal in (*deals, 99)]
    routes += [f"{path}/messages", f"{path}/orders", f"/invites/{game.join_code}"]
    routes += [f"/matches/{game.match_id}"] * bool(game.match_id)
    found = {}
    for number, reader in enumerate(readers):
        for route in routes:
            found |= {(number, url): answer for url, answer in pages(reader, route).items()}
        found[number, "text"] = said(reader.get(path, accept="text/plain"))
        found[number, "story"] = said(reader.get(f"{path}/events?limit=50", accept="text/plain"))
        found[number, "Spanish"] = said(reader.get(path, accept_language="es"))
    for query in ("", "?step=1", "?step=9"):
        found["staff", query] = said(staff.client.get(f"/admin/viewer/{game.id}/{query}"))
    return {(game.id, *key): answer for key, answer in found.items()}


def about_player(player):
    own = player.player.pk
    routes = ["/games", "/games?group=match", "/me/events", "/me/export"]
    routes += [f"/players/{own}", f"/players/{own}/games"]
    return {(own, url): said for route in routes for url, said in pages(player, route).items()}


def differences(before, after):
    return [key for key in before.keys() | after.keys() if before.get(key) != after.get(key)]


def archive_all(*flags):
    """Archive whatever is over, and leave nothing of it in this process's memory."""
    call_command("archive_games", "--days", "0", *flags)
    shelf.clear()


def is_archived(path):
    """Tell whether nothing is left of the game's steps, rules, snapshot and scoresheet."""
    game = Game.objects.get(pk=id_in(path))
    rest = (
        game.stored_rules
        or game.snapshot
        or game.scoresheet
        or Step.objects.filter(game=game).exists()
    )
    return game.archive is not None and not rest
