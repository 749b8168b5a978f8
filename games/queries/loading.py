"""Loads one game with its seats: to look at, or under its lock. Every poll and move comes here."""

from config.http.database.rows import Columns, Row, Statement, on_postgresql, run, run_together
from games.models import Game, Seat
from players.models import Player

_SEAT = Columns(Seat, "seat")
_PLAYER = Columns(Player, "player", after=_SEAT)
_GAME_OF_SEAT = Columns(Game, "game", after=_PLAYER)
_GAME = Columns(Game, "game")
_GAME_ID_OF_SEAT = [field.name for field in Seat._meta.concrete_fields].index("game")

_SEATS = "games_seat seat LEFT JOIN players_player player ON player.id = seat.player_id"
_IN_ORDER = "WHERE seat.game_id = %s ORDER BY seat.number"
_READ_SEATS = f"SELECT {_PLAYER.sql} FROM {_SEATS} {_IN_ORDER}"
# The game's long columns are wanted once, so they come with seat 0 alone.
_READ_ALL = f"""SELECT {_GAME_OF_SEAT.sql} FROM {_SEATS}
    LEFT JOIN games_game game ON game.id = %s AND seat.number = 0 {_IN_ORDER}"""
_READ_GAME = f"SELECT {_GAME.sql} FROM games_game game"
_OUTSIDE_A_MATCH = f"{_READ_GAME} WHERE id = %s AND match_id IS NULL"
_OF_ITS_MATCH = "match_id = (SELECT match_id FROM games_game WHERE id = %s)"
_BOARDS = f"{_READ_GAME} WHERE {_OF_ITS_MATCH} ORDER BY board"
_READ_SEATS_OF_BOARDS = f"""SELECT {_PLAYER.sql} FROM {_SEATS}
    WHERE seat.game_id IN (SELECT id FROM games_game WHERE {_OF_ITS_MATCH}) ORDER BY seat.number"""
_MOST_OVERDUE = """SELECT due.id FROM games_game due
    JOIN games_game whole ON whole.id = COALESCE(due.match_id, due.id)
    WHERE due.alarm <= %s ORDER BY due.alarm LIMIT 1"""


def find_game(game_id: str) -> Game | None:
    """Return a game with its seats, from one query and so as they stood at one moment."""
    rows = run(_READ_ALL, [game_id, game_id])
    return _seated(_GAME_OF_SEAT.read(rows[0]), rows) if rows else None


def lock_game(game_id: str, *reads: Statement) -> Game | None:
    """Lock a game, and run `reads` under the lock, in the same round trip.

    A board of a match is locked with all the others, from the first.
    """
    # Seats come from a query of their own: one that waited for the lock would see the old ones.
    lock, seats = (
        Statement(_locking(_OUTSIDE_A_MATCH), [game_id]),
        Statement(_READ_SEATS, [game_id]),
    )
    run_together(lock, seats, *reads)
    if lock.rows:
        return _seated(_GAME.read(lock.rows[0]), seats.rows)
    # Nothing was locked, so all that was read must be read again.
    lock, seats = (
        Statement(_locking(_BOARDS), [game_id]),
        Statement(_READ_SEATS_OF_BOARDS, [game_id]),
    )
    run_together(lock, seats, *reads)
    boards = [_GAME.read(row) for row in lock.rows]
    if not boards:
        return None
    for board in boards:
        _seated(board, [row for row in seats.rows if row[_GAME_ID_OF_SEAT] == board.id])
        board.all_boards = boards
    return next(board for board in boards if board.id == game_id)


def lock_most_overdue(*, now: float) -> Game | None:
    """Lock the game whose alarm was longest due, passing over those that others hold.

    Someone may have moved just before the lock was taken, so the caller checks the alarm again.
    """
    for (game_id,) in run(_locking(_MOST_OVERDUE, "OF whole SKIP LOCKED"), [now]):
        return lock_game(game_id)
    return None


def _locking(query: str, how: str = "") -> str:
    # Not FOR UPDATE, which would also block, and deadlock with, rows that only refer to the game.
    # A SQLite transaction already holds the only write lock.
    return f"{query} FOR NO KEY UPDATE {how}" if on_postgresql() else query


def _seated(game: Game, rows: list[Row]) -> Game:
    game.roster = [_SEAT.read(row) for row in rows]
    for seat, row in zip(game.roster, rows, strict=True):
        related = seat._state.fields_cache
        related["player"] = _PLAYER.read(row) if seat.player_id else None
        related["invited"] = None
    if invited_ids := [seat.invited_id for seat in game.roster if seat.invited_id]:
        invited = Player.objects.in_bulk(invited_ids)
        for seat in game.roster:
            seat.invited = invited.get(seat.invited_id)
    return game
