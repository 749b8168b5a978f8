"""What clients send about games."""

from typing import Annotated, Any

from msgspec import Meta

import engine
from config.http.bodies import Body
from config.http.struct_schema import described_as
from games.clocks.turns import DEFAULT_TURN_SECONDS, MAX_TURN_SECONDS, MIN_TURN_SECONDS

MAX_SEATS = max(variant.seat_counts[-1] for variant in engine.VARIANTS.values())
MAX_ENTROPY = 256

Word = Annotated[str, Meta(max_length=40)]
Cards = list[Word]
Entropy = Annotated[
    str, Meta(max_length=MAX_ENTROPY, description="Any text of yours, which goes into the shuffle.")
]
# The engine reads these, with refusals that know the variant.
Options = Annotated[dict[str, Any], described_as(engine.Options)]


class ClockBody(Body, frozen=True):
    """The time for a whole turn, by default three days, and what happens when it runs out."""

    turn_seconds: Annotated[int, Meta(ge=MIN_TURN_SECONDS, le=MAX_TURN_SECONDS)] | None = None
    on_timeout: Annotated[Word, Meta(description="`autoplay` (default) or `forfeit`.")] | None = (
        None
    )

    @property
    def seconds(self) -> int:
        return self.turn_seconds or DEFAULT_TURN_SECONDS


class SetupBody(Body, frozen=True):
    """A stacked first deal. A null hand is random; `stock` is next drawn first."""

    hands: list[Cards | None] | None = None
    discard: Cards | None = None
    stock: Cards | None = None
    stock_only: bool | None = None
    wild: Word | None = None
    deal: int | None = None
    first: int | None = None
    totals: list[int] | None = None


class NewGameBody(Body, frozen=True):
    """A game to create. Bots take the last seats or `bot_seats`, and invitees the first free."""

    variant: Word
    options: Options | None = None
    seats: int | None = None
    bots: Annotated[list[Word], Meta(max_length=MAX_SEATS)] | None = None
    bot_seats: Annotated[list[int], Meta(max_length=MAX_SEATS)] | None = None
    invite: (
        Annotated[list[Word], Meta(max_length=MAX_SEATS, description="Usernames or player ids.")]
        | None
    ) = None
    clock: ClockBody | None = None
    visibility: Annotated[Word, Meta(description="`private` (default) or `public`.")] | None = None
    rated: bool | None = None
    entropy: Entropy | None = None
    setup: Annotated[dict[str, Any], described_as(SetupBody)] | None = None


class JoinBody(Body, frozen=True):
    """A join code, in any letter case, with or without spaces and dashes."""

    code: Annotated[str, Meta(max_length=300)]
    seat: int | None = None
    entropy: Entropy | None = None


class ActionBody(Body, frozen=True):
    """One action. An entry of `you.legal` may be sent back as it is."""

    type: str
    card: str | None = None
    cards: list[str] | None = None
    melds: list[list[str]] | None = None
    count: int | None = None
    onto: int | None = None
    text: Annotated[str, Meta(description="Ignored.")] | None = None


class MoveBody(Body, frozen=True):
    """One or more actions of one turn, as `actions` or as `text`, applied all or not at all."""

    actions: Annotated[list[Any], described_as(list[ActionBody])] | None = None
    text: Annotated[str, Meta(description="Actions joined by `;`.")] | None = None
    expected_version: int | None = None


class HandBody(Body, frozen=True):
    """Cards to lay out. `wild_rank` is for the variants that have one."""

    variant: Word
    cards: Cards
    wild_rank: Word | None = None
    options: Options | None = None
