"""Reviews, hints and replays, as each caller may know them."""

from collections.abc import Sequence

from msgspec.structs import replace

import engine
from config.http.problems import Problem, forbidden
from engine import coach
from engine.json_actions import action_view
from engine.table import shown
from games.models import Game, Seat, Status, Step
from games.queries.events import deal_events, show_step
from games.reviews.deals import FinishedDeal, finished_deal, finished_rows
from games.reviews.models import Review
from games.reviews.shapes import DealReplay, GameReview, Hint, ReplayFrame, ReviewedDeal

_UNSEEN_EXITS = ("first_drop", "middle_drop", "wrong_declaration")


def check_may_review(game: Game, seat: Seat) -> None:
    if seat.has_left and game.status == Status.ACTIVE:
        raise forbidden("You left this game, so your review waits until it is over.")


def game_review(*, game: Game, seat: int, reviews: Sequence[Review]) -> GameReview:
    rows = finished_rows(game)
    deals = [
        ReviewedDeal(
            deal=review.deal,
            luck=None if _is_telling(game, rows[review.deal], seat) else round(review.luck, 1),
            cost=round(sum([decision.cost for decision in review.decisions], 0.0), 1),
            decisions=review.decisions,
        )
        for review in reviews
        if review.due is None
    ]
    return GameReview(seat=seat, ready=len(deals) == len(reviews), deals=deals)


def _is_telling(game: Game, row: engine.ScoreRow, seat: int) -> bool:
    """Luck rests on what the stock held, and so on any hand that left the deal unseen."""
    unseen = any(item.code in _UNSEEN_EXITS and item.seat != seat for item in row.items)
    return unseen and game.status != Status.FINISHED


def hint(*, game: Game, seat: Seat) -> Hint:
    if game.rated or any(
        not other.bot or other.player_id for other in game.roster if other != seat
    ):
        detail = "Hints are given only in unrated games in which all the others are bots."
        raise Problem(403, "hints_not_allowed", detail)
    if game.state is None or game.status != Status.ACTIVE or seat.has_left:
        raise Problem(409, "game_not_active", "There is no move for you to make in this game.")
    if game.state.turn != seat.number:
        raise Problem(409, "not_your_turn", "A hint is given only in your own turn.")
    seen = [engine.event_view(event, seat.number) for event in deal_events(game)]
    choice = coach.advise(engine.view(game.state, seat.number), seen)
    return Hint(
        version=game.version,
        action=action_view(choice.move[0]),
        text=engine.format_move(choice.move),
        reason=choice.reason,
    )


def deal_replay(*, game: Game, deal: int, viewer: int | None) -> DealReplay:
    found = finished_deal(game, deal)
    state = found.opening
    frames = [_frame(game, found, found.dealt_in, state, viewer)]
    for step in found.moves:
        state, _ = coach.play_on(state, engine.parse_move(step.move))
        frames.append(_frame(game, found, step, state, viewer))
    return DealReplay(deal=deal, frames=frames, score=found.score)


def _frame(
    game: Game, deal: FinishedDeal, step: Step, state: engine.State, viewer: int | None
) -> ReplayFrame:
    over, is_move = state.table.ending is not None, step is not deal.dealt_in
    if over:
        state = replace(state, table=replace(state.table, totals=deal.score.totals))
    view, face_up = engine.view(state, None), game.status == Status.FINISHED
    # The step that ends one deal also deals the next, which may still be running.
    events = show_step(game, step, step.seat if face_up and is_move else viewer)
    return ReplayFrame(
        seq=step.seq,
        seat=step.seat if is_move else None,
        move=step.move if is_move else None,
        events=[event for event in events if event.deal == deal.score.deal],
        turn=None if over else view.turn,
        seats=view.seats,
        hands=[
            shown(hand) if face_up or seat == viewer else None
            for seat, hand in enumerate(state.table.hands)
        ],
        table=view.table,
    )
