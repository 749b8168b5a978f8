"""Luck: what the cards that came were worth, less what those that could have come were.

Each term compares one outcome of the shuffle with its own expectation, so the mean is zero however
rough the valuation is, and however anybody plays. Only the size of a term rests on the valuation.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine import Event, State
from engine.bots.laying import fits_any
from engine.bots.neighbours import run_mates, set_mates
from engine.bots.position import read_cards
from engine.cards import Card, parse_cards
from engine.catalog import variant_of
from engine.coach.deals import Moment
from engine.variants.canasta import RED_THREE_BONUS

_HANDS_SAMPLED = 48
_LONG_HAND, _DRAWS_SAMPLED = 16, 8  # A longer hand is too slow to lay out for every card.


class Scale(NamedTuple):
    """Points for a card that melds, for each point of deadwood, for a wild, and for a near card."""

    melded: float
    deadwood: float
    wild: float
    mate: float


_SCALES = {
    "gin": Scale(1.9, 0.3, 0, 0.5),
    "knock": Scale(0, 0.7, 0, 0.2),
    "rummy": Scale(3.6, 0.2, 7, 0.9),
    "rummy500": Scale(2.5, 0.4, 16, 0.8),
    "indian": Scale(1.8, 0.27, 12, 0.9),
    "shanghai": Scale(1.0, 0.03, 4, 0.5),
    "canasta": Scale(12, 0, 60, 5),
}
_RED_THREES = parse_cards("3d 3h")


def luck_of_hand(opening: State, dealing: Sequence[Event], seat: int) -> float:
    """Return the luck of the hand that was dealt, against others from the same pack."""
    dealt = [event.secret for event in dealing if event.type == "dealt" and event.seat == seat]
    if not dealt:
        return 0.0
    hand, pack = read_cards(dealt[0]), list(variant_of(opening.rules).pack())
    if opening.table.cut is not None:
        pack.remove(opening.table.cut)
    # A sample that every deal shared would put its own error into all of them.
    rng, worth = Random(" ".join(dealt[0])), _valuer(opening, seat, spare=0)
    return worth(hand) - fmean([worth(rng.sample(pack, len(hand))) for _ in range(_HANDS_SAMPLED)])


def luck_of_turn(turn: Sequence[Moment]) -> float:
    """Return the luck of the turn's draws, each against the cards that the stock really held."""
    return sum([_luck_of_draws(moment) for moment in turn])


def _luck_of_draws(moment: Moment) -> float:
    table = moment.before.table
    drawn = sum(len(event.secret) for event in moment.events if event.type == "drew")
    if not drawn:
        return 0.0
    hand, worth = list(table.hands[table.turn]), _valuer(moment.before, table.turn, spare=1)
    luck = 0.0
    for place, card in enumerate(table.stock[:drawn]):
        others = sorted(table.stock[place:])
        if len(hand) > _LONG_HAND:
            others = Random(f"{hand}").choices(others, k=_DRAWS_SAMPLED)
        total = sum([copies * worth([*hand, each]) for each, copies in Counter(others).items()])
        hand.append(card)
        luck += worth(hand) - total / len(others)
    return luck


def _valuer(state: State, seat: int, *, spare: int) -> Callable[[Sequence[Card]], float]:
    """Return what a hand is worth at this table, when its `spare` dearest loose cards can go."""
    variant, table = variant_of(state.rules), state.table
    rules, values = variant.meld_rules(table.wild_rank), variant.card_values(table.wild_rank)
    scale, contract = _SCALES.get(variant.key, _SCALES["rummy"]), variant.contract(table.deal)
    shared = rules.runs  # Without runs, which is canasta, each side keeps to its own melds.
    side = variant.team_of(seat)
    fitting = fits_any(
        [laid.meld for laid in table.melds if shared or variant.team_of(laid.seat) == side], rules
    )
    is_down = contract is not None and bool(variant.has_opened(table, seat))
    sets = not is_down and (contract is None or contract.sets > 0)
    runs = not is_down and rules.runs and (contract is None or contract.runs > 0)

    def worth(cards: Sequence[Card]) -> float:
        threes = [card for card in cards if not rules.runs and card in _RED_THREES]
        cards = [card for card in cards if card not in threes]
        unmelded = cards if is_down else variant.arrange(cards, table.wild_rank).deadwood
        loose = [card for card in unmelded if not (rules.is_wild(card) or fitting >> card & 1)]
        mates = sum(
            [sets * set_mates(c, loose, rules) + runs * run_mates(c, loose, rules) for c in loose]
        )
        return (
            scale.melded * (len(cards) - len(loose))
            - scale.deadwood * sum(sorted([values[card] for card in loose], reverse=True)[spare:])
            + scale.wild * sum(map(rules.is_wild, cards))
            + scale.mate * mates
            + RED_THREE_BONUS * len(threes)
        )

    return worth
