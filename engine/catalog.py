"""The variants on offer, and the checked choice of one: its seats and options."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Annotated, Any, get_args, get_type_hints

from msgspec import UNSET, Meta, Struct, UnsetType, defstruct, structs

from engine.options import Option, OptionInfo, OptionValue, check_option
from engine.refusal import Refusal
from engine.variant import Variant
from engine.variants import VARIANTS
from engine.wording import listed, quoted, suggestion

_TYPE_NAMES = {int: "integer", bool: "boolean", str: "choice"}


@cache
def _declared(kind: type[Variant]) -> dict[str, tuple[Any, Option]]:
    """Return the type and the description of each field that a variant marks as an option."""
    hints = get_type_hints(kind, include_extras=True)
    marked = {name: getattr(hints[name], "__metadata__", ()) for name in kind.__struct_fields__}
    return {name: (hints[name].__origin__, marks[0]) for name, marks in marked.items() if marks}


def _options_struct() -> type[Struct]:
    types: dict[str, Any] = {}
    descriptions: dict[str, str] = {}
    for variant in VARIANTS.values():
        for name, (hint, option) in _declared(type(variant)).items():
            types[name] = types.get(name, UnsetType) | hint
            descriptions.setdefault(name, option.description)
    fields = [
        (name, Annotated[hint, Meta(description=descriptions[name])], UNSET)
        for name, hint in types.items()
    ]
    doc = "A game's options. Only those of its own variant are present."
    return defstruct("Options", fields, module=__name__, namespace={"__doc__": doc}, frozen=True)


if TYPE_CHECKING:

    class Options(Struct, frozen=True):
        def __init__(self, **values: OptionValue) -> None: ...
        def __getattr__(self, name: str) -> Any: ...

else:
    Options = _options_struct()


class Rules(Struct, frozen=True, cache_hash=True):
    """What a game is played by: a variant's key, the seats, the options, and each seat's team."""

    variant: str
    seats: int
    options: Options
    teams: tuple[int, ...]


class VariantInfo(Struct, frozen=True):
    """A variant: its seats, options and defaults, its usual length, and its rules in short."""

    key: str
    name: str
    min_seats: int
    max_seats: int
    default_seats: int
    seat_counts: tuple[int, ...]
    partners: bool
    lowest_wins: bool
    typical_turns: int
    typical_deals: int
    rules: str
    defaults: Options
    options: tuple[OptionInfo, ...]


def describe_variant(variant: Variant) -> VariantInfo:
    """Describe one of `VARIANTS`, at its default seats and options."""
    rules = make_rules(variant.key)
    return VariantInfo(
        key=variant.key,
        name=variant.name,
        min_seats=variant.seat_counts[0],
        max_seats=variant.seat_counts[-1],
        default_seats=variant.seats,
        seat_counts=variant.seat_counts,
        partners=len(set(rules.teams)) < rules.seats,
        lowest_wins=variant.lowest_wins,
        typical_turns=variant.typical_turns,
        typical_deals=variant.typical_deals,
        rules=variant.summary,
        defaults=rules.options,
        options=tuple(_option_infos(variant).values()),
    )


def make_rules(
    variant: str, seats: int | None = None, options: Mapping[str, object] | None = None
) -> Rules:
    """Check a choice of variant, seats and options, and fill in the defaults."""
    default = find_variant(variant)
    seats = default.seats if seats is None else seats
    if type(seats) is not int or seats not in default.seat_counts:
        counts = listed([str(count) for count in default.seat_counts], "or")
        raise Refusal("invalid_request", f"{default.name} is for {counts} seats.", field="seats")
    given = _check_options(default, {} if options is None else options)
    chosen = structs.replace(default, seats=seats, **default.settle_options(seats, given))
    values = {name: getattr(chosen, name) for name in _declared(type(default))}
    teams = tuple(chosen.team_of(seat) for seat in range(seats))
    return Rules(default.key, seats, Options(**values), teams)


def find_variant(key: object) -> Variant:
    """Return the variant with this key, in any letter case."""
    text = key if isinstance(key, str) else ""
    variant = VARIANTS.get(text.strip().lower())
    if variant is None:
        message = f"There is no variant {quoted(text)}. {suggestion(text, VARIANTS)}"
        raise Refusal("invalid_request", message, field="variant")
    return variant


@lru_cache(maxsize=1024)
def variant_for(key: str, seats: int, options: Options) -> Variant:
    """Return the variant set to a game's seats and options, as its rules or its view give them."""
    default = VARIANTS[key]
    values = {name: getattr(options, name) for name in _declared(type(default))}
    # An option that is newer than a stored game is unset there, and keeps its default.
    known = {name: value for name, value in values.items() if value is not UNSET}
    return structs.replace(default, seats=seats, **known)


@lru_cache(maxsize=1024)
def variant_of(rules: Rules) -> Variant:
    """Return the variant that referees a game with these rules."""
    return variant_for(rules.variant, rules.seats, rules.options)


def _check_options(variant: Variant, options: Mapping[str, object]) -> dict[str, OptionValue]:
    if not isinstance(options, Mapping):
        raise Refusal("invalid_request", "The options must be an object.", field="options")
    infos = _option_infos(variant)
    for name in map(str, options):
        if name not in infos:
            message = f"{variant.name} has no option {quoted(name)}. {suggestion(name, infos)}"
            raise Refusal("invalid_request", message, field=f"options.{name[:40]}")
    return {name: check_option(infos[name], value) for name, value in options.items()}


@cache
def _option_infos(variant: Variant) -> dict[str, OptionInfo]:
    infos = {}
    for name, (hint, option) in _declared(type(variant)).items():
        types = get_args(hint) or (hint,)
        infos[name] = OptionInfo(
            name=name,
            type=_TYPE_NAMES[types[0]],
            nullable=type(None) in types,
            default=json.dumps(getattr(variant, name)),
            minimum=option.minimum,
            maximum=option.maximum,
            choices=tuple(str(choice) for choice in option.choices),
            description=option.description,
        )
    return infos
