"""Uses every part of release 1.0.0, and stops it with work undone. It knows only that API."""

from contextlib import ExitStack

from tests.compatibility.upgrade.playing import end_turn, in_mid_turn, play
from tests.processes import eventually, ok

PASSWORD = "seven of hearts"
SEATS = {"gin": 2, "rummy": 2, "rummy500": 3, "knock": 3, "indian": 2, "shanghai": 3, "canasta": 4}
WITH_WILDS = ("indian", "shanghai", "canasta")
FIRST_DEAL = {"setup": {"first": 0}, "options": {"deals": 1}}
PAGE = 50
MINE = """
    /me /me/blocks /me/sanctions /me/reports /me/vacation /me/webhooks /me/invitations /me/tokens
    /me/deliveries /games?limit=50
"""
STAFF = """
from datetime import timedelta
from django.utils import timezone
from games.moderation.actions import reports, rulings, sanctions
from games.moderation.models import Report
from players.models import Player

Player.objects.filter(username="sam").update(is_staff=True, is_superuser=True)
by = {"staff": Player.objects.get(username="sam"), "reason": "As the rules of the house say"}
ids = dict(Player.objects.values_list("username", "pk"))
until = timezone.now() + timedelta(days=30)
settled = Report.objects.filter(player=ids["dee"]).values_list("pk", flat=True)
reports.settle_reports(staff=by["staff"], player_id=ids["dee"], report_ids=settled, upheld=True)
sanctions.sanction_player(player_id=ids["dee"], kind="mute", until=until, **by)
sanctions.rename(player_id=ids["dee"], name="Sancho", **by)
sanctions.sanction_player(player_id=ids["eve"], kind="ban", **by)
warning = sanctions.sanction_player(player_id=ids["cy"], kind="warning", **by)
sanctions.undo(player_id=ids["cy"], sanction_id=warning.pk, **by)
rulings.annul(game_id=games["annulled"], **by)
rulings.adjudicate(game_id=games["adjudicated"], winners=[1], **by)
rulings.pause_game(game_id=games["held"], **by)
"""


class Story:
    def __init__(self, site, api):
        self.site = site
        names = ("ada", "ben", "cy", "dee", "eve", "fay", "sam")
        self.people = {name: api.sign_up(name, PASSWORD) for name in names}
        self.people["guest"] = api.guest("Gus")
        self.ada, self.ben, self.cy, self.dee = (self.people[name] for name in names[:4])
        self.games, self.keyed = {}, []

    def once(self, player, path, body):
        """Send a request with an idempotency key, and keep it to be sent again."""
        key = f"key-{len(self.keyed)}"
        answer = ok(player.post(path, body, idempotency_key=key))
        request = {"token": player.token, "path": path, "body": body, "key": key}
        self.keyed.append(request | {"id": answer["id"]})
        return answer

    def start(self, label, host, *others, variant="gin", **fields):
        seats = 1 + len(others) + len(fields.get("bots", ()))
        game = self.once(host, "/games", {"variant": variant, "seats": max(2, seats)} | fields)
        for player in others:
            ok(player.post("/games/join", {"code": game["join_code"]}))
        self.games[label] = game["id"]
        return f"/games/{game['id']}"

    def under_way(self, label, *people, until, **fields):
        """Play until `until` holds. If the cards end the game first, start another."""
        for _ in range(10):
            path = self.start(label, *people, **fields)
            player, view = play(path, *people, until=until)
            if view["status"] == "active":
                return path, player, view
        raise AssertionError(f"The game {label!r} keeps ending too soon.")

    def every_variant(self):
        for variant, seats in SEATS.items():
            table = {"variant": variant, "bots": ["medium"] * (seats - 1), "visibility": "public"}
            path = self.start(f"finished {variant}", self.ada, options={"deals": 1}, **table)
            play(path, self.ada)
            deals = 2 if variant in WITH_WILDS else 1
            until = in_mid_turn(after_deals=deals - 1, after_events=0)
            self.under_way(
                f"running {variant}", self.ada, options={"deals": deals}, until=until, **table
            )
        review = f"/games/{self.games['finished gin']}/review"
        eventually(lambda: ok(self.ada.get(review))["ready"], what="the review")

    def between_people(self):
        ada, ben, cy = self.ada, self.ben, self.cy
        hurried = {"turn_seconds": 5, "on_timeout": "forfeit"}
        late = self.start("timed out", ben, cy, clock=hurried)
        rated, *_ = self.under_way("rated", ada, ben, rated=True, until=in_mid_turn(after_deals=1))
        ok(ben.post(f"{rated}/messages", {"text": "I must go. ¡Adiós! 👋"}))
        ok(ben.post(f"{rated}/resign"))
        ok(ada.post(f"{rated}/rematch"))
        left, *_ = self.under_way("left by two", ada, ben, cy, variant="rummy", until=in_mid_turn())
        for player in (cy, ada):
            ok(player.post(f"{left}/resign"))
        guest = self.people["guest"]
        to_a_bot, *_ = self.under_way("left to a bot", guest, bots=["easy"], until=in_mid_turn())
        ok(guest.post(f"{to_a_bot}/resign"))
        for label in ("annulled", "adjudicated", "held", "talked in"):
            path, player, view = self.under_way(label, ada, ben, until=in_mid_turn(), **FIRST_DEAL)
            discard = next(each for each in view["you"]["legal"] if each["type"] == "discard")
            self.once(player, f"{path}/moves", {"text": discard["text"]})
        eventually(lambda: ok(ben.get(late))["status"] != "active", what="the timeout")

    def lobby_and_vacation(self):
        self.start("open table", self.ben, visibility="public")
        ok(self.cy.post(f"{self.start('cancelled', self.cy)}/resign"))
        ok(self.people["guest"].post("/matchmaking", {"variant": "knock"}))
        self.start("on vacation", self.cy, self.ben, **FIRST_DEAL)
        ok(self.cy.post("/me/vacation", {"days": 5}))

    def trouble(self):
        ada, dee, fay = self.ada, self.dee, self.people["fay"]
        path = self.start("reported", dee, ada)
        said = ok(dee.post(f"{path}/messages", {"text": "You play like a mule."}))
        about = {"game": self.games["reported"], "message": said["id"], "reason": "abuse"}
        ok(ada.post("/reports", {"player": dee.player["id"]} | about))
        ok(ada.post("/reports", {"player": self.ben.player["id"], "reason": "name"}))
        ok(ada.post(f"{path}/resign"))
        ok(ada.post("/me/blocks", {"player": dee.player["id"]}))
        self.start("with a deleted player", fay, self.ben)
        ok(self.people.pop("fay").delete("/me"))
        self.site.python(f"games = {self.games!r}\n{STAFF}")
        mute = next(row for row in rows(dee, "/me/sanctions") if row["kind"] == "mute")
        ok(dee.post(f"/me/sanctions/{mute['id']}/appeal", {"text": "It was a joke."}))
        gone = f"/games/{self.games['with a deleted player']}"
        eventually(lambda: ok(self.ben.get(gone))["status"] != "active", what="the departure")

    def fail_to_deliver(self):
        secret = ok(self.ben.post("/me/webhooks", {"url": self.site.hook.url}))["secret"]
        self.start("invitation", self.ada, invite=["ben"])
        self.start("to be told", self.ben, self.ada, **FIRST_DEAL)
        ok(self.ada.post(f"/games/{self.games['talked in']}/messages", {"text": "Still there?"}))

        def tried():
            return sum(row["attempts"] > 0 for row in rows(self.ben, "/me/deliveries")) >= 2

        eventually(tried, what="failed deliveries")
        return secret

    def leave_work_in_the_broker(self):
        path = self.start("bot to move", self.ada, bots=["medium"], **FIRST_DEAL)
        waiting = end_turn(path, self.ada)
        assert waiting["status"] == "active"
        assert self.ada.get(f"/games/{self.games['finished rummy']}/review").status_code == 202
        ok(self.ada.post(f"/games/{self.games['held']}/messages", {"text": "Why the wait?"}))

    def answers(self):
        """Return each person's token, with their routes and answers. "" is a stranger's token."""
        found = {}
        for name, player in self.people.items():
            routes = [] if name == "eve" else [*MINE.split(), f"/players/{player.player['id']}"]
            for row in rows(player, "/games?limit=50") if routes else ():
                routes += routes_of_game(player, f"/games/{row['id']}")
            routes += [route for route, _ in feed_pages(player)] if routes else ["/me/sanctions"]
            found[player.token] = {route: ok(player.get(route)) for route in routes}
        review = f"/games/{self.games['finished gin']}/review"
        found[self.ada.token][review] = ok(self.ada.get(review))
        guest = self.people["guest"]
        found[guest.token]["/matchmaking"] = ok(guest.get("/matchmaking"))
        stranger = type(guest)(guest.http)
        public = [f"/games/{self.games[f'running {variant}']}" for variant in SEATS]
        public += ["/lobby", "/leaderboards/gin", "/players/ada/games"]
        return found | {"": {route: ok(stranger.get(route)) for route in public}}


def rows(player, route):
    return ok(player.get(route))["results"]


def routes_of_game(player, path):
    view = ok(player.get(path))
    routes = [path, f"{path}/messages"]
    routes += [f"{path}/events?after={n}&limit={PAGE}" for n in range(0, view["version"], PAGE)]
    routes += [f"{path}/deals/{row['deal']}/replay" for row in view["scoresheet"][:1]]
    routes += [f"{path}/record"] * (view["status"] == "finished")
    return [route for route in routes if player.get(route).status_code == 200]


def feed_pages(player, cursor=0):
    while (page := ok(player.get(route := f"/me/events?after={cursor}&limit={PAGE}")))["results"]:
        yield route, page
        cursor = page["cursor"]


def live_through(site):
    """Return what clients hold when the server stops."""
    site.run("manage", "migrate")
    with site.running("api") as api, ExitStack() as beat:
        beat.enter_context(site.running("beat"))
        with site.running("worker"):
            eventually(api.answers, 120, "the workers")
            story = Story(site, api)
            story.every_variant()
            story.between_people()
            story.lobby_and_vacation()
            story.trouble()
            secret = story.fail_to_deliver()
        beat.close()
        story.leave_work_in_the_broker()
        return {
            "tokens": {name: player.token for name, player in story.people.items()},
            "games": story.games,
            "keyed": story.keyed,
            "webhook": {"url": site.hook.url, "secret": secret},
            "answers": story.answers(),
        }
