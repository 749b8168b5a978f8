"""Laying every card of a hand as a given number of runs."""

from collections.abc import Sequence

from engine.cards import JOKER, Card
from engine.melds import LONGEST_RUN, Meld, MeldRules
from engine.solver.groups import ONES, Group, Groups, fewest_runs, groups_for
from engine.solver.layout import Draft, build_meld, lone_run, split_wilds


def whole_hand_runs(cards: Sequence[Card], rules: MeldRules, runs: int) -> tuple[Meld, ...] | None:
    """Return exactly `runs` runs that use every card, or None if there are none."""
    if not runs * rules.shortest_run <= len(cards) <= runs * LONGEST_RUN:
        return None
    plain, wilds = split_wilds(cards, rules)
    ranked = [card for card in wilds if card != JOKER and rules.wild_rank_natural]
    if len(plain) + len(ranked) < runs:
        return None
    groups = groups_for(rules)
    cover = _cover(groups, groups.pack(plain), runs, len(wilds), rules.shortest_run)
    if cover is None:
        return None
    drafts = [group.draft() for group in cover]
    while len(drafts) < runs:
        if ranked:
            wilds.remove(natural := ranked.pop())
        else:
            natural = _give_up_a_card(max(drafts, key=lambda draft: len(draft.naturals)))
        drafts.append(lone_run(natural, rules.shortest_run))
    spare = len(cards) - sum(draft.size for draft in drafts)
    for draft in drafts:
        added = min(spare, LONGEST_RUN - draft.size)
        draft.size += added
        spare -= added
    return tuple([build_meld(draft, wilds, rules) for draft in drafts])


def _cover(groups: Groups, hand: int, runs: int, wilds: int, shortest: int) -> list[Group] | None:
    """Cover the hand with at most `runs` runs, and keep wilds enough to make up the number."""
    if not hand:
        return [] if wilds >= runs * shortest else None
    if fewest_runs(hand) > runs:
        return None
    for group in groups.runs_led((hand | hand >> 1) & ONES, LONGEST_RUN, wilds):
        rest = _cover(groups, hand - group.packed, runs - 1, wilds - group.cost, shortest)
        if rest is not None:
            return [group, *rest]
    return None


def _give_up_a_card(run: Draft) -> Card:
    if run.places is not None:
        run.places.pop()
    return run.naturals.pop()
