"""Getting cards onto the table: which melds and lay-offs leave least in the hand."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine import Action, LayMelds, LayOff, Take
from engine.actions import DISCARDS, Group
from engine.bots.neighbours import RANK_MASKS
from engine.bots.position import Move, Position
from engine.cards import Card
from engine.melds import LONGEST_RUN, Meld, MeldRules, Written, lay_off, read_meld
from engine.solver import arrange, candidate_lay_offs, least_points, mask_of
from engine.solver.layout import without

_SEARCHED_UP_TO = 15  # cards; a larger hand melds first, and lays off what is left
_MOST_TRIES = 24  # of lay-offs to make before melding


class Laying(NamedTuple):
    """Actions that lay cards, the cards that they leave in hand, and the table after them."""

    actions: Move
    left: list[Card]
    table: tuple[Meld, ...]


def cards_laid(action: Action) -> list[Card]:
    """Return the cards that a meld, a lay-off or a take puts on the table."""
    groups: list[Group] = []
    if isinstance(action, Take | LayMelds):
        groups += action.melds
    if isinstance(action, Take | LayOff):
        groups.append(action.cards)
    return [written.card for group in groups for written in group]


@lru_cache(maxsize=4096)
def fits(meld: Meld, rules: MeldRules) -> int:
    """Return, as a mask, the cards that could be laid off on a meld as themselves."""
    if meld.kind == "set":
        if len(meld.cards) == rules.largest_grown_set:
            return 0
        return RANK_MASKS[meld.rank] & ~(mask_of(meld.cards) if rules.distinct_suits else 0)
    if len(meld.cards) == LONGEST_RUN:
        return 0
    ends = [p for p in (meld.rank - 1, meld.rank + len(meld.cards)) if 0 <= p <= rules.top_place]
    return mask_of(Card(13 * meld.suit + place % 13) for place in ends)


def fits_any(table: Sequence[Meld], rules: MeldRules) -> int:
    mask = 0
    for meld in table:
        mask |= fits(meld, rules)
    return mask


def after_take(position: Position, take: Take) -> Laying:
    """Return the hand and the table that a take would leave, in a game without contracts."""
    hand = position.hand + position.pile[-(take.count or 1) :]
    start = Laying((), hand, position.melds)
    if take.onto is not None:
        start = _laid_off(start, take.cards, take.onto - 1, position.rules)
    else:
        start = melded(start, [read_meld(m, position.rules) for m in take.melds], position.rules)
    return start._replace(actions=())


def melded(laying: Laying, melds: Sequence[Meld], rules: MeldRules) -> Laying:
    if not melds:
        return laying
    action = LayMelds(tuple([meld.written(rules) for meld in melds]))
    left = without(laying.left, [card for meld in melds for card in meld.cards])
    return Laying((*laying.actions, action), left, (*laying.table, *melds))


def shed(position: Position, hand: Sequence[Card], table: Sequence[Meld] | None = None) -> Laying:
    """Return the melds and lay-offs that leave the fewest points, whatever the house rules."""
    rules, values = position.rules, position.values
    start = Laying((), list(hand), tuple(position.melds if table is None else table))
    if len(hand) <= _SEARCHED_UP_TO and len(tries := _lay_off_tries(start, rules)) > 1:
        start = min(tries, key=lambda each: least_points(each.left, rules, values))
    melds = arrange(start.left, rules, values).melds if len(start.left) > 2 else ()
    # The melds go down first, since some tables allow no lay-off before one.
    first = melded(Laying((), start.left, start.table), melds, rules)
    return lay_off_all(position, first._replace(actions=first.actions + start.actions))


def shed_most(position: Position, hand: Sequence[Card]) -> Laying:
    """Shed as `shed` does, but keep a dearer card if it can be the last discard."""
    laying = shed(position, hand)
    if 2 <= len(laying.left) <= 3 and laying.actions:
        for card in position.discards(hand):
            other = shed(position, without(hand, [card]))
            if not other.left:
                return other._replace(left=[card])
    return laying


def lay_off_all(position: Position, laying: Laying, *, keep: int = 0, wilds: bool = True) -> Laying:
    """Lay off until nothing fits or only `keep` cards are left. Wilds go last, as bridges first."""
    rules = position.rules
    while len(laying.left) > keep:
        step = _natural_step(laying, rules)
        if step is None and wilds and any(map(rules.is_wild, laying.left)):
            step = _bridge(position, laying, keep) or _wild_step(laying, rules)
        if step is None:
            break
        laying = _laid_off(laying, *step, rules)
    return laying


def finish(laying: Laying, card: Card | None) -> Move:
    """Return the whole move: the laying, then a discard unless the hand is empty."""
    return laying.actions if card is None else (*laying.actions, DISCARDS[card])


def _lay_off_tries(start: Laying, rules: MeldRules) -> list[Laying]:
    tries, seen = [start], {tuple(start.left)}
    for laying in tries:
        held = mask_of(laying.left)
        for index, meld in enumerate(laying.table):
            if len(tries) < _MOST_TRIES and (fitting := fits(meld, rules) & held):
                for card in [card for card in laying.left if fitting >> card & 1]:
                    grown = _laid_off(laying, (Written(card),), index, rules)
                    if (key := (*grown.left, Card(-(meld.kind == "run")))) not in seen:
                        seen.add(key)
                        tries.append(grown)
    return tries


def _natural_step(laying: Laying, rules: MeldRules) -> tuple[Group, int] | None:
    """Find a card that fits as itself; on a run if it can, where it makes room for another."""
    held, step = mask_of(laying.left), None
    for index, meld in enumerate(laying.table):
        if fitting := fits(meld, rules) & held:
            step = (Written(Card(fitting.bit_length() - 1)),), index
            if meld.kind == "run":
                break
    return step


def _bridge(position: Position, laying: Laying, keep: int) -> tuple[Group, int] | None:
    """Find the lay-off that reaches the dearest plain card with the fewest wilds."""
    rules = position.rules
    bridges = [
        (len(group), -position.values[card], index, card, group)
        for index, meld in enumerate(laying.table)
        if meld.kind == "run"
        for card in dict.fromkeys(laying.left)
        if card // 13 == meld.suit and not rules.is_wild(card)
        for group in candidate_lay_offs(meld, laying.left, rules, using=card)[:1]
        if len(laying.left) - len(group) >= keep
    ]
    best = min(bridges, default=None)
    return None if best is None else (best[4], best[2])


def _wild_step(laying: Laying, rules: MeldRules) -> tuple[Group, int] | None:
    wild = next(card for card in laying.left if rules.is_wild(card))
    # A wild on a set opens no new place for the other players.
    for index, meld in sorted(enumerate(laying.table), key=lambda pair: pair[1].kind != "set"):
        if groups := candidate_lay_offs(meld, [wild], rules):
            return groups[0], index
    return None


def _laid_off(laying: Laying, group: Group, index: int, rules: MeldRules) -> Laying:
    table = laying.table
    return Laying(
        (*laying.actions, LayOff(group, index + 1)),
        without(laying.left, [written.card for written in group]),
        (*table[:index], _grown(table[index], group, rules), *table[index + 1 :]),
    )


@lru_cache(maxsize=4096)
def _grown(meld: Meld, group: Group, rules: MeldRules) -> Meld:
    return lay_off(meld, group, rules).meld
