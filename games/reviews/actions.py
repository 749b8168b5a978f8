"""Asking for reviews, and working through them a few turns at a time."""

import time
from itertools import islice

import msgspec
from django.db import transaction
from django.db.models import QuerySet

import engine
from config.http.database.background import hurry
from engine import coach
from games.models import By, Game
from games.queries import history
from games.queries.games import load_game
from games.reviews.deals import MAX_MOVES, actions_of, finished_deal, finished_rows
from games.reviews.models import Review, StoredDecision, are_calibrated, total_cost
from games.sweeping import is_due

TASK = "games.reviews.tasks.review_turns"
TURNS_A_TASK = 4  # Each takes as long as an expert's turn, and experts may share the worker.
# How long a sweep trusts a message. It doubles with each call that brings no progress.
MESSAGE_SECONDS = 10.0
LONGEST_WAIT_SECONDS = 3600.0
CALLS_IN_A_SWEEP = 200


def ask_for_reviews(*, game: Game, seat: int) -> list[Review]:
    """Return the seat's review of each finished deal, and start those that are new."""
    deals = finished_rows(game).keys()
    reviews = Review.objects.filter(game=game, seat=seat, deal__in=deals).order_by("deal")
    if new := deals - {review.deal for review in reviews}:
        due = time.time() + MESSAGE_SECONDS
        rows = [Review(game=game, seat=seat, deal=deal, due=due) for deal in sorted(new)]
        Review.objects.bulk_create(rows, ignore_conflicts=True)
        reviews = reviews.all()
        for review in reviews:
            if review.deal in new:
                hurry(TASK, review.pk, 0)
    return list(reviews)


def review_turns(*, review_id: int, done: int) -> None:
    """Review the next turns, unless the review has moved on from `done` of them."""
    waiting = Review.objects.filter(pk=review_id, turns=done, due__isnull=False)
    review = waiting.first()
    if review is None:
        return
    game = load_game(review.game_id)
    deal = finished_deal(game, review.deal)
    moves = (
        coach.Played(move.seq, actions_of(move.text), move.by == By.PLAYER, move.seat)
        for move in history.moves(
            game, after=deal.dealt_in.seq, upto=deal.last_seq, limit=MAX_MOVES
        )
    )
    to_come = coach.turns_of(review.seat, deal.opening, deal.dealing, moves)
    turns = list(islice(to_come, done, done + TURNS_A_TASK))
    more = next(to_come, None) is not None
    luck = review.luck if done else coach.luck_of_hand(deal.opening, deal.dealing, review.seat)
    judged = [_stored(decision) for turn in turns for decision in coach.judge_turn(turn)]
    decisions = review.decisions + judged
    counts = not more and decisions and are_calibrated(decisions)
    stored = waiting.update(
        turns=done + len(turns),
        luck=luck + sum(map(coach.luck_of_turn, turns)),
        stored_decisions=msgspec.json.encode(decisions).decode(),
        cost=total_cost(decisions) if counts else None,
        ended_at=deal.ended_at,
        due=time.time() + MESSAGE_SECONDS if more else None,
        calls=0,
    )
    if stored and more:
        hurry(TASK, review_id, done + len(turns))


def late_reviews(*, now: float) -> QuerySet[Review]:
    return Review.objects.filter(is_due("due", now=now, longest_wait=2 * LONGEST_WAIT_SECONDS))


def claim_late_reviews() -> list[tuple[int, int]]:
    """Return the reviews that no worker has moved on, with their turns, and give each more time."""
    now = time.time()
    late = late_reviews(now=now).order_by("due")
    if not late.exists():
        return []
    with transaction.atomic():
        claimed = list(
            late.select_for_update(skip_locked=True).only("turns", "calls")[:CALLS_IN_A_SWEEP]
        )
        for review in claimed:
            review.calls += 1
            review.due = now + min(
                MESSAGE_SECONDS * 2 ** min(review.calls, 20), LONGEST_WAIT_SECONDS
            )
        Review.objects.bulk_update(claimed, ["calls", "due"])
    return [(review.pk, review.turns) for review in claimed]


def _stored(decision: coach.Decision) -> StoredDecision:
    return StoredDecision(
        seq=decision.key,
        played=engine.format_move(decision.played),
        best=engine.format_move(decision.best),
        cost=decision.cost,
        grade=decision.grade,
        reason=decision.phrase,
        interval=decision.interval,
        cause=decision.cause,
    )
