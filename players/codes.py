"""One-use codes: to verify an address, reset a password or sign in another device."""

import re
from datetime import timedelta

from django.utils.crypto import salted_hmac

from config.http.problems import Problem, invalid_field
from config.http.values import this_second
from players.authentication import digest_of
from players.models import OneUseCode, Player
from players.queries import live_codes, lock_live_player

Purpose = OneUseCode.Purpose

# Lifetime and length. A transfer code is typed by hand, so it is short and brief.
_TERMS = {
    Purpose.VERIFY: (timedelta(days=1), 26),
    Purpose.RESET: (timedelta(hours=1), 26),
    Purpose.TRANSFER: (timedelta(minutes=10), 12),
}
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")


def issue_code(*, player: Player, purpose: Purpose, email: str = "") -> OneUseCode:
    """Replace the player's code for this purpose. Call it with the player locked."""
    OneUseCode.objects.filter(player=player, purpose=purpose).delete()
    expires_at = this_second() + _TERMS[purpose][0]
    code = OneUseCode(player=player, purpose=purpose, email=email, expires_at=expires_at)
    code.digest = digest_of(spell_code(code))
    code.save(force_insert=True)
    return code


def spell_code(code: OneUseCode) -> str:
    """Derive the code from the server's key, so that a mail can wait without it being stored."""
    stream = salted_hmac("players.codes", code.id, algorithm="sha256").digest()
    length = _TERMS[Purpose(code.purpose)][1]
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in stream[:length])


def find_code(text: str, *, purpose: Purpose) -> OneUseCode:
    spelling = re.sub(r"[\W_]", "", text).upper().translate(_MISREAD)
    code = live_codes(purpose).select_related("player").filter(digest=digest_of(spelling)).first()
    if code is None:
        raise _no_such_code()
    return code


def use_code(code: OneUseCode) -> Player:
    """Use the code up, and return its player, locked. Of callers who race, one succeeds."""
    player = lock_live_player(code.player)
    if not OneUseCode.objects.filter(pk=code.pk).delete()[0]:
        raise _no_such_code()
    return player


def _no_such_code() -> Problem:
    return invalid_field("code", "That code is wrong, used or out of date. Ask for a new one.")
