"""All that is held on a player, as one JSON document that is never whole in memory."""

from collections.abc import Iterator
from datetime import datetime
from typing import IO, TypeVar

import msgspec
from django.db.models import Model, QuerySet
from msgspec import Struct

import engine
from config.http.values import this_second
from games.chat.models import Message
from games.chat.shapes import ChatMessage, chat_message
from games.lobby.queries import invitations, ticket_of
from games.lobby.shapes import Matchmaking, matchmaking_view
from games.models import By, Seat, Status
from games.moderation.shapes import ReportView, export_reports
from games.queries.games import load_game
from games.queries.records import game_record, recorded_moves
from games.queries.views import game_view
from games.shapes import GameView
from games.vacations.queries import vacations_of
from games.vacations.shapes import VacationTaken, vacation_taken
from players.export import PlayerExport, export_player
from players.models import Player
from players.ratings.models import RatingChange
from players.ratings.queries import ratings_of
from players.ratings.shapes import RatingChangeView, RatingView, rating_change_view, rating_view
from players.sanctions.shapes import BlockView, SanctionView, export_blocks, export_sanctions

FORMAT = 1
BATCH = 200

M = TypeVar("M", bound=Model)


class ExportedGame(Struct, frozen=True):
    """A game as you may see it, the moves that you made, and its record once it is finished."""

    view: GameView
    moves: list[engine.RecordedMove]
    record: engine.Record | None


class AccountExport(Struct, frozen=True, kw_only=True):
    """All that is held on you. `messages` are your own; `invitations` are ids of games."""

    format: int
    exported_at: datetime
    player: PlayerExport
    matchmaking: Matchmaking
    invitations: list[str]
    games: list[ExportedGame]
    messages: list[ChatMessage]
    ratings: list[RatingView]
    rating_changes: list[RatingChangeView]
    vacations: list[VacationTaken]
    blocks: list[BlockView]
    sanctions: list[SanctionView]
    reports: list[ReportView]


def write_export(*, player: Player, site: str, file: IO[bytes]) -> None:
    """Write an `AccountExport`, one game or message at a time."""
    for index, (name, value) in enumerate(_parts(player, site).items()):
        file.write(b'%s"%s":' % (b",\n" if index else b"{", name.encode()))
        if isinstance(value, Iterator):
            file.write(b"[")
            for count, item in enumerate(value):
                file.write((b",\n" if count else b"\n") + msgspec.json.encode(item))
            file.write(b"]")
        else:
            file.write(msgspec.json.encode(value))
    file.write(b"}\n")


def _parts(player: Player, site: str) -> dict[str, object]:
    seats = Seat.objects.filter(player=player)
    messages = Message.objects.filter(player=player).select_related("player")
    changes = RatingChange.objects.filter(rating__player=player).select_related("rating")
    return {
        "format": FORMAT,
        "exported_at": this_second(),
        "player": export_player(player=player),
        "matchmaking": matchmaking_view(ticket_of(player=player)),
        "invitations": (game.id for game in _batched(invitations(player=player))),
        "games": (_game(seat, player, site) for seat in _batched(seats)),
        "messages": (chat_message(each, to_its_writer=True) for each in _batched(messages)),
        "ratings": map(rating_view, ratings_of(player_id=player.pk)),
        "rating_changes": map(rating_change_view, _batched(changes)),
        "vacations": map(vacation_taken, vacations_of(player=player)),
        "blocks": export_blocks(player=player),
        "sanctions": export_sanctions(player=player),
        "reports": export_reports(player=player),
    }


def _game(seat: Seat, player: Player, site: str) -> ExportedGame:
    game = load_game(seat.game_id)
    return ExportedGame(
        view=game_view(game=game, viewer=player, site=site),
        moves=[
            move
            for move in recorded_moves(game)
            if move.seat == seat.number and move.by == By.PLAYER
        ],
        record=game_record(game) if game.status == Status.FINISHED else None,
    )


def _batched(rows: QuerySet[M]) -> Iterator[M]:
    """Read by key, since a cursor left open would not survive a pooler that shares connections."""
    batch = list(rows.order_by("pk")[:BATCH])
    while batch:
        yield from batch
        batch = list(rows.filter(pk__gt=batch[-1].pk).order_by("pk")[:BATCH])
