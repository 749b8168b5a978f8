import secrets

from django.db import transaction

from config.http.problems import missing, unauthenticated
from players.authentication import digest_of
from players.codes import Purpose, find_code, issue_code, use_code
from players.models import MAX_LABEL, OneUseCode, Player, Token
from players.notifications.receivers import recount_receivers
from players.passwords import player_with_password
from players.queries import lock_live_player, tokens_of
from players.text import one_line


def issue_token(*, player: Player, name: str = "") -> str:
    secret = "mh_" + secrets.token_urlsafe(32)
    Token.objects.create(player=player, digest=digest_of(secret), name=one_line(name)[:MAX_LABEL])
    return secret


def sign_in(*, username: str, password: str, address: str, device: str = "") -> tuple[Player, str]:
    player = player_with_password(username=username, password=password, address=address)
    with transaction.atomic():
        # A password that changed while it was being checked must not earn a token.
        if player is None or lock_live_player(player).password != player.password:
            raise unauthenticated("That username and password do not match.")
        return player, issue_token(player=player, name=device)


def rename_token(*, player: Player, token_id: str, name: str) -> Token:
    tokens = tokens_of(player).filter(pk=token_id)
    tokens.update(name=one_line(name)[:MAX_LABEL])
    if token := tokens.first():
        return token
    raise missing("token")


@transaction.atomic
def revoke_token(*, player: Player, token_id: str) -> None:
    """Sign a device out. Its pushes end too, and any transfer that it may have begun."""
    lock_live_player(player)
    if not tokens_of(player).filter(pk=token_id).delete()[0]:
        raise missing("token")
    OneUseCode.objects.filter(player=player, purpose=Purpose.TRANSFER).delete()
    recount_receivers(player_id=player.pk)


@transaction.atomic
def begin_transfer(*, player: Player) -> OneUseCode:
    return issue_code(player=lock_live_player(player), purpose=Purpose.TRANSFER)


def redeem_transfer(*, code: str, device: str = "") -> tuple[Player, str]:
    found = find_code(code, purpose=Purpose.TRANSFER)
    with transaction.atomic():
        player = use_code(found)
        return player, issue_token(player=player, name=device)
