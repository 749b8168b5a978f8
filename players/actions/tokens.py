import secrets

from players.authentication import digest_of
from players.models import Player, Token


def issue_token(*, player: Player) -> str:
    secret = "mh_" + secrets.token_urlsafe(32)
    Token.objects.create(player=player, digest=digest_of(secret))
    return secret
