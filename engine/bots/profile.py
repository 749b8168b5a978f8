"""All that the bots and the coach know of one variant, beyond its rules."""

from collections.abc import Callable
from typing import NamedTuple

from engine.bots.choices import Candidate
from engine.bots.position import Move, Position
from engine.cards import Card


class LuckScale(NamedTuple):
    """Points for a card that melds, for each point of deadwood, for a wild, and for a near card.

    Each of the `bonus_cards` leaves the hand at once, and is worth `bonus`.
    """

    melded: float
    deadwood: float
    wild: float
    mate: float
    bonus: float = 0
    bonus_cards: frozenset[Card] = frozenset()


class Profile(NamedTuple):
    """How a variant is played and judged. `easy` plays every variant alike, and needs none."""

    play: Callable[[Position], Move]  # as `medium`
    slip: float  # the variant's points that a move must surely lose, to be a mistake
    luck: LuckScale
    weigh: Callable[[Position], list[Candidate]] | None = (
        None  # for `hard`, and a coach with no expert
    )
    buy: Callable[[Position], bool] | None = None  # as `medium`; None buys as `easy` does
    buy_hard: Callable[[Position], bool] | None = None  # None buys as `medium` does
    any_order: bool = False  # a turn lays cards in many actions, whose order the coach ignores
