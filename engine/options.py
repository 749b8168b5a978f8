"""How a variant declares an option, and how a given value is checked."""

from typing import Annotated

from msgspec import Struct

from engine.refusal import Refusal
from engine.wording import listed

MAX_DEALS = 100

OptionValue = int | bool | str | None


class Option(Struct, frozen=True):
    """Marks a variant's field as an option: `Annotated[int, Option("What it does.", 0, 10)]`."""

    description: str
    minimum: int | None = None
    maximum: int | None = None
    choices: tuple[str | int, ...] = ()


class OptionInfo(Struct, frozen=True):
    """One option of a variant, with its default as JSON text."""

    name: str
    type: str
    nullable: bool
    default: str
    minimum: int | None
    maximum: int | None
    choices: tuple[str, ...]
    description: str


Target = Annotated[
    int | None, Option("The game ends after the deal in which a total reaches this.", 1, 100_000)
]
Deals = Annotated[int | None, Option("The game ends after this many deals.", 1, MAX_DEALS)]
Reshuffles = Annotated[
    int, Option("How often in a deal the pile may be shuffled into a new stock.", 0, 100)
]
Decks = Annotated[int, Option("The number of 52-card decks in the pack.", 1, 2)]
Jokers = Annotated[int, Option("The number of printed jokers in the pack.", 0, 4)]


def check_option(info: OptionInfo, value: object) -> OptionValue:
    """Return the value in its canonical form, or refuse it with what the option accepts."""
    if value is None and info.nullable:
        return None
    if info.type == "boolean" and isinstance(value, bool):
        return value
    if info.type == "choice" and isinstance(value, str) and value.strip().lower() in info.choices:
        return value.strip().lower()
    if info.type == "integer" and type(value) is int and _allows(info, value):
        return value
    raise Refusal(
        "invalid_request",
        f"The option {info.name} must be {_accepted(info)}.",
        field=f"options.{info.name}",
    )


def _allows(info: OptionInfo, number: int) -> bool:
    if info.choices:
        return any(number == int(choice) for choice in info.choices)
    too_low = info.minimum is not None and number < info.minimum
    return not too_low and (info.maximum is None or number <= info.maximum)


def _accepted(info: OptionInfo) -> str:
    if info.type == "boolean":
        forms = ["true", "false"]
    else:
        forms = list(info.choices) or [f"a whole number from {info.minimum} to {info.maximum}"]
    return listed([*forms, "null"] if info.nullable else forms, "or")
