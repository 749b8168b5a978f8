"""Stores a little of everything on a real server, for a release to be frozen with.

The answers are asked for again years later, so none may depend on the calendar.
"""

import engine
from tests.compatibility.upgrade.playing import end_turn, in_mid_turn, play
from tests.compatibility.upgrade.story import PASSWORD, feed_pages, rows
from tests.processes import eventually, ok
from tests.system.playing import choose

SECRET_KEY = "for tests only"
PAGE = 40
ARCHIVE_AND_PACK = """
from django.core.management import call_command
from games.feed.packing import pack_all
from games.models import Game

call_command("archive_games", days=0)
pack_all()
print(*Game.objects.exclude(archive=None).values_list("id", flat=True))
"""
MOVE_THE_ENDS = """
from django.utils import timezone
from games.challenges.models import Challenge
from games.clubs.models import Pairing
from games.tournaments.models import Tournament

far = timezone.now().replace(year=2200, day=1)
Challenge.objects.update(closes_at=far)
Challenge.objects.filter(pk=closed).update(closes_at=timezone.now())
Pairing.objects.update(expires_at=far)
Tournament.objects.exclude(round_ends_at=None).update(round_ends_at=far)
"""


class Filling:
    """Each part adds to `routes` what Ada must still be told about it."""

    def __init__(self, server):
        self.server, self.routes, self.keyed = server, [], []
        self.people = [server.sign_up(name, PASSWORD) for name in ("ada", "ben", "cy", "robo")]
        self.ada, self.ben, self.cy, self.robo = self.people

    def start(self, *others, variant="gin", bots=(), **fields):
        seats = 1 + len(others) + len(bots)
        invite = [each.player["id"] for each in others]
        table = {"variant": variant, "seats": seats, "bots": bots, "invite": invite}
        path = f"/games/{ok(self.ada.post('/games', table | fields))['id']}"
        for player in others:
            ok(player.post(f"{path}/accept"))
        self.routes.append(path)
        return path

    def against_bots(self, variant, level, **fields):
        bots = [level] * (3 if variant == "canasta" else 1)
        return self.start(variant=variant, bots=bots, setup={"first": 0}, **fields)

    def boards_of(self, path):
        self.routes.append(match := path.replace("games", "matches"))
        boards = [f"/games/{board['id']}" for board in ok(self.ada.get(match))["boards"]]
        self.routes += boards
        return boards

    def finished_games(self):
        """Their first move has a key. They are archived, and the feeds so far are packed."""
        finished = []
        for variant in engine.VARIANTS:
            path = self.against_bots(variant, "medium", options={"deals": 1})
            request = {"path": f"{path}/moves", "body": {"text": choose(ok(self.ada.get(path)))}}
            ok(self.ada.post(*request.values(), idempotency_key=variant))
            self.keyed.append(request | {"key": variant})
            play(path, self.ada)
            self.routes += [f"{path}/record", f"{path}/events?limit={PAGE}"]
            finished.append(path)
            if variant == "gin":
                self.reviewed(path)
        rated = self.start(self.ben, rated=True, boards=2, clock={"bank_seconds": 86_400})
        for board in self.boards_of(rated):
            for _ in range(2):
                player, _ = play(board, self.ada, self.ben, until=lambda view: True)
                ok(player.post(f"{board}/moves", {"text": "pass"}))
        ok(self.ben.post(f"{rated}/messages", {"text": "I must go."}))
        ok(self.ben.post(f"{rated}/resign"))
        self.routes += [f"{rated}/messages", "/players/ada/versus/ben"]
        archived = self.server.python(ARCHIVE_AND_PACK).split()
        assert {path.rpartition("/")[2] for path in finished} <= set(archived)

    def reviewed(self, path):
        eventually(lambda: ok(self.ada.get(f"{path}/review"))["ready"], 180, pause=0.5)
        assert ok(self.ada.get(f"{path}/review"))["deals"][0]["calibrated"]
        self.routes += [f"{path}/review", f"{path}/deals/1/replay"]

    def running_games(self):
        for variant in engine.VARIANTS:
            path = self.against_bots(variant, "expert" if variant == "gin" else "easy")
            play(path, self.ada, until=in_mid_turn(after_events=0))
        ok(self.robo.patch("/me", {"bot": True}))
        match = self.start(self.robo, boards=4, clock={"bank_seconds": 86_400})
        boards = self.boards_of(match)
        play(boards[0], self.ada, self.robo)
        waiting = next(each for each in boards[1:] if not ok(self.ada.get(each))["you"]["legal"])
        ok(self.ada.put(f"{waiting}/orders", {"take": ["8h", "Jh"], "turns": 5}))
        self.routes += [f"{waiting}/orders", "/players/robo"]

    def buys(self):
        """Ada buys one card, and is left asking for another."""
        table = {"variant": "shanghai", "options": {"buys": 3}, "setup": {"first": 1}}
        path = self.start(self.ben, self.cy, **table)
        ok(self.ada.post(f"{path}/moves", {"text": "buy"}))
        ok(self.ben.post(f"{path}/moves", {"text": "draw"}))
        end_turn(path, self.ben)
        ok(self.ada.post(f"{path}/moves", {"text": "buy"}))
        assert "bought" in {event["type"] for event in rows(self.ada, f"{path}/events")}
        self.routes.append(f"{path}/events")

    def club_and_tournament(self):
        ada, ben, cy = self.ada, self.ben, self.cy
        founded = ok(ada.post("/clubs", {"name": "Thursday Rummy"}))
        club = f"/clubs/{founded['id']}"
        for player in (ben, cy):
            ok(player.post("/clubs/join", {"code": founded["join_code"]}))
        ok(ada.post(f"{club}/notices", {"text": "The league starts on Monday."}))
        ok(ada.post(f"{club}/presets", {"name": "League night", "variant": "gin", "boards": 2}))
        pair = {"players": ["ada", "ben"], "preset": "League night"}
        pairing = ok(ada.post(f"{club}/pairings", pair))["id"]
        for player in (ada, ben):
            ok(player.post(f"{club}/pairings/{pairing}/accept"))
        ok(ada.post(f"{club}/pairings", pair | {"players": ["ada", "cy"]}))
        parts = ("", "/members", "/notices", "/presets", "/pairings", "/games", "/standings")
        self.routes += [club + part for part in parts]
        swiss = {"name": "Spring Swiss", "variant": "gin", "format": "swiss", "boards": 2}
        cup = f"/tournaments/{ok(ada.post('/tournaments', swiss))['id']}"
        for player in (ada, ben, cy):
            ok(player.post(f"{cup}/join"))
        before = self.games_in_all()
        ok(ada.post(f"{cup}/start"))
        eventually(lambda: self.games_in_all() > before, what="the first round", pause=0.5)
        self.routes.append(cup)

    def games_in_all(self):
        return sum(len(rows(player, "/games?limit=100")) for player in self.people)

    def challenges(self):
        """One is closed. The other stays open, with a finished board whose cards are sealed."""
        closed, still_open = (
            f"/challenges/{rows(self.ada, f'/challenges?variant={variant}')[0]['id']}"
            for variant in ("knock", "gin")
        )
        for challenge, played in [(closed, 3), (still_open, 1)]:
            boards = self.boards_of(f"/games/{ok(self.ada.post(f'{challenge}/play'))['id']}")
            for number, board in enumerate(boards):
                play(board, self.ada, until=lambda view, stop=number >= played: stop)
        self.server.python(f"closed = {closed.rpartition('/')[2]!r}\n{MOVE_THE_ENDS}")
        eventually(lambda: ok(self.ada.get(closed))["status"] == "closed", 300, pause=1)
        self.routes += [closed, f"{closed}/standings", f"{closed}/deals", still_open]

    def friends_and_blocks(self):
        ok(self.ada.put("/me/friends/ben"))
        ok(self.ben.put("/me/friends/ada"))
        ok(self.ada.post("/me/blocks", {"player": self.server.guest("Gus").player["id"]}))
        self.routes += ["/me", "/me/friends", "/me/blocks", "/players/ada"]


def fill(server):
    """Return the tokens, the requests that had keys, and the answers that Ada must keep getting."""
    filling = Filling(server)
    filling.finished_games()
    filling.running_games()
    filling.buys()
    filling.club_and_tournament()
    filling.challenges()
    filling.friends_and_blocks()
    ada, feed = filling.ada, [route for route, _ in feed_pages(filling.ada)]
    routes = [*filling.routes, *feed[::8], feed[-1]]
    return {
        "token": ada.token,
        "tokens": {player.player["id"]: player.token for player in filling.people},
        "keyed": filling.keyed,
        "answers": {route: ok(ada.get(route)) for route in routes},
    }
