"""Finding one finished deal among a game's steps."""

from typing import NamedTuple

import engine
from config.http.problems import Problem, missing
from engine.coach import open_deal
from games.models import Game, Step
from games.queries.events import named_steps

_LEAVING = ("resign", "forfeit")


class FinishedDeal(NamedTuple):
    """A deal as it began, hidden cards and all, the step that dealt it, and its moves."""

    opening: engine.State
    dealing: tuple[engine.Event, ...]
    dealt_in: Step
    moves: list[Step]
    score: engine.ScoreRow


def finished_rows(game: Game) -> dict[int, engine.ScoreRow]:
    """Return the scoresheet's rows by deal. A deal that was cut short has none."""
    rows = game.state.scoresheet if game.state else ()
    return {row.deal: row for row in rows if row.outcome != "bonus"}


def finished_deal(game: Game, deal: int) -> FinishedDeal:
    score = finished_rows(game).get(deal)
    if game.state is None or (score is None and deal != game.state.deal):
        raise missing("deal")
    if score is None:
        raise Problem(409, "deal_not_finished", "A deal can be replayed only once it is scored.")
    steps = named_steps().filter(game=game)
    marks = {
        event.type: (step, event)
        for step in steps.filter(stored_events__contains='"deal_')
        for event in step.events
        if event.deal == deal
    }
    (first, started), (last, _) = marks["deal_started"], marks["deal_ended"]
    opening, dealing = open_deal(game.state, deal, started.seat or 0, game.stacked)
    moves = steps.filter(seq__gt=first.seq, seq__lte=last.seq).exclude(move__in=("", *_LEAVING))
    return FinishedDeal(opening, dealing, first, list(moves), score)
