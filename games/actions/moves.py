"""A player's move."""

from collections.abc import Sequence

import engine
from config.http import rows
from config.http.idempotency import Claim
from config.http.problems import Problem, forbidden
from games.actions.change import changing
from games.models import By, Game, Seat, Status
from games.queries.games import own_seat
from players.models import Player

_FIND_KEY = (
    "SELECT fingerprint FROM games_step WHERE game_id = %s AND seat = %s AND idempotency_key = %s"
)


def play_move(
    *,
    game_id: str,
    player: Player,
    actions: Sequence[engine.Action],
    expected_version: int | None = None,
    claim: Claim | None = None,
) -> Game:
    """Apply the move, or raise and change nothing. A repeat of `claim` also changes nothing."""
    with changing(game_id) as change:
        game = change.game
        seat = own_seat(game, player)
        if claim and _was_played(seat, claim):
            return game
        change.require(Status.ACTIVE)
        if seat.has_left:
            raise forbidden("You have left this game, and a bot plays your seat.")
        if expected_version not in (None, game.version):
            raise Problem(
                409,
                "stale_version",
                f"The game is at version {game.version}, not {expected_version}. Look at it again.",
            )
        turn = change.state.turn_number
        change.play(seat, actions, by=By.PLAYER, claim=claim)
        seat.moved = True
        if change.state.turn_number != turn:
            seat.timeouts = 0
    return game


def _was_played(seat: Seat, claim: Claim) -> bool:
    for (fingerprint,) in rows.run(_FIND_KEY, [seat.game_id, seat.number, claim.key]):
        claim.check_repeats(fingerprint)
        return True
    return False
