"""A seat's view and events, read into a sight."""

from engine import EventView
from engine.bots.expert._canasta_family import places as at
from engine.bots.expert._canasta_family.sight import Counts, add_to_meld, look, zeros
from engine.bots.expert._canasta_family.terms import KIND, count_kinds, terms_of
from engine.bots.position import CARD_NAMED, Position

_NAMED = {name: KIND[card] for name, card in CARD_NAMED.items()}


def sight_of(position: Position) -> Counts:
    view, terms = position.view, terms_of(position.variant)
    seats = seats_of(position)
    unseen = count_kinds(position.variant.pack())
    seen = [count_kinds([*position.hand, *position.pile])]
    for seat, record in zip(view.seats, seats, strict=True):
        unseen[at.RED_THREE] -= len(seat.red_threes)
        if seat.seat != position.seat:
            seen.append(record[at.KNOWN : at.KNOWN + at.KINDS])
    seen.append(count_kinds([card for meld in position.melds for card in meld.cards]))
    unseen = [max(copies - sum(found), 0) for copies, *found in zip(unseen, *seen, strict=True)]
    hand, pile = count_kinds(position.hand), [KIND[card] for card in position.pile]
    sides = sides_of(position)
    return look(terms, sides, seats, position.seat, hand, unseen, pile, view.table.stock)


def seats_of(position: Position) -> list[Counts]:
    """Return each seat's record."""
    seats = _Notes(position).seats
    for seat, record in zip(position.view.seats, seats, strict=True):
        record[at.CARDS], record[at.FOOT] = seat.cards, seat.foot or 0
    return seats


def sides_of(position: Position) -> list[Counts]:
    """Return each side's record, by team."""
    view, terms = position.view, terms_of(position.variant)
    sides = [zeros(at.SIDE_LENGTH) for _ in range(terms[at.SIDES])]
    for seat in view.seats:
        sides[seat.team][at.MINIMUM] = seat.opening_minimum or 0
        sides[seat.team][at.THREES] += len(seat.red_threes)
    for shown, meld in zip(view.table.melds, position.melds, strict=True):
        cards, rank = count_kinds(meld.cards), KIND[meld.rank]
        side = sides[view.seats[shown.seat].team]
        add_to_meld(side, terms[at.FEET], rank, cards[rank], cards[at.TWO], cards[at.JOKER])
    return sides


class _Notes:
    """Each seat's record: the cards that it took and still holds, and what it lately shunned."""

    def __init__(self, position: Position) -> None:
        self.seats = [zeros(at.SEAT_LENGTH) for _ in position.view.seats]
        self._teams = [seat.team for seat in position.view.seats]
        self._opened: set[int] = set()
        self._top = at.NO_CARD
        self._beneath: list[int] = []  # cards of a take, that join the hand after its meld
        self._turn: int | None = None
        for event in position.events:
            self._note(event)

    def _note(self, event: EventView) -> None:
        kinds = [_NAMED[name] for name in event.cards]
        if event.seat is None:
            self._top = kinds[-1] if event.type == "turned" else self._top
            return
        record = self.seats[event.seat]
        if event.type in ("drew", "took") and event.seat != self._turn:
            self._start_turn(event.seat, drew=event.type == "drew")
        if event.type == "took":
            record[at.KNOWN + kinds[-1]] += 1
            self._beneath = kinds[:-1]
        elif event.type == "picked_up_foot":  # What the old hand wanted says nothing of the new.
            record[:] = zeros(at.SEAT_LENGTH)
        elif event.type in ("melded", "laid_off", "laid_out", "discarded"):
            self._spend(record, kinds)
        if event.type == "melded":
            self._opened.add(self._teams[event.seat])
        elif event.type == "discarded":
            self._top, record[at.THROWN + kinds[0]] = kinds[0], at.FRESH

    def _start_turn(self, seat: int, *, drew: bool) -> None:
        self._turn, record = seat, self.seats[seat]
        record[at.PASSED : at.CARDS] = [n and n - 1 for n in record[at.PASSED : at.CARDS]]
        if drew and self._top != at.NO_CARD and self._teams[seat] in self._opened:
            record[at.PASSED + self._top] = at.FRESH

    def _spend(self, record: Counts, kinds: list[int]) -> None:
        for kind in kinds:
            record[at.KNOWN + kind] = max(record[at.KNOWN + kind] - 1, 0)
        while self._beneath:
            record[at.KNOWN + self._beneath.pop()] += 1
