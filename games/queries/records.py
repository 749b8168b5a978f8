"""A finished game, whole."""

from datetime import datetime

import engine
from config.http.problems import Problem
from games.models import Game, Status, Step


def game_record(game: Game) -> engine.Record:
    """Return the record, which holds the seed and every hand; so only once the game is over."""
    if game.status != Status.FINISHED or game.state is None or game.ended_at is None:
        raise Problem(409, "game_not_finished", "A game has a record only once it is finished.")
    return engine.make_record(
        id=game.id,
        rules=game.rules,
        seed=bytes.fromhex(game.seed),
        entropy=[seat.entropy for seat in game.roster],
        setup=game.stacked,
        players=[
            engine.RecordedPlayer(seat.number, seat.name, None if seat.player else seat.bot)
            for seat in game.roster
        ],
        moves=recorded_moves(game),
        winners=game.state.winners,
        ended=engine.RecordedEnd(game.end_reason, _timestamp(game.ended_at)),
    )


def recorded_moves(game: Game) -> list[engine.RecordedMove]:
    steps = Step.objects.filter(game=game, seq__lte=game.version).exclude(move="").order_by("seq")
    return [
        engine.RecordedMove(seat, move, by, _timestamp(at))
        for seat, move, by, at in steps.values_list("seat", "move", "by", "at")
        if seat is not None
    ]


def _timestamp(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
