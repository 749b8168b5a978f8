"""A client that goes through the whole API in this process."""

import json

from django.test import Client

from players.actions import create_guest, issue_token


class Api:
    """Paths are relative to /api/v1. Keyword arguments are headers: `if_none_match="..."`."""

    def __init__(self, token=None, player=None):
        self.token = token
        self.player = player

    @classmethod
    def of(cls, player):
        return cls(issue_token(player=player), player)

    @classmethod
    def guest(cls, name="Ada"):
        return cls.of(create_guest(name=name))

    def send(self, method, path, body=None, content_type="application/json", **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if self.token:
            headers.setdefault("authorization", f"Bearer {self.token}")
        if not isinstance(body, bytes | str):
            body = "" if body is None else json.dumps(body)
        url = path if "/api/v1/" in path else f"/api/v1{path}"
        return Client().generic(method, url, body, content_type, headers=headers)

    def get(self, path, **headers):
        return self.send("GET", path, **headers)

    def post(self, path, body=None, **headers):
        return self.send("POST", path, body, **headers)

    def patch(self, path, body=None, **headers):
        return self.send("PATCH", path, body, **headers)

    def delete(self, path, body=None, **headers):
        return self.send("DELETE", path, body, **headers)


def ok(response):
    """Return the JSON of an answer that must have succeeded."""
    assert response.status_code < 300, response.content
    return response.json() if response.content else None


def refusal(response):
    """Return the status and code of an answer that must be a problem document."""
    assert response["Content-Type"] == "application/problem+json", response.content
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["detail"]
    return response.status_code, problem["code"]
