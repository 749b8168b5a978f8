"""A player's decisions beside the expert's, which is shown only what the player could see."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine import Discard, EventView, LayMelds, LayOff, Variant, View, format_move, view
from engine.bots.choices import Candidate
from engine.bots.expert import expert_for
from engine.bots.position import Move, Position
from engine.bots.profiles import profile_of
from engine.bots.registry import expert_candidates
from engine.coach.calibration import Interval, calibration_of
from engine.coach.deals import Moment, play_on
from engine.coach.reasons import in_favour, plain_gap, reason_against
from engine.coach.sorts import CARDS, sort_of
from engine.coach.unweighed import begins, nearest
from engine.table import PLAY_PHASE
from engine.words import Phrase, phrase

_SAME = 0.05  # Two moves that are closer than this come to the same thing.


class Decision(NamedTuple):
    """What was played, what the coach prefers and why, and the points lost on average."""

    key: int
    played: Move
    best: Move
    cost: float
    grade: str
    phrase: Phrase
    interval: Interval = Interval(0.0, 0.0)
    cause: str | None = None  # the kind of cause that the phrase names
    gap: float = 0.0  # in the deal's points, by the expert's own values, before the calibration
    sort: str = CARDS  # which of the variant's calibrations applies

    @property
    def reason(self) -> str:
        return str(self.phrase)


def advise(seat_view: View, events: Sequence[EventView]) -> Candidate:
    """Return the coach's move for the seat in turn. The same position gets the same advice."""
    best = _weigh(_position(seat_view, events))[0]
    return best._replace(phrase=in_favour(best))


def judge_turn(turn: Sequence[Moment]) -> list[Decision]:
    """Judge the actions of one turn, except those that were forced or played by a timeout.

    Nor is a buy judged: the requests that were not made, or that lapsed, are in no record.
    """
    decisions, done = [], 0
    while done < len(turn):
        moment, move = turn[done], chosen_move(turn[done:])
        seat_view = view(moment.before, moment.seat)
        if not move or seat_view.you is None or len(seat_view.you.legal) < 2:
            done += 1
            continue
        position = _position(seat_view, moment.seen)
        choices = _weigh(position, move)
        rest = tuple([each.action for each in turn[done:] if each.move.chosen])
        played, best = _pair(seat_view.referee, choices, move, rest)
        decisions.append(_judge(position, moment.move.key, played, best))
        done += len(played.move)
    return decisions


def chosen_move(moments: Sequence[Moment]) -> Move:
    """Return what a player did from the first of these moments on, as an expert values a move.

    That is the action that starts a turn, or else all up to the turn's end or to new cards. It is
    empty if the player did not get so far: half a move cannot be set beside a whole one.
    """
    for count, moment in enumerate(moments, start=1):
        if not moment.move.chosen or moment.seat != moment.before.turn:
            break
        shows_cards = any(event.secret for event in moment.events)
        if moment.before.phase != PLAY_PHASE or shows_cards or _ends_turn(moment):
            return tuple([each.action for each in moments[:count]])
    return ()


def _ends_turn(moment: Moment) -> bool:
    after, _ = play_on(moment.before, [moment.action])
    return after.table.ending is not None or after.turn_number != moment.before.turn_number


def _position(seat_view: View, events: Sequence[EventView]) -> Position:
    return Position(seat_view, events, Random(len(events)))


def _weigh(position: Position, played: Move = ()) -> list[Candidate]:
    if choices := expert_candidates(position, played):
        return choices
    return [Candidate(profile_of(position.variant).play(position), 0, phrase("coach.plain_move"))]


def _pair(
    variant: Variant, choices: list[Candidate], move: Move, rest: Move
) -> tuple[Candidate, Candidate]:
    """Return what was played, which begins the `rest` of the turn, and what the coach prefers."""
    if expert_for(variant.key) is None:
        profile = profile_of(variant)
        played = nearest(rest, choices, profile.slip)
        listed = any(begins(rest, each.move) for each in choices)
        if listed and profile.any_order and isinstance(rest[0], LayMelds | LayOff):
            # Better cards can still be laid afterwards. If they are not, the discard pays for that.
            choices = [each for each in choices if isinstance(each.move[0], Discard)] or [played]
        return played, choices[0]
    played = next(each for each in choices if each.move == move)
    advice = next((each for each in choices if each is not played), played)
    if format_move(advice.move) == format_move(move[: len(advice.move)]):
        # The advice was followed as far as it went, and what came next is another decision.
        return advice, advice
    return played, advice


def _judge(position: Position, key: int, played: Candidate, best: Candidate) -> Decision:
    if best.points - played.points < _SAME:
        return Decision(key, played.move, played.move, 0.0, "best", in_favour(played))
    variant, sort = position.variant, sort_of(position, played.move, best.move)
    calibration = calibration_of(variant, sort)
    gap, slip = max(plain_gap(played, best), 0.0), profile_of(variant).slip
    cost = round(calibration.cost(gap), 1)
    interval = calibration.interval(cost)
    # A move may give up points for a better chance of the game, and so be as good at this score.
    as_good = best.points - played.points < calibration.noise
    grade = "good" if as_good else interval.grade(slip)
    reason, cause = reason_against(played, best)
    return Decision(key, played.move, best.move, cost, grade, reason, interval, cause, gap, sort)
