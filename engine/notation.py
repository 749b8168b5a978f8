"""Moves as text: read as people type them, and written in one canonical form."""

import re
from collections.abc import Iterable, Sequence

from engine.actions import (
    ACTION_TYPES,
    Action,
    Declare,
    Discard,
    Group,
    Knock,
    LayMelds,
    LayOff,
    Take,
)
from engine.cards import NAMES, parse_card
from engine.melds import parse_written, written_names
from engine.refusal import Refusal
from engine.wording import quoted, suggestion

MAX_MOVE_CHARS = 4000
MAX_ACTIONS = 64
MAX_CARDS = 162  # in one action: the largest pack
MAX_NUMBER = 999  # a take's count, or a meld's number

_BY_VERB = {kind.verb: kind for kind in ACTION_TYPES}
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b")
_LAY_OFF = re.compile(r"\blay[ _-]off\b")
_EQUALS = re.compile(r" ?= ?")
_NUMBER = re.compile(r"#?[0-9]{1,3}")


def parse_move(text: str) -> tuple[Action, ...]:
    """Read actions that are joined by `;`. A refusal gives the index of the unreadable one."""
    if len(text) > MAX_MOVE_CHARS:
        raise _bad(f"A move has at most {MAX_MOVE_CHARS} characters.")
    tidy = " ".join(text.translate(_INVISIBLE).lower().split())
    tidy = _EQUALS.sub("=", _LAY_OFF.sub("layoff", tidy)).replace(",", " , ")
    parts = [words for part in tidy.split(";") if (words := part.split())]
    if not 1 <= len(parts) <= MAX_ACTIONS:
        raise _bad(f"A move has from 1 to {MAX_ACTIONS} actions, such as draw or take.")
    actions = []
    for index, words in enumerate(parts):
        try:
            actions.append(_parse_action(words[0], words[1:]))
        except Refusal as refusal:
            refusal.action = index
            raise
    return tuple(actions)


def format_move(actions: Iterable[Action]) -> str:
    """Return the canonical text, which `parse_move` reads back as the same actions."""
    return "; ".join([format_action(action) for action in actions])


def format_action(action: Action) -> str:
    """Return one action's canonical text."""
    words = [action.verb]
    if isinstance(action, Take) and action.count is not None:
        words.append(str(action.count))
    if isinstance(action, Discard | Knock | Declare) and action.card is not None:
        words.append(NAMES[action.card])
    if isinstance(action, Take | Knock | LayMelds) and action.melds:
        if not isinstance(action, LayMelds):
            words.append("meld")
        words.append(", ".join([" ".join(written_names(group)) for group in action.melds]))
    if isinstance(action, Take | LayOff) and action.cards:
        if not isinstance(action, LayOff):
            words.append("layoff")
        words += [*written_names(action.cards), "on", str(action.onto)]
    return " ".join(words)


def _bad(message: str) -> Refusal:
    return Refusal("bad_notation", message)


def _parse_action(verb: str, words: list[str]) -> Action:
    kind = _BY_VERB.get(verb)
    if kind is None:
        raise _bad(f"{quoted(verb)} is not an action. {suggestion(verb, _BY_VERB)}")
    if kind is Take:
        return _parse_take(words)
    if kind is Knock:
        return _parse_knock(words)
    if kind is LayMelds:
        return LayMelds(_parse_groups(words))
    if kind is LayOff:
        return LayOff(*_parse_lay_off(words))
    if kind is Discard or kind is Declare:
        if len(words) != 1:
            raise _bad(f"Name one card after {verb}.")
        return kind(parse_card(words[0]))
    if words:
        raise _bad(f"Nothing follows {verb}. Join the actions of a move with a semicolon.")
    return kind()


def _parse_take(words: list[str]) -> Take:
    count = None
    if words and words[0] not in ("meld", "layoff"):
        count = int(words[0]) if _NUMBER.fullmatch(words[0]) and words[0][0] != "#" else 0
        if count < 1:
            raise _bad(f"After take, give a number of cards from 1 to {MAX_NUMBER}, or nothing.")
        words = words[1:]
    if not words:
        return Take(count)
    if words[0] == "meld":
        return Take(count, _parse_groups(words[1:]))
    if words[0] == "layoff":
        return Take(count, (), *_parse_lay_off(words[1:]))
    raise _bad("A take goes on only with meld or layoff.")


def _parse_knock(words: list[str]) -> Knock:
    card = None
    if words and words[0] != "meld":
        card, words = parse_card(words[0]), words[1:]
    if not words:
        return Knock(card)
    if words[0] != "meld":
        raise _bad("Knock with one card. To name your melds, go on with meld.")
    return Knock(card, _parse_groups(words[1:]))


def _parse_groups(words: list[str]) -> tuple[Group, ...]:
    _check_size(words)
    groups = [group for part in " ".join(words).split(",") if (group := part.split())]
    if not groups:
        raise _bad("Name the cards to meld, with a comma between melds.")
    return tuple([tuple([parse_written(word) for word in group]) for group in groups])


def _parse_lay_off(words: list[str]) -> tuple[Group, int]:
    words = [word for word in words if word != ","]
    if len(words) < 3 or words[-2] not in ("on", "onto") or not _NUMBER.fullmatch(words[-1]):
        raise _bad("Write a lay-off as: layoff CARDS on NUMBER, with the number of the meld.")
    _check_size(words[:-2])
    return tuple([parse_written(word) for word in words[:-2]]), int(words[-1].lstrip("#"))


def _check_size(words: Sequence[str]) -> None:
    if len(words) - words.count(",") > MAX_CARDS:
        raise _bad(f"An action names at most {MAX_CARDS} cards.")
