"""Reading cards as a run. A reading that fails gives its reason, as text for the player."""

from collections.abc import Iterator, Sequence

from engine.cards import JOKER, NAMES, Card
from engine.melds.meld import HIGH_ACE, LONGEST_RUN, Meld, MeldRules, Written, card_at

_SUIT_NAMES = ("club", "diamond", "heart", "spade")


def read_run(written: Sequence[Written], rules: MeldRules) -> Meld | str:
    if len(written) < rules.shortest_run:
        return f"a run needs at least {rules.shortest_run} cards"
    meanings = [_meaning(each, rules) for each in written]
    # Without a plain card or a pin, any card of the wild rank can give the suit: take the first.
    leads = [card for card in meanings if card is not None] or [
        each.card for each in written if each.card != JOKER
    ]
    if not leads:
        return "it needs a natural card"
    return grow_run(Meld("run", (), 0, leads[0] // 13), written, rules)


def grow_run(meld: Meld, written: Sequence[Written], rules: MeldRules) -> Meld | str:
    """Add cards to a run, or to an empty one to lay it, by the first reading that works."""
    if len(meld.cards) + len(written) > LONGEST_RUN:
        return f"a run holds at most {LONGEST_RUN} cards"
    faults = []
    for meanings in _meanings(written, meld.suit, rules):
        for ace in (HIGH_ACE, 0) if rules.ace_high else (0,):
            run = _place(meld, written, meanings, ace, rules)
            if isinstance(run, Meld):
                return run
            faults.append(run)
    # The last readings leave the wilds most freedom, and the shorter fault is the nearer miss.
    return min(faults[-2:] if rules.ace_high else faults[-1:], key=len)


def _meaning(written: Written, rules: MeldRules) -> Card | None:
    return written.pin if rules.is_wild(written.card) else written.card


def _meanings(
    written: Sequence[Written], suit: int, rules: MeldRules
) -> Iterator[list[Card | None]]:
    """Yield what each card must stand for, first with a wild standing for itself if one can."""
    meanings = [_meaning(each, rules) for each in written]
    if rules.wild_rank is not None and rules.wild_rank_natural:
        own = Written(card_at(suit, rules.wild_rank))
        if own in written:
            index = written.index(own)
            yield [*meanings[:index], own.card, *meanings[index + 1 :]]
    yield meanings


def _place(
    meld: Meld,
    written: Sequence[Written],
    meanings: Sequence[Card | None],
    ace: int,
    rules: MeldRules,
) -> Meld | str:
    places = dict(enumerate(meld.cards, meld.rank))
    loose = []
    for each, meant in zip(written, meanings, strict=True):
        if meant is None:
            loose.append(each.card)
        elif meant // 13 != meld.suit:
            return f"{each} is not a {_SUIT_NAMES[meld.suit]}"
        elif (place := meant % 13 or ace) in places:
            return f"the place of {NAMES[meant]} is already filled"
        else:
            places[place] = each.card
    leading = 0 if meld.cards else _wilds_before_naturals(written, meanings, rules)
    if leading is None:
        return "it needs a natural card"
    low, high = min(places), max(places)
    gaps = [place for place in range(low, high) if place not in places]
    spare = len(loose) - len(gaps)
    if spare < 0:
        return _gap_fault(meld.suit, places, gaps, len(loose), rules)
    size = len(places) + len(loose)
    low = max(0, min(low - min(leading, spare), rules.top_place + 1 - size))
    wilds = iter(loose)
    cards = [places[p] if p in places else next(wilds) for p in range(low, low + size)]
    return Meld("run", tuple(cards), low, meld.suit)


def _wilds_before_naturals(
    written: Sequence[Written], meanings: Sequence[Card | None], rules: MeldRules
) -> int | None:
    """Count the unpinned wilds before the first natural card; None if no card is natural."""
    for index, each in enumerate(written):
        if meanings[index] == each.card and (
            rules.wild_rank_natural or not rules.is_wild(each.card)
        ):
            return meanings[:index].count(None)
    return None


def _gap_fault(
    suit: int, places: dict[int, Card], gaps: Sequence[int], wilds: int, rules: MeldRules
) -> str:
    if 0 in places and HIGH_ACE - 1 in places and not rules.ace_high and len(gaps) > 2:
        return "the ace is low, so it cannot follow the king"
    if {0, 1, HIGH_ACE - 1} <= {place % 13 for place in places} and len(gaps) > 2:
        return "a run cannot turn the corner from king to two"
    names = [NAMES[card_at(suit, place)] for place in gaps]
    if len(names) == 1:
        return f"{names[0]} is missing"
    missing = f"{', '.join(names[:-1])} and {names[-1]} are missing"
    return f"{missing}, and wilds fill only {wilds}" if wilds else missing
