"""A player's decisions beside the hard bot's, which is shown only what the player could see."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine import Action, Discard, EventView, LayMelds, LayOff, Take, View, view
from engine.bots import Choice, choose_move, weigh_moves
from engine.bots.laying import cards_laid
from engine.bots.position import Move
from engine.cards import Card
from engine.coach.deals import Moment

# The cost, in each variant's points, from which a move is an inaccuracy. The rest are multiples.
SLIPS = {
    "gin": 2,
    "knock": 1.5,
    "rummy": 1.5,
    "rummy500": 4,
    "indian": 3,
    "shanghai": 6,
    "canasta": 40,
}
_MISTAKE = 4
_UNWEIGHED = 2  # beyond the worst move that the bot did weigh
_HELD_BACK = 0.5  # for each card that is laid against the coach's advice, or kept against it
_MOST = 20  # The bots put huge values on deciding the game, which are not points.


class Decision(NamedTuple):
    """What was played, what the coach prefers and why, and the estimated cost in points."""

    key: int
    played: Move
    best: Move
    cost: float
    grade: str
    reason: str


def advise(seat_view: View, events: Sequence[EventView]) -> Choice:
    """Return the coach's move for the seat in turn. The same position gets the same advice."""
    return _weigh(seat_view, events)[0]


def judge_turn(turn: Sequence[Moment]) -> list[Decision]:
    """Judge the actions of one turn, except those that were forced or played by a timeout."""
    decisions, done = [], 0
    while done < len(turn):
        moment = turn[done]
        seat_view = view(moment.before, moment.before.turn)
        if not moment.move.chosen or seat_view.you is None or len(seat_view.you.legal) < 2:
            done += 1
            continue
        rest = tuple([each.action for each in turn[done:] if each.move.chosen])
        decisions.append(_judge(moment, _weigh(seat_view, moment.seen), rest))
        done += len(decisions[-1].played)
    return decisions


def _weigh(seat_view: View, events: Sequence[EventView]) -> list[Choice]:
    choices = weigh_moves(seat_view, events, Random(len(events)))
    if not choices:
        move = choose_move("medium", seat_view, events, Random(len(events)))
        return [Choice(move, 0, "This is the plain move here.")]
    return [_explained(choice) for choice in choices]


def _explained(choice: Choice) -> Choice:
    """The bots explain a whole turn by its discard, so say that something comes before that."""
    if len(choice.move) > 1 and isinstance(choice.move[-1], Discard):
        return choice._replace(reason=f"Lay these cards first. {choice.reason}")
    return choice


def _judge(moment: Moment, choices: list[Choice], rest: Move) -> Decision:
    best, slip = choices[0], SLIPS.get(moment.before.rules.variant, 1)
    listed = next((each for each in choices if _same(each.move, rest[: len(each.move)])), None)
    if listed:
        played, cost = rest[: len(listed.move)], best.points - listed.points
    else:
        played, cost = rest[:1], _estimate(rest[0], choices, slip)
    cost = round(min(cost, _MOST * slip), 1)
    if cost <= 0:
        reason = (listed or best).reason
        return Decision(moment.move.key, played, played, 0.0, "best", reason)
    grade = "good" if cost < slip else "inaccuracy" if cost < _MISTAKE * slip else "mistake"
    return Decision(moment.move.key, played, best.move, cost, grade, best.reason)


def _same(one: Move, other: Move) -> bool:
    """Tell whether two moves differ only in how they are written."""
    return [_gist(action) for action in one] == [_gist(action) for action in other]


def _gist(action: Action) -> tuple[object, ...]:
    depth = action.count or 1 if isinstance(action, Take) else None
    return action.type, getattr(action, "card", None), depth, sorted(cards_laid(action))


def _estimate(action: Action, choices: list[Choice], slip: float) -> float:
    """Return the cost of an action that begins no weighed move, from the nearest that is."""
    best = choices[0]
    costs = [
        best.points - choice.points + _HELD_BACK * slip * apart
        for choice in choices
        if (apart := _cards_apart(action, choice.move)) is not None
    ]
    return min(costs, default=best.points - choices[-1].points + _UNWEIGHED * slip)


def _cards_apart(action: Action, move: Move) -> int | None:
    """Count the cards that are laid differently, or return None if the two are not alike."""
    laid: Counter[Card] = Counter([card for each in move for card in cards_laid(each)])
    if isinstance(action, LayMelds | LayOff):
        return (Counter(cards_laid(action)) - laid).total()
    if isinstance(action, Take):
        alike = isinstance(move[0], Take) and (move[0].count or 1) == (action.count or 1)
        return 0 if alike else None
    return laid.total() if action == move[-1] else None
