"""Turns a finished game into ratings."""

import engine
from games.models import EndReason, Game, Seat
from players.ratings.actions import Placing, rate_game


def rate(game: Game) -> None:
    if not game.counts_for_ratings or game.end_reason == EndReason.ANNULLED:
        return
    standings = {seat.number: _standing(game, seat) for seat in game.roster}
    ranks = sorted(set(standings.values()))
    placings = [
        Placing(seat.player_id, game.rules.teams[seat.number], ranks.index(standings[seat.number]))
        for seat in game.roster
        if seat.player_id
    ]
    rate_game(game_id=game.id, variant=game.variant, placings=placings)


def _standing(game: Game, seat: Seat) -> tuple[int, int]:
    """Lower is better: the winners, then the others by their totals, then those who left."""
    assert game.state is not None
    if seat.won:
        return 0, 0
    if seat.has_left:
        return 2, 0
    total = game.state.totals[seat.number]
    return 1, total if engine.VARIANTS[game.variant].lowest_wins else -total
