"""Bearer tokens."""

from datetime import timedelta
from hashlib import sha256
from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from config.http.api.problems import unauthenticated
from config.http.api.rates import EarlyCount
from config.http.database.rows import Columns, Statement, run_together
from config.http.values import this_second
from engine.words import phrase
from players.models import Player, Token

# A token's last use is noted this seldom, so that reading stays free of writes.
LAST_USE_PRECISION = timedelta(days=1)

_TOKEN = Columns(Token, "token")
_PLAYER = Columns(Player, "player", after=_TOKEN)
_BY_DIGEST = """FROM players_token token
    JOIN players_player player ON player.id = token.player_id WHERE token.digest = %s"""
_FIND = f"SELECT {_PLAYER.sql} {_BY_DIGEST}"
# A sanction refuses a request before its rate is counted.
_FIND_UNRESTRICTED = f"""SELECT player.id {_BY_DIGEST}
    AND (player.restricted_until IS NULL OR player.restricted_until < now())"""


def digest_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def find_token(digest: str, count: EarlyCount | None = None) -> Token | None:
    """Return a token with its player, and make `count` against them. Every request comes here."""
    lookup = Statement(_FIND, [digest])
    if count:
        count.make_with(lookup, caller=Statement(_FIND_UNRESTRICTED, [digest]))
    else:
        run_together(lookup)
    for row in lookup.rows:
        token = _TOKEN.read(row)
        token._state.fields_cache["player"] = _PLAYER.read(row)
        return token
    return None


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token] | None:
        words = request.META.get("HTTP_AUTHORIZATION", "").split()
        if not words:
            return None
        if len(words) != 2 or words[0].lower() != "bearer":
            raise unauthenticated(phrase("account.malformed_header"))
        view = (request.parser_context or {}).get("view")
        token = find_token(digest_of(words[1]), getattr(view, "early_count", None))
        if token is None:
            raise unauthenticated(phrase("account.unknown_token"))
        if (now := this_second()) - token.last_used_at > LAST_USE_PRECISION:
            Token.objects.filter(pk=token.pk).update(last_used_at=now)
        return token.player, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


def caller(request: Request) -> Player:
    """Return the signed-in player, in a view that demands one."""
    assert isinstance(request.user, Player)
    return request.user


def calling_token(request: Request) -> Token:
    assert isinstance(request.auth, Token)
    return request.auth


def caller_if_any(request: Request) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
