"""Why the coach prefers its move: the cause on which the two moves differ most."""

from collections import Counter
from typing import NamedTuple

from engine import Action, Discard, Swap, Take
from engine.bots.choices import Candidate, Cause
from engine.bots.laying import cards_laid
from engine.cards import NAMES
from engine.table import shown
from engine.words import Phrase, joined, phrase

_SCORE = "score"  # the kind of cause that holds what the score adds to a move's points in the deal
_LAYING = "laying"
_TELLING = 0.25  # the least share of the gap that a cause must explain, to be named


class Reason(NamedTuple):
    """A sentence, and the kind of cause that it names, if it names one."""

    phrase: Phrase
    cause: str | None = None


def in_favour(choice: Candidate) -> Phrase:
    """The bots explain a whole turn by its discard, so say that something comes before that."""
    if len(choice.move) > 1 and isinstance(swap := choice.move[0], Swap):
        return phrase("coach.swap_first", card=NAMES[swap.card], reason=choice.phrase)
    if len(choice.move) > 1 and isinstance(choice.move[-1], Discard):
        return phrase("coach.lay_first", reason=choice.phrase)
    return choice.phrase


def plain_gap(played: Candidate, best: Candidate) -> float:
    """Return how far apart the moves are in the deal's own points, whatever the score."""
    scores = [cause for each in (played, best) for cause in each.causes if cause.kind == _SCORE]
    for_score = scores[1].points - scores[0].points if len(scores) == 2 else 0
    return best.points - played.points - for_score


def reason_against(played: Candidate, best: Candidate) -> Reason:
    """Say what tells the two apart; or else, if no cause explains the gap, what speaks for one."""
    yours, coachs = ({cause.kind: cause for cause in each.causes} for each in (played, best))
    gap = plain_gap(played, best)
    if gap < _TELLING * (best.points - played.points):
        return Reason(coachs[_SCORE].fact, _SCORE)
    alike = played.move[-1].type == best.move[-1].type
    if played.against and not alike:
        return Reason(played.against)
    # A cause that only one move has says nothing of a move of another sort, such as a knock.
    contrasts = [
        _contrast(kind, yours.get(kind), coachs.get(kind))
        for kind in coachs | yours
        if kind != _SCORE and (alike or (kind in yours and kind in coachs))
    ]
    points, reason = max(contrasts, key=lambda each: each[0], default=(0.0, None))
    if reason and points >= _TELLING * gap:
        return reason
    return _laying(played, best) or Reason(in_favour(best))


def _laying(played: Candidate, best: Candidate) -> Reason | None:
    """A move's own reason is about the card that it throws or takes, so name what is laid."""
    yours, coachs = (
        Counter([card for action in each.move for card in cards_laid(action)])
        for each in (played, best)
    )
    keep = phrase("cause.keep", cards=" ".join(shown((yours - coachs).elements())))
    lay = phrase("cause.lay", cards=" ".join(shown((coachs - yours).elements())))
    ends = [_without_laying(each.move[-1]) for each in (played, best)]
    if ends[0] == ends[1] and (yours or coachs):
        other = lay if coachs - yours else phrase("cause.lay_otherwise")
        return Reason(keep if yours - coachs else other, _LAYING)
    if yours - coachs and all(isinstance(end, Discard) for end in ends):
        return Reason(joined(keep, best.phrase), _LAYING)
    return None


def _without_laying(action: Action) -> Action:
    return Take(action.count or 1) if isinstance(action, Take) else action


def _contrast(kind: str, yours: Cause | None, coachs: Cause | None) -> tuple[float, Reason | None]:
    """Return how many points the coach's move gains by one kind of cause, and that in words."""
    points = (coachs.points if coachs else 0) - (yours.points if yours else 0)
    facts = [each.fact for each in (yours, coachs) if each]
    if len(facts) == 1:
        return points, Reason(facts[0], kind)
    if _figures(facts[0]) == _figures(facts[1]):
        return 0.0, None
    return points, Reason(phrase("cause.contrast", played=facts[0], best=facts[1]), kind)


def _figures(fact: Phrase) -> Phrase:
    """Return a fact without the card that it is about. Two that are then equal explain nothing."""
    return Phrase(fact.key, {name: value for name, value in fact.args.items() if name != "card"})
