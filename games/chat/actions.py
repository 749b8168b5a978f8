"""Every write to chat. None of them touches the game or its version."""

from django.conf import settings
from django.db import transaction

import engine
from config.http.problems import forbidden, missing
from games.actions.change import lockable_games
from games.chat.models import Message, ReadMark
from games.chat.queries import last_seq
from games.feed import actions as feed
from games.models import Game
from games.queries.games import load_game, own_seat
from players.models import Player
from players.notifications import kinds
from players.notifications.actions import notify
from players.sanctions.queries import blocked_among, refuse_if_muted
from players.text import required_text
from players.words import refuse_blocked_words


@transaction.atomic
def post_message(*, game_id: str, player: Player, text: str) -> Message:
    """Store a message, and tell everyone at the table who may hear it."""
    text = required_text(text, field="text", lines=True)
    # The game's lock makes messages commit in the order of their seqs.
    game = lockable_games().filter(pk=game_id).first()
    if game is None:
        raise missing("game")
    seat = own_seat(game, player)
    refuse_if_muted(player=player)
    if player.is_guest and not settings.GUEST_CHAT:
        raise forbidden("On this server, chat is for registered players.")
    refuse_blocked_words(text, field="text")
    listeners = _listeners(game, player)
    message = Message.objects.create(
        game=game, seq=last_seq(game_id=game_id) + 1, player=player, seat=seat.number, text=text
    )
    feed.tell(
        game=game,
        kind="message",
        text="There is a new message.",
        seat=seat.number,
        player_ids=[each.pk for each in (player, *listeners)],
    )
    # The words stay out of the notice, where no moderator could take them back.
    notice = f"{player.name} wrote in your game of {engine.VARIANTS[game.variant].name}."
    for listener in listeners:
        notify(player=listener, kind=kinds.NEW_MESSAGE, game_id=game_id, text=notice)
    return message


def mark_read(*, game_id: str, player: Player, seq: int | None) -> None:
    """Mark messages up to `seq`, or all, as read. A device that lags cannot move the mark back."""
    own_seat(load_game(game_id), player)
    last = last_seq(game_id=game_id)
    seq = last if seq is None else min(seq, last)
    mark = ReadMark(player=player, game_id=game_id, seq=seq)
    ReadMark.objects.bulk_create([mark], ignore_conflicts=True)
    ReadMark.objects.filter(player=player, game=game_id, seq__lt=seq).update(seq=seq)


@transaction.atomic
def set_hidden(*, message_id: str, hidden: bool) -> None:
    """Hide a message from the table, or show it again. Moderators can still read it."""
    message = Message.objects.filter(pk=message_id).select_related("game").first()
    if message is None:
        raise missing("message")
    if Message.objects.filter(pk=message_id, hidden=not hidden).update(hidden=hidden):
        text = "A message was hidden." if hidden else "A hidden message is shown again."
        feed.tell(game=message.game, kind="chat_changed", text=text)


def erase_chat(*, player: Player) -> None:
    Message.objects.filter(player=player).update(text="")
    ReadMark.objects.filter(player=player).delete()


def _listeners(game: Game, writer: Player) -> list[Player]:
    others = [seat.player for seat in game.roster if seat.player and seat.player_id != writer.pk]
    blocked = blocked_among(player=writer, other_ids=[each.pk for each in others])
    if others and len(blocked) == len(others):
        raise forbidden("You cannot send messages in this game.")
    return [each for each in others if each.pk not in blocked]
