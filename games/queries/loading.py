"""Loads one game with its seats: to look at, or under its lock. Every poll and move comes here."""

from django.db import connection

from config.http.rows import Columns, Row, run
from games.models import Game, Seat
from players.models import Player

_SEAT = Columns(Seat, "seat")
_PLAYER = Columns(Player, "player", after=_SEAT)
_GAME_OF_SEAT = Columns(Game, "game", after=_PLAYER)
_GAME = Columns(Game, "game")

_SEATS = "games_seat seat LEFT JOIN players_player player ON player.id = seat.player_id"
_IN_ORDER = "WHERE seat.game_id = %s ORDER BY seat.number"
_READ_SEATS = f"SELECT {_PLAYER.sql} FROM {_SEATS} {_IN_ORDER}"
# The game's long columns are wanted once, so they come with seat 0 alone.
_READ_ALL = f"""SELECT {_GAME_OF_SEAT.sql} FROM {_SEATS}
    LEFT JOIN games_game game ON game.id = %s AND seat.number = 0 {_IN_ORDER}"""
_READ_GAME = f"SELECT {_GAME.sql} FROM games_game game"


def find_game(game_id: str) -> Game | None:
    """Return a game with its seats, from one query and so as they stood at one moment."""
    rows = run(_READ_ALL, [game_id, game_id])
    return _seated(_GAME_OF_SEAT.read(rows[0]), rows) if rows else None


def lock_game(game_id: str) -> Game | None:
    return _lock("WHERE id = %s", game_id)


def lock_most_overdue(*, now: float) -> Game | None:
    """Lock the game whose alarm is longest due, passing over those that others hold."""
    return _lock("WHERE alarm <= %s ORDER BY alarm LIMIT 1", now, how="SKIP LOCKED")


def _lock(condition: str, value: object, how: str = "") -> Game | None:
    # Not FOR UPDATE, which would also block, and deadlock with, rows that only refer to the game.
    # A SQLite transaction already holds the only write lock.
    lock = f"FOR NO KEY UPDATE {how}" if connection.vendor == "postgresql" else ""
    for row in run(f"{_READ_GAME} {condition} {lock}", [value]):
        game = _GAME.read(row)
        # Not in the same query: after waiting for the lock, it would still see the old seats.
        return _seated(game, run(_READ_SEATS, [game.id]))
    return None


def _seated(game: Game, rows: list[Row]) -> Game:
    game.roster = [_SEAT.read(row) for row in rows]
    for seat, row in zip(game.roster, rows, strict=True):
        if seat.player_id:
            seat.player = _PLAYER.read(row)
    if invited_ids := [seat.invited_id for seat in game.roster if seat.invited_id]:
        invited = Player.objects.in_bulk(invited_ids)
        for seat in game.roster:
            seat.invited = invited.get(seat.invited_id)
    return game
