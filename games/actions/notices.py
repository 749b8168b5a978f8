"""What players are told when they are not looking. No notice names a card."""

from collections.abc import Sequence

import engine
from games.models import By, EndReason, Game, Seat, Status, Step
from players.models import Player
from players.notifications import kinds
from players.notifications.actions import is_reachable, notify, withdraw


def your_turn(game: Game, steps: Sequence[Step]) -> None:
    assert game.state is not None
    assert game.state.turn is not None
    seat = game.roster[game.state.turn]
    at_the_table = any(step.seat == seat.number and step.by == By.PLAYER for step in steps)
    if seat.player and not seat.bot and not at_the_table:
        _send(
            game, seat.player, kinds.YOUR_TURN, f"It is your turn in {_title(game, seat.player)}."
        )


def time_low(game: Game, player: Player, *, seconds_left: float) -> None:
    minutes = max(1, round(seconds_left / 60))
    left = f"{minutes // 60} hours" if minutes >= 120 else f"{minutes} min"
    _send(game, player, kinds.TIME_LOW, f"You have {left} left to move in {_title(game, player)}.")


def invited(game: Game, player: Player) -> None:
    _send(game, player, kinds.INVITED, f"You are invited to {_title(game, player)}.")


def turn_over(game: Game, player: Player) -> None:
    if is_reachable(player):
        withdraw(player_id=player.pk, game_id=game.id)


def forfeited(game: Game, seat: Seat) -> None:
    if seat.player:
        text = f"You ran out of time in {_title(game, seat.player)}, and a bot plays on."
        _send(game, seat.player, kinds.GAME_OVER, text)


def game_over(game: Game, steps: Sequence[Step]) -> None:
    cancelled = game.status == Status.CANCELLED
    by_creator = game.end_reason == EndReason.CANCELLED and steps[-1].by == By.PLAYER
    ending = f"The game is off ({game.end_reason}):" if cancelled else "The game is over:"
    for seat in game.roster[1:] if by_creator else game.roster:
        if seat.player:
            result = "You won" if seat.won else ending
            _send(game, seat.player, kinds.GAME_OVER, f"{result} {_title(game, seat.player)}.")


def _title(game: Game, reader: Player) -> str:
    others = [seat.name for seat in game.roster if seat.is_taken and seat.player_id != reader.pk]
    name = engine.VARIANTS[game.variant].name
    return f"{name} with {', '.join(others)}" if others else name


def _send(game: Game, player: Player, kind: str, text: str) -> None:
    notify(player=player, kind=kind, game_id=game.id, text=text)
