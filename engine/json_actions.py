"""Actions as JSON objects: read from any shape that a client sends, and written for views."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from engine.actions import ACTION_TYPES, Action, Declare, Discard, Group, LayMelds, LayOff, Take
from engine.cards import NAMES, parse_card
from engine.melds import parse_written, written_names
from engine.notation import (
    MAX_ACTIONS,
    MAX_CARDS,
    MAX_NUMBER,
    format_action,
)
from engine.refusal import Refusal
from engine.wording import listed, quoted, suggestion

_BY_TYPE = {kind.type: kind for kind in ACTION_TYPES}
_FIELDS = ("type", "text", "card", "cards", "melds", "count", "onto")
_REQUIRED: dict[type[Action], tuple[str, ...]] = {
    LayMelds: ("melds",),
    LayOff: ("cards", "onto"),
    Discard: ("card",),
    Declare: ("card",),
}
_MAX_CARD_CHARS = 40


class ActionView(Struct, frozen=True, omit_defaults=True, gc=False):
    """One legal action, which is accepted when sent back as it is, or by its text."""

    type: str
    text: str
    card: str | None = None
    cards: tuple[str, ...] | None = None
    melds: tuple[tuple[str, ...], ...] | None = None
    count: int | None = None
    onto: int | None = None


def action_view(action: Action) -> ActionView:
    """Return the action with its cards as names, and its text."""
    card = getattr(action, "card", None)
    return ActionView(
        type=action.type,
        text=format_action(action),
        card=None if card is None else NAMES[card],
        cards=written_names(getattr(action, "cards", ())) or None,
        melds=tuple([written_names(group) for group in getattr(action, "melds", ())]) or None,
        count=getattr(action, "count", None),
        onto=getattr(action, "onto", None),
    )


def parse_actions(items: Sequence[object]) -> tuple[Action, ...]:
    """Read a move's `actions`. A refusal names the field and the action at fault."""
    if not isinstance(items, list | tuple) or not 1 <= len(items) <= MAX_ACTIONS:
        raise _invalid("actions", f"A move is a list of 1 to {MAX_ACTIONS} actions.")
    actions = []
    for index, item in enumerate(items):
        try:
            actions.append(_parse_action(item))
        except Refusal as refusal:
            refusal.action = index
            refusal.field = f"actions.{index}" + (f".{refusal.field}" if refusal.field else "")
            raise
    return tuple(actions)


def _invalid(field: str | None, message: str) -> Refusal:
    return Refusal("invalid_request", message, field=field)


def _parse_action(item: object) -> Action:
    if not isinstance(item, Mapping):
        raise _invalid(None, 'An action is an object, such as {"type": "draw"}.')
    for name in map(str, item):
        if name not in _FIELDS:
            message = f"An action has no field {quoted(name)}. {suggestion(name, _FIELDS)}"
            raise _invalid(name[:_MAX_CARD_CHARS], message)
    kind = _parse_type(item.get("type"))
    # Generated clients send the fields that they do not use as null, or as an empty list.
    given = {name: item[name] for name in _FIELDS[2:] if item.get(name) not in (None, [], ())}
    for name in given:
        if name not in kind.__struct_fields__:
            raise _invalid(name, f"A {kind.type} has no {name}.")
    needed = _REQUIRED.get(kind, ())
    if kind is Take and ("cards" in given or "onto" in given):
        if "melds" in given:
            raise _invalid("melds", "A take carries melds or one lay-off, not both.")
        needed = _REQUIRED[LayOff]
    for name in needed:
        if name not in given:
            raise _invalid(name, f"This {kind.type} needs {listed(needed)}.")
    return kind(**{name: _parse_field(name, value) for name, value in given.items()})


def _parse_type(value: object) -> type[Action]:
    if not isinstance(value, str):
        raise _invalid("type", f"An action needs a type: {listed(list(_BY_TYPE), 'or')}.")
    name = "_".join(value[:_MAX_CARD_CHARS].lower().replace("-", " ").split())
    kind = LayOff if name == LayOff.verb else _BY_TYPE.get(name)
    if kind is None:
        raise _invalid("type", f"{quoted(value)} is not an action. {suggestion(value, _BY_TYPE)}")
    return kind


def _parse_field(name: str, value: object) -> Any:
    try:
        if name == "card":
            return parse_card(_card_text(value))
        if name == "cards":
            return _parse_groups([value])[0]
        if name == "melds":
            return _parse_groups(value)
    except Refusal as refusal:
        refusal.field = name
        raise
    least = 1 if name == "count" else 0
    if type(value) is not int or not least <= value <= MAX_NUMBER:
        raise _invalid(name, f"{name} must be a whole number from {least} to {MAX_NUMBER}.")
    return value


def _card_text(value: object) -> str:
    if not isinstance(value, str) or len(value) > _MAX_CARD_CHARS:
        raise _invalid(None, "A card is a short string: its rank, then its suit.")
    return value


def _parse_groups(value: object) -> tuple[Group, ...]:
    groups: Sequence[Any] = value if isinstance(value, list | tuple) else [None]
    if not all(isinstance(group, list | tuple) and group for group in groups):
        raise _invalid(None, "Cards come as a list of strings, and melds as a list of such lists.")
    if sum(map(len, groups)) > MAX_CARDS:
        raise _invalid(None, f"An action names at most {MAX_CARDS} cards.")
    return tuple([tuple([parse_written(_card_text(card)) for card in group]) for group in groups])
