"""What must hold on today's code, for the data and the clients that `story` left."""

import json
from contextlib import ExitStack, contextmanager

from standardwebhooks import Webhook

import engine
from tests.compatibility.answers import differences
from tests.compatibility.upgrade.playing import play
from tests.compatibility.upgrade.story import PASSWORD, SEATS, feed_pages, rows
from tests.players.notifications.servers import Reply
from tests.processes import Remote, eventually, ok

RUNNING = [*(f"running {variant}" for variant in SEATS), "talked in", "held"]
TICKET = "/matchmaking"
ARCHIVE_AND_PACK = """
from django.core.management import call_command
from games.feed.models import Entry
from games.feed.packing import pack_all
from games.models import Game

call_command("archive_games", days=0)
pack_all()
assert not Entry.objects.exists()
print("Finished and not archived:", Game.objects.filter(status="finished", archive=None).count())
"""


class Upgraded:
    """Only the API is running at first, so that nothing changes until `workers` starts them."""

    def __init__(self, site, api, kept):
        self.site, self.api, self.kept = site, api, kept
        self.people = {name: Remote(api.http, token) for name, token in kept["tokens"].items()}
        self.ada, self.ben = self.people["ada"], self.people["ben"]
        self.paths = {label: f"/games/{game_id}" for label, game_id in kept["games"].items()}

    def asked(self):
        """Yield each route that 1.0.0 answered, with its caller and that answer."""
        for token, answers in self.kept["answers"].items():
            for route, answer in answers.items():
                yield Remote(self.api.http, token), route, answer

    def changed_answers(self):
        found = []
        for player, route, old in self.asked():
            new = ok(player.get(route))
            found += differences(*allowing_for_changes(player, route, old, new), route)
            before, after = ((each.get("turn") or {}).get("seconds_left") for each in (old, new))
            if before and not before - 120 < after < before + 120:
                found.append(f"{route} had {before} seconds left, and has {after}")
        return found

    def check_keys(self):
        """Each request that had a key is answered again, and does nothing."""

        def versions():
            everyone = (self.people[name] for name in ("ada", "ben", "cy", "dee", "guest"))
            games = (row for player in everyone for row in rows(player, "/games?limit=50"))
            return {row["id"]: row["version"] for row in games}

        before = versions()
        sent = [each for each in self.kept["keyed"] if each["token"] in self.kept["answers"]]
        for each in sent:
            player = Remote(self.api.http, each["token"])
            again = player.post(each["path"], each["body"], idempotency_key=each["key"])
            assert ok(again)["id"] == each["id"]
            other = player.post(each["path"], {"text": "draw"}, idempotency_key=each["key"])
            assert other.json()["code"] == "idempotency_mismatch"
        assert versions() == before
        return len(sent)

    def check_signing_in(self):
        ok(self.api.anyone.post("/tokens", {"username": "ada", "password": PASSWORD}))
        banned = self.people["eve"].post("/games", {"variant": "gin"})
        muted = self.people["dee"].post(f"{self.paths['reported']}/messages", {"text": "Hello"})
        assert [each.json()["code"] for each in (banned, muted)] == ["banned", "muted"]

    def check_archiving(self):
        """Archive every finished game and pack every feed. Return what the archiver says."""

        def about_the_past():
            past = (each for each in self.asked() if "seconds_left" not in json.dumps(each[2]))
            return [player.get(route).content for player, route, _ in past if route != TICKET]

        before = about_the_past()
        said = self.site.python(ARCHIVE_AND_PACK)
        assert about_the_past() == before
        return said

    @contextmanager
    def workers(self):
        """No sweep is sent until the bot and the review have acted on 1.0.0's own messages."""
        bot_to_move = self.paths["bot to move"]
        version = ok(self.ada.get(bot_to_move))["version"]
        self.site.hook.calls.clear()
        self.site.hook.judge = lambda call: Reply(204)
        with ExitStack() as running:
            running.enter_context(self.site.running("worker"))
            eventually(lambda: ok(self.ada.get(bot_to_move))["version"] > version, what="the bot")
            review = f"{self.paths['finished rummy']}/review"
            eventually(lambda: ok(self.ada.get(review))["ready"], what="the review", pause=0.2)
            running.enter_context(self.site.running("beat"))
            yield
        assert "Traceback" not in self.site.log, self.site.log

    def check_notices(self):
        """Those that 1.0.0 failed to deliver arrive, and so does one that it never looked at."""
        listed = self.kept["answers"][self.ben.token]["/me/deliveries"]["results"]
        waiting = {row["id"]: row["text"] for row in listed if row["status"] == "pending"}
        assert len(waiting) >= 2
        signed = Webhook(self.kept["webhook"]["secret"])

        def arrived():
            calls = list(self.site.hook.calls)
            data = {
                call.headers["webhook-id"]: signed.verify(call.body, call.headers)["data"]
                for call in calls
            }
            untried = self.kept["games"]["held"] in {each["game"] for each in data.values()}
            return untried and data.keys() >= waiting.keys() and data

        data = eventually(arrived, 120, "the notices")
        assert {key: data[key]["text"] for key in waiting} == waiting
        return len(waiting) + 1

    def play_on(self, labels):
        """Play these games to their end. The feed goes on from its old cursor, without a gap."""
        routes = self.kept["answers"][self.ada.token]
        cursor = max(page["cursor"] for route, page in routes.items() if "/me/events" in route)
        for label in labels:
            people = [self.ada] if label.startswith("running") else [self.ada, self.ben]
            _, view = play(self.paths[label], *people)
            assert view["ended"]["reason"] == "completed", label
            record = ok(self.ada.get(f"{self.paths[label]}/record"))
            assert list(engine.verify_record(json.dumps(record)).totals) == record["totals"]
        events = [each for _, page in feed_pages(self.ada, cursor) for each in page["results"]]
        assert [each["cursor"] for each in events] == [cursor + n + 1 for n in range(len(events))]
        assert {each["game"] for each in events} >= {self.kept["games"][each] for each in labels}


def allowing_for_changes(player, route, old, new):
    """Return the two answers to compare, given what docs/upgrading.md says has changed."""
    if route.partition("?")[0].endswith("/games"):
        return ({row["id"]: row for row in each["results"]} for each in (old, new))
    if "statistics" in old:
        ended = rows(player, "/games?status=finished&limit=50")
        views = [ok(player.get(f"/games/{row['id']}")) for row in ended]
        if aborted := sum(view["aborted"] and not view["preset"] for view in views):
            old = {key: old[key] for key in old.keys() - {"wins", "statistics"}}
            old["games"] -= aborted
    return old, new
