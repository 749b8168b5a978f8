"""Keeping melds in hand for a while, so that nobody can lay off on them."""

from collections.abc import Callable
from itertools import combinations

from engine import LayOff, SeatView
from engine.bots.hard.memory import Memory
from engine.bots.laying import Laying, cards_laid, melded
from engine.bots.position import Position
from engine.solver.layout import without

_MOST_HELD = 5  # melds whose holding is weighed; any dearer ones are always laid
_OUT_BY_MELDING = (1.0, 0.0, 0.05, 0.07, 0.012, 0.004)  # in one turn, by the cards held
_OUT_AT_ONCE = 0.001  # for each turn in which a rival has laid nothing


def chance_to_go_out(rival: SeatView, memory: Memory, lay_offs: float) -> float:
    """Estimate that a rival goes out next turn, if so many cards to come fit the table."""
    fitting = (lay_offs + memory.wild_outs) / memory.drawable
    if rival.cards < len(_OUT_BY_MELDING):
        return _OUT_BY_MELDING[rival.cards] + fitting / rival.cards**3
    return _OUT_AT_ONCE * (1 if rival.opened else memory.turns(rival.seat))


def hold_back(position: Position, laying: Laying, cost: Callable[[Laying], float]) -> Laying:
    """Return the part of a laying that costs least, with each meld laid whole or not at all."""
    old = position.melds
    changed = [i for i, meld in enumerate(laying.table) if i >= len(old) or meld != old[i]]
    changed.sort(key=lambda index: position.worth(laying.table[index].cards))
    optional = changed[:_MOST_HELD]
    parts = [
        _part(position, laying, set(changed) - set(held))
        for count in range(len(optional) + 1)
        for held in combinations(optional, count)
    ]
    if position.view.options.lay_off_needs_meld is True:
        opening = [part for part in parts if len(part.table) > len(old) or not part.actions]
        parts = parts if position.me.opened else opening
    return min(parts, key=cost)


def _part(position: Position, laying: Laying, laid: set[int]) -> Laying:
    old = position.melds
    lay_offs = [
        action
        for action in laying.actions
        if isinstance(action, LayOff) and action.onto <= len(old) and action.onto - 1 in laid
    ]
    left = without(position.hand, [card for action in lay_offs for card in cards_laid(action)])
    table = tuple([laying.table[i] if i in laid else meld for i, meld in enumerate(old)])
    new = [laying.table[index] for index in sorted(laid) if index >= len(old)]
    part = melded(Laying((), left, table), new, position.rules)
    return part._replace(actions=(*part.actions, *lay_offs))
