"""How a player appears to others."""

from msgspec import Struct

from players.models import Player


class PlayerRef(Struct, frozen=True):
    """A player as anyone may see them."""

    id: str
    name: str


def player_ref(player: Player) -> PlayerRef:
    return PlayerRef(player.id, player.name)
