"""A player's name and choices."""

from collections.abc import Mapping

from django.db import IntegrityError, transaction

from players import names
from players.lookalikes import name_key
from players.models import MAX_NAME, Player
from players.notifications.actions import release_held
from players.queries import lock_live_player
from players.text import required_text


@transaction.atomic
def rename_player(*, player: Player, name: str = "") -> str:
    """Give the player this name, or a neutral one, and return it.

    Only another player's claim refuses it, so that a moderator can always undo a renaming.
    """
    name = required_text(name, field="name")[:MAX_NAME] if name else names.neutral_name("Player")
    key = None if lock_live_player(player).is_guest else name_key(name)
    if names.is_claimed(name, other_than=player):
        raise names.name_taken("name")
    try:
        Player.objects.filter(pk=player.pk).update(name=name, name_key=key)
    except IntegrityError:
        raise names.name_taken("name") from None
    player.name, player.name_key = name, key
    return name


@transaction.atomic
def change_profile(*, player: Player, name: str | None, choices: Mapping[str, object]) -> Player:
    """Apply a new name and `choices`, which are values of `Player` fields: all or none."""
    player = lock_live_player(player)
    if name is not None and name != player.name:
        rename_player(player=player, name=names.allowed_name(name, player=player))
    if choices:
        Player.objects.filter(pk=player.pk).update(**choices)
        player.refresh_from_db()
        release_held(player=player)
    return player
