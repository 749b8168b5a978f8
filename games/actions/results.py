"""The result of a game or a match, and the ratings that follow from it."""

from collections.abc import Sequence

import engine
from config.http.values import whole_seconds
from games.models import UNFINISHED, EndReason, Game, Match, Status
from players.ratings.actions import Placing, rate_game

# A game is short until a deal has been scored, and this many turns have passed for each seat.
LEAST_TURNS = 5


def mark_winners(game: Game) -> None:
    for seat in game.roster:
        seat.won = seat.number in game.winners


def sum_up(boards: Sequence[Game], *, ended_now: Sequence[Game]) -> None:
    """Store how the match of these locked boards stands. The caller stores their seats."""
    first = boards[0]
    match = first.match
    assert match is not None
    states = [board.state for board in boards if board.state]
    finished = [state.totals for state in states if state.finished]
    match.totals = [sum(totals[seat.number] for totals in finished) for seat in first.roster]
    match.left = list(dict.fromkeys(seat for state in states for seat in state.left))
    match.aborted = first.aborted
    if unfinished := [board for board in boards if board.status in UNFINISHED]:
        match.status = unfinished[0].status
    else:
        # What cuts one board short ends all that still run, and annulling reaches the others too.
        _end(match, ended_now[0] if ended_now else first)
    for seat in first.roster:
        seat.won_match = seat.number in match.winners
    match.save()
    for board in boards:
        board.match = match


def _end(match: Match, last: Game) -> None:
    match.status, match.end_reason = last.status, last.end_reason
    match.ended_at = match.ended_at or last.ended_at
    match.ranking = []
    if last.status == Status.FINISHED and last.end_reason != EndReason.ANNULLED:
        named = last.winners if last.end_reason == EndReason.ADJUDICATED else None
        match.ranking = list(engine.match_ranking(last.rules, match.totals, match.left, named))


def rate(game: Game) -> None:
    """Rate a finished game, or the finished match whose first board it is."""
    if not game.counts_for_ratings:
        return
    ended_at = (game.match or game).ended_at
    assert ended_at is not None
    rate_game(
        game_id=game.id,
        variant=game.variant,
        placings=placings_of(game),
        short=_is_short(game.all_boards),
        at=whole_seconds(ended_at),
    )


def placings_of(game: Game) -> list[Placing]:
    match = game.match
    ranking = (match or game).ranking
    return [
        Placing(seat.player_id, team, place, seat.number in match.left if match else seat.has_left)
        for seat, team, place in zip(game.roster, game.rules.teams, ranking, strict=True)
        if seat.player_id
    ]


def _is_short(boards: Sequence[Game]) -> bool:
    turns, scored = zip(*map(_length, boards), strict=True)
    return not any(scored) or sum(turns) < LEAST_TURNS * boards[0].rules.seats


def _length(game: Game) -> tuple[int, bool]:
    """Return how many turns a game had, and whether a deal was scored."""
    if outline := game.outline:
        return outline.turns, outline.scored
    return (game.state.turn_number, bool(game.state.scoresheet)) if game.state else (0, False)
