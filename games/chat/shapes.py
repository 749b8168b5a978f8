from datetime import datetime

from msgspec import Struct

from games.chat.models import Message
from players.shapes import PlayerRef, player_ref


class ChatMessage(Struct, frozen=True):
    """Something said at a table. `seq` counts the game's messages, apart from its events.

    It is `hidden`, with no `text`, if a moderator hid it or its writer deleted their account.
    """

    id: str
    game: str
    seq: int
    seat: int
    player: PlayerRef
    text: str
    hidden: bool
    at: datetime


class UnreadCount(Struct, frozen=True):
    """How many of a game's messages you have yet to read."""

    unread: int


def chat_message(message: Message, *, to_its_writer: bool = False) -> ChatMessage:
    hidden = message.hidden or not message.text
    return ChatMessage(
        id=message.id,
        game=message.game_id,
        seq=message.seq,
        seat=message.seat,
        player=player_ref(message.player),
        text=message.text if to_its_writer or not hidden else "",
        hidden=hidden,
        at=message.created_at,
    )
