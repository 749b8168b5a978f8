"""What a gin player has seen of a deal, and what it suggests about the opponent's hand."""

from math import exp

from engine import Event, EventView
from engine.bots.hard.gin.network import Rater, Row
from engine.bots.position import CARD_NAMED
from engine.cards import DECK, Card
from engine.solver import PIPS, mask_of
from engine.solver.one_deck import cards_of

PACK = mask_of(DECK)
_HAND = 10
_FULL_STOCK = 31


def _beside(card: int, *steps: int) -> int:
    return sum(1 << card + step for step in steps if 0 <= card % 13 + step < 13)


SAME_RANK = [mask_of(DECK[card % 13 :: 13]) ^ 1 << card for card in DECK]
_NEXT = [_beside(card, -1, 1) for card in DECK]
_NEXT_BUT_ONE = [_beside(card, -2, 2) for card in DECK]
RUN_PAIRS = [
    [p for s in ((-2, -1), (-1, 1), (1, 2)) if (p := _beside(card, *s)).bit_count() == 2]
    for card in DECK
]


class Notes:
    """The public history of one deal, from one seat. Sets of cards are masks."""

    def __init__(self, seat: int, limit: int) -> None:
        self.seat, self.limit = seat, limit
        self.stock = _FULL_STOCK
        self.pile: list[Card] = []
        self.taken = 0  # by the opponent, and still held
        self.refused = 0  # thrown or passed over by the opponent
        self.thrown: list[Card] = []  # by the opponent
        self.just_took = False  # the opponent, in its last turn
        self.shown = 0  # cards of ours that the opponent saw us take

    def note(self, event: Event | EventView) -> None:
        theirs = event.seat != self.seat
        if event.type in ("drew", "passed"):
            self.stock -= event.type == "drew"
            if theirs:
                self.refused |= mask_of(self.pile[-1:])
                self.just_took = False
        elif event.type == "turned":
            self.pile = [CARD_NAMED[name] for name in event.cards]
        elif event.type == "took":
            bit = 1 << self.pile.pop()
            if theirs:
                self.taken |= bit
                self.just_took = True
            else:
                self.shown |= bit
        elif event.type == "discarded":
            card = CARD_NAMED[event.cards[0]]
            self.pile.append(card)
            if theirs:
                self.thrown.append(card)
                self.refused |= 1 << card
                self.taken &= ~(1 << card)

    def progress(self) -> Row:
        """Describe how far the deal, and the opponent, have come."""
        pips = [PIPS[card] for card in self.thrown] or [10]
        recent = pips[-3:]
        return [
            self.stock / 30,
            min(len(self.thrown), 6) / 6,
            self.taken.bit_count() / 3,
            pips[-1] / 10,
            min(recent) / 10,
            sum(recent) / len(recent) / 10,
            min(pips) / 10,
        ]


class Reading:
    """The chances that the notes give for each card, when we hold `hand`."""

    def __init__(self, notes: Notes, hand: int, rate_cards: Rater) -> None:
        self.notes, self.hand = notes, hand
        live = PACK & ~(hand | mask_of(notes.pile))
        self.unseen = cards_of(live & ~notes.taken)
        self.cards = self.unseen + cards_of(hand)
        self.progress = notes.progress()
        self.clues = self._clues(live)
        chances = [1 / (1 + exp(-max(odds, -20))) for odds in rate_cards(self.clues)]
        hidden = len(self.unseen)
        scale = max(_HAND - notes.taken.bit_count(), 0) / (sum(chances[:hidden]) or 1.0)
        self.held = [0.0] * len(DECK)  # by the opponent, of the unseen cards
        self.in_stock = [0.0] * len(DECK)
        for card, chance in zip(self.unseen, chances, strict=False):
            self.held[card] = min(chance * scale, 0.98)
            self.in_stock[card] = 1 - self.held[card]
        self.wanted = dict(zip(self.cards[hidden:], chances[hidden:], strict=True))

    def _clues(self, live: int) -> list[Row]:
        notes, hand = self.notes, self.hand
        taken, refused = notes.taken, notes.refused
        stock, _, _, last, recent, _, least = self.progress
        sets, runs = _explanations(taken, live)
        rows = []
        for card in self.cards:
            pips, rank = PIPS[card] / 10, SAME_RANK[card]
            open_runs = [pair for pair in RUN_PAIRS[card] if pair & live == pair]
            rows.append(
                [
                    hand >> card & 1,
                    pips,
                    stock,
                    pips > last,
                    pips > recent,
                    pips > least,
                    max((rank & live).bit_count() - 1, 0) / 2,
                    len(open_runs) / 2,
                    sets[card],
                    runs[card],
                    rank & taken > 0,
                    (_NEXT[card] & taken).bit_count(),
                    _NEXT_BUT_ONE[card] & taken > 0,
                    rank & refused > 0,
                    (_NEXT[card] & refused).bit_count(),
                    (_NEXT_BUT_ONE[card] & refused).bit_count(),
                ]
            )
        return rows


def _explanations(taken: int, live: int) -> tuple[Row, Row]:
    """Share each taken card among the sets and runs that it could be in, by their other cards."""
    sets, runs = [0.0] * len(DECK), [0.0] * len(DECK)
    for card in cards_of(taken):
        mates = SAME_RANK[card] & live
        pairs = [(runs, pair) for pair in RUN_PAIRS[card] if pair & live == pair]
        if mates.bit_count() == 2:
            pairs.append((sets, mates))
        elif mates.bit_count() == 3:
            pairs += [(sets, mates ^ 1 << other) for other in cards_of(mates)]
        weights = [5 ** (pair & taken).bit_count() for _, pair in pairs]
        for (shares, pair), weight in zip(pairs, weights, strict=True):
            for other in cards_of(pair):
                shares[other] += weight / sum(weights)
            if shares is runs:
                # A card that would lengthen the run is wanted too, though it need not be held.
                trio = cards_of(pair | 1 << card)
                for end in cards_of(_beside(trio[0], -1) | _beside(trio[-1], 1)):
                    runs[end] += (not live >> end & 1) * weight / sum(weights)
    return sets, runs
