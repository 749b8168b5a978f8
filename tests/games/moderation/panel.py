"""Staff at the panel, through its pages and forms."""

from django.contrib.messages import get_messages
from django.test import Client

from games.moderation.roles import moderator_role
from players.models import Player
from tests.client import Api, ok

PASSWORD = "queen of clubs"


class Staff:
    def __init__(self, player):
        self.player = player
        self.client = Client()
        self.client.force_login(player)

    @classmethod
    def moderator(cls, username="mona"):
        player = Player.objects.create_user(username, PASSWORD, is_staff=True)
        player.groups.add(moderator_role())
        return cls(player)

    @classmethod
    def admin(cls, username="olga"):
        return cls(Player.objects.create_superuser(username, PASSWORD))

    @property
    def playing(self):
        return Api.of(self.player)

    def read(self, path):
        response = self.client.get(f"/admin/{path}")
        assert response.status_code == 200, (path, response.status_code)
        return response.content.decode()

    def attempt(self, path, do, **fields):
        """Post one of a page's forms, and return the status: 302 once it is done."""
        return self.client.post(f"/admin/{path}", {"do": do, **fields}).status_code

    def do(self, path, do, **fields):
        response = self.client.post(f"/admin/{path}", {"do": do, **fields})
        assert response.status_code == 302, list(map(str, get_messages(response.wsgi_request)))

    def sanction(self, api, do, **fields):
        """Use the form named `do` on a player, and return the sanction as they see it."""
        self.do(case_of(api), do, **{"reason": "Rude", "length": "3", "sure": "on"} | fields)
        return ok(api.get("/me/sanctions"))["results"][0]

    def undo(self, api, sanction):
        self.do(case_of(api), "undo", sanction_id=sanction["id"], reason="A mistake")


def case_of(api):
    return f"cases/{api.player.pk}/"


def viewer_of(path):
    return f"viewer/{id_of(path)}/"


def id_of(path):
    return path.rpartition("/")[2]


def registered(username):
    return Api.of(Player.objects.create_user(username, PASSWORD))


def say(player, path, text):
    return ok(player.post(f"{path}/messages", {"text": text}))["id"]


def report(reporter, accused, reason="abuse", **cited):
    return ok(reporter.post("/reports", {"player": accused.player.pk, "reason": reason, **cited}))
