"""What a report keeps, so that a new name or a hidden message changes nothing. It holds no card."""

from datetime import datetime

import msgspec
from msgspec import Struct

from games.chat.models import Message
from games.models import Game
from games.moderation.models import Report
from players.models import Player

LINES_BEFORE = 15
LINES_AFTER = 5


class ChatLine(Struct, frozen=True):
    id: str
    seq: int
    player_id: str
    name: str
    text: str
    at: datetime


class GameCopy(Struct, frozen=True):
    variant: str
    status: str
    rated: bool
    version: int


class Evidence(Struct, frozen=True):
    name: str
    game: GameCopy | None = None
    chat: tuple[ChatLine, ...] = ()


def gather(*, player: Player, game: Game | None, message: Message | None) -> Evidence:
    """Copy the player's name, where the game stands, and the chat around the message or the end."""
    if game is None:
        return Evidence(player.name)
    messages = Message.objects.filter(game=game).select_related("player").order_by("-seq")
    if message:
        messages = messages.filter(seq__lte=message.seq + LINES_AFTER)
    lines = [chat_line(each) for each in messages[: LINES_BEFORE + 1 + LINES_AFTER]]
    copy = GameCopy(game.variant, game.status, game.rated, game.version)
    return Evidence(player.name, copy, tuple(reversed(lines)))


def chat_line(message: Message) -> ChatLine:
    writer = message.player
    return ChatLine(
        message.id, message.seq, writer.id, writer.name, message.text, message.created_at
    )


def evidence_of(report: Report) -> Evidence:
    return msgspec.convert(report.evidence, Evidence)
