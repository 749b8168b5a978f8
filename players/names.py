"""Which names a player may go by."""

import re

from config.http.problems import Problem, invalid_field
from config.http.values import random_text
from players.lookalikes import mixes_alphabets, name_key
from players.models import Player
from players.sanctions.queries import refuse_removed_name
from players.text import required_text
from players.words import holds_any, refuse_blocked_words

DELETED_NAME = "Deleted player"

_STAFF_WORDS = ("admin", "*administrator*", "*moderator*", "*meldhouse*", "staff", "official")
_RESERVED_KEYS = frozenset(
    map(name_key, ("admin", "mod", "moderator", "staff", "support", "system", DELETED_NAME))
)
_BOT_KEYS = frozenset(name_key(f"{level} bot") for level in ("easy", "medium", "hard"))


def neutral_name(title: str) -> str:
    return f"{title} {random_text('23456789', 6)}"


def is_neutral(name: str) -> bool:
    return re.fullmatch(r"(Guest|Player) \d{6}", name) is not None


def allowed_name(text: str, *, player: Player | None, field: str = "name") -> str:
    """Return the clean name, or refuse it. `player` is who would bear it, if they exist yet."""
    name = required_text(text, field=field)
    refuse_blocked_words(name, field=field)
    if player:
        refuse_removed_name(player=player, name=name, field=field)
    if not (player and player.is_staff) and _sounds_official(name):
        raise invalid_field(field, "That name could be taken for the server's staff.")
    if name_key(re.sub(r"\s*\d+$", "", name)) in _BOT_KEYS:
        raise invalid_field(field, "That name could be taken for one of the server's bots.")
    if mixes_alphabets(name):
        raise invalid_field(field, "That name mixes look-alike letters of different alphabets.")
    if is_claimed(name, other_than=player):
        raise name_taken(field)
    return name


def is_claimed(name: str, *, other_than: Player | None) -> bool:
    bearers = Player.objects.filter(name_key=name_key(name))
    return (bearers.exclude(pk=other_than.pk) if other_than else bearers).exists()


def name_taken(field: str) -> Problem:
    return invalid_field(field, "That name is, or looks like, a registered player's.")


def _sounds_official(name: str) -> bool:
    return name_key(name) in _RESERVED_KEYS or holds_any(name, _STAFF_WORDS)
