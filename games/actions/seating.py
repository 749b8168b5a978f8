"""Filling the seats of a waiting game."""

from collections.abc import Sequence

from config.http.problems import Problem, forbidden, invalid_field, missing
from games.actions.admission import check_may_play
from games.actions.change import Change, changing
from games.models import By, EndReason, Game, Seat, Status, Visibility
from games.queries.games import own_seat
from players.models import Player
from players.sanctions.queries import blocked_among


def join_game(*, game_id: str, player: Player, seat: int | None = None, entropy: str = "") -> Game:
    """Seat a player, or accept their invitation. The caller has checked that they may find it."""
    with changing(game_id) as change:
        if change.game.seat_of(player) is None:
            sit_down(change, player=player, number=seat, entropy=entropy)
            change.start_if_full()
    return change.game


def sit_down(change: Change, *, player: Player, number: int | None = None, entropy: str) -> None:
    game = change.game
    if game.status != Status.ACTIVE:
        change.require(Status.WAITING)
    seat = _seat_for(change.seats, player, number)
    # An invitation is the host's word for a guest, even where guests are kept out of public games.
    visibility = Visibility.PRIVATE if seat.invited_id else game.visibility
    check_may_play(player=player, rated=game.rated, visibility=visibility)
    seated = [other.player_id for other in change.seats if other.player_id]
    if blocked_among(player=player, other_ids=seated):
        raise forbidden("You cannot join this game.")
    seat.player, seat.invited, seat.entropy = player, None, entropy
    change.note("joined", by=By.PLAYER, seat=seat, player=player)


def decline_invitation(*, game_id: str, player: Player) -> Game:
    """Free the seat that was kept. If that leaves the creator alone, the game is off."""
    with changing(game_id) as change:
        seat = next((seat for seat in change.seats if seat.invited_id == player.pk), None)
        if seat is None:
            raise missing("invitation")
        seat.invited = None
        change.note("declined", by=By.PLAYER, seat=seat, player=player)
        if len(change.seats) == 2 and change.game.visibility == Visibility.PRIVATE:
            change.cancel(EndReason.DECLINED, by=By.PLAYER)
    return change.game


def seat_bots(*, game_id: str, player: Player, level: str) -> Game:
    """Give every empty seat, kept ones too, to a bot, and so start the game."""
    with changing(game_id) as change:
        if own_seat(change.game, player).number != 0:
            raise forbidden("Only the game's creator can fill its seats with bots.")
        change.require(Status.WAITING)
        if change.game.rated:
            raise forbidden("A rated game cannot have bots.")
        for seat in change.seats:
            if not seat.is_taken:
                seat.bot, seat.invited = level, None
                change.note("joined", by=By.BOT, seat=seat)
        change.start_if_full()
    return change.game


def expire_game(*, game_id: str) -> None:
    """Cancel a game that nobody joined. One that has started meanwhile is left alone."""
    with changing(game_id) as change:
        if change.game.status == Status.WAITING:
            change.cancel(EndReason.EXPIRED, by=By.TIMEOUT)


def _seat_for(seats: Sequence[Seat], player: Player, number: int | None) -> Seat:
    if number is not None and not 0 <= number < len(seats):
        raise invalid_field("seat", f"This game has seats 0 to {len(seats) - 1}.")
    if kept := next((seat for seat in seats if seat.invited_id == player.pk), None):
        return kept
    free = [seat for seat in seats if not seat.is_taken and not seat.invited_id]
    if not free:
        raise Problem(409, "game_full", "Every seat in this game is taken.")
    if number is None:
        return free[0]
    if seats[number] not in free:
        others = ", ".join(str(seat.number) for seat in free)
        raise Problem(409, "seat_taken", f"Seat {number} is taken. Still free: {others}.")
    return seats[number]
