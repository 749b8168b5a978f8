"""Games of one level against experts: what it really loses a deal, and what the coach makes of it.

A round plays the same shuffles once with the level on each side. Had an expert played that side
too, the leads of a round would add up to zero. So the level's lead, negated, is its loss.
"""

from itertools import islice
from statistics import fmean
from typing import NamedTuple

from benchmarks.training.coach_deals import play_game
from engine.arena.games import count_sides
from engine.arena.intervals import ratio

# `medium`'s deals at the usual table
DEALS = {
    "rummy": 600,
    "gin": 900,
    "knock": 2000,
    "rummy500": 450,
    "indian": 1300,
    "shanghai": 1500,
    "canasta": 720,
    "hand_and_foot": 400,
}
# `easy` loses more, so that one deal for so many of `medium`'s shows its loss.
EASY_SHARE, EASY_SHARES = 5, {"rummy": 2, "canasta": 2}
FEWEST_ROUNDS = 5
# A review takes as long as an expert's play, and its figures vary far less than a deal's points.
REVIEWED = {"easy": 2, "medium": 5, "expert": 25}  # one deal in so many


class Deal(NamedTuple):
    """One deal, as the level's side played it. Most deals are not reviewed."""

    lead: float  # over the mean of the other sides
    decisions: list | None
    rivals_decisions: list | None  # of one of the experts' sides
    lucks: tuple[float, float] | None  # the side's own, and the mean of the others'
    number: int = 1  # in its game


def play_levels(rules, deals, seed, *, with_luck=False, most=None, so_far=None):
    """Return the rounds of `easy` and of `medium`, each a list of deals.

    A game is left after `most` deals. `so_far` is extended.
    """
    key, played = rules.variant, so_far or {"easy": [], "medium": []}
    deals = deals or DEALS.get(key, min(DEALS.values()))
    for level, wanted in (("easy", deals // EASY_SHARES.get(key, EASY_SHARE)), ("medium", deals)):
        rounds = played[level]
        while len(rounds) < FEWEST_ROUNDS or sum(map(len, rounds)) < wanted:
            lucky = with_luck and level == "easy"
            rounds.append(_round(rules, level, seed, len(rounds), most, lucky))
    return played


def first_deals(played):
    """Return the rounds with only the first deal of each game, which is at a level score."""
    return {
        level: [[deal for deal in each if deal.number == 1] for each in rounds]
        for level, rounds in played.items()
    }


def real_loss(rounds):
    return ratio([-sum(deal.lead for deal in each) for each in rounds], list(map(len, rounds)))


def reviews_by_level(played):
    """Return, for each level, the decisions of each reviewed deal of each round."""
    chosen = [(level, played[level], "decisions") for level in played]
    chosen.append(("expert", played["medium"], "rivals_decisions"))
    return {
        level: [
            [found for deal in each if (found := getattr(deal, field)) is not None]
            for each in rounds
        ]
        for level, rounds, field in chosen
    }


def charge(reviews, cost=lambda decision: decision.cost):
    """Estimate what the decisions of a deal cost in all."""
    costs = [sum(cost(decision) for deal in each for decision in deal) for each in reviews]
    return ratio(costs, list(map(len, reviews)))


def _round(rules, level, seed, number, most_deals, with_luck):
    sides, deals = count_sides(rules), []
    for side in range(sides):
        others = [(side + step) % sides for step in range(1, sides)]
        game = play_game(rules, level, side, f"coach {level} {seed}/{number}")
        for deal in islice(game, most_deals):
            place = number * sides + side + deal.opening.deal
            reviewed = place % REVIEWED[level] == 0
            rivals_too = level == "medium" and place % REVIEWED["expert"] == 0
            lucky = reviewed and with_luck
            deals.append(
                Deal(
                    deal.lead(side),
                    deal.decisions(side) if reviewed else None,
                    deal.decisions(others[0]) if rivals_too else None,
                    (deal.luck(side), fmean(map(deal.luck, others))) if lucky else None,
                    deal.opening.deal,
                )
            )
    return deals
