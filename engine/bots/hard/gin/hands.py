"""A ten-card hand, described by what a player looks at: deadwood, outs and safety."""

from functools import lru_cache
from typing import NamedTuple

from engine.bots.hard.gin.network import Row
from engine.bots.hard.gin.notes import RUN_PAIRS, SAME_RANK, Reading
from engine.cards import DECK, Card
from engine.solver import PIPS, least_after_discard, least_deadwood, mask_of
from engine.solver.one_deck import best_layouts, cards_of

_ACES = mask_of(DECK[::13])
_KINGS = _ACES << 12
_SAFE = 4  # points of deadwood that undercut most knocks


class Shape(NamedTuple):
    """What is true of a hand whatever else has been seen."""

    deadwood: int
    loose: tuple[Card, ...]  # dearest first
    after: list[int]  # by card drawn, the deadwood after the best discard
    lengthening: tuple[Card, ...]  # the outs that only lengthen a meld
    melding: tuple[Card, ...]  # the outs that bring loose cards into one
    waits: tuple[tuple[Card, ...], ...]  # for each loose card, the outs that would meld it


def outs_of(hand: int) -> int:
    """Return the cards that make three of a rank, or three in a row, with two of the hand."""
    above, below = (hand & ~_KINGS) << 1, (hand & ~_ACES) >> 1
    runs = above & below | above & (above & ~_KINGS) << 1 | below & (below & ~_ACES) >> 1
    a, b, c, d = hand & 8191, hand >> 13 & 8191, hand >> 26 & 8191, hand >> 39
    return (runs | (a & b | c & d | (a | b) & (c | d)) * _ACES) & ~hand


@lru_cache(maxsize=256)
def shape_of(hand: int) -> Shape:
    layout = next(best_layouts(hand))
    deadwood, loose = layout.points, sorted(layout.deadwood, key=PIPS.__getitem__, reverse=True)
    dearest = PIPS[loose[0]] if loose else 0
    after = [deadwood - max(dearest - pips, 0) for pips in PIPS[:13]] * 4
    lengthening, melding = [], []
    for card in cards_of(outs_of(hand)):
        kept = least_deadwood(hand | 1 << card)
        after[card] = least_after_discard(hand | 1 << card)
        if kept < deadwood:
            melding.append(card)
        elif kept == deadwood:
            lengthening.append(card)
    useful, spare = mask_of(melding), mask_of(loose)
    spare |= mask_of([c for meld in layout.melds if len(meld.cards) > 3 for c in meld.cards])
    waits = tuple([cards_of(useful & _thirds(card, spare)) for card in loose])
    return Shape(deadwood, tuple(loose), after, tuple(lengthening), tuple(melding), waits)


def _thirds(card: Card, others: int) -> int:
    thirds = SAME_RANK[card] if SAME_RANK[card] & others else 0
    for pair in RUN_PAIRS[card]:
        if pair & others:
            thirds |= pair
    return thirds


class Describer:
    """Turns each hand that a decision could leave into the networks' inputs."""

    def __init__(self, reading: Reading) -> None:
        self.reading, notes = reading, reading.notes
        total = sum(reading.in_stock) or 1.0
        self._draws = [(card, reading.in_stock[card] / total) for card in reading.unseen]
        self._live = mask_of(reading.unseen)
        self._prospects: dict[Card, float] = {}
        self._deal = [
            *reading.progress,
            notes.just_took,
            notes.taken > 0,
            sum([PIPS[card] for card in cards_of(notes.taken)]) / 20,
            sum([PIPS[card] * reading.held[card] for card in reading.unseen]) / 50,
            max(12 - notes.stock, 0) / 10,
            notes.stock <= 2,
            notes.stock <= 3,
            notes.stock <= 4,
            1 - notes.limit / 10,
        ]

    def row(self, hand: int, thrown: Card | None) -> Row:
        """Describe `hand` after throwing a card, or, with None, before drawing from the stock."""
        reading, shape = self.reading, shape_of(hand)
        deadwood, count = shape.deadwood, len(shape.loose)
        danger = 0.0 if thrown is None else reading.wanted[thrown]
        return [
            deadwood / 30,
            thrown is None,
            2 * danger,
            0.0 if thrown is None else danger * PIPS[thrown] / 5,
            min(deadwood, 5) / 5,
            min(deadwood, 10) / 10,
            min(deadwood, 20) / 20,
            deadwood <= reading.notes.limit,
            count / 5,
            count <= 1,
            count <= 2,
            count <= 3,
            count <= 4,
            PIPS[shape.loose[0]] / 10 if count else 0.0,
            (hand & reading.notes.shown).bit_count() / 3,
            *self._next_draw(shape),
            *self._outs(shape),
            *self._loose_cards(shape),
            *self._deal,
        ]

    def _next_draw(self, shape: Shape) -> Row:
        limit, afters = self.reading.notes.limit, shape.after
        mean = low = knocks = safe = gin = 0.0
        for card, chance in self._draws:
            after = afters[card]
            mean += chance * after
            if after < 15:
                low += chance * (15 - after)
                knocks += chance * (after <= limit)
                if after <= _SAFE:
                    safe += chance
                    gin += chance * (after == 0)
        return [(shape.deadwood - mean) / 5, low / 10, knocks, safe, 5 * gin]

    def _outs(self, shape: Shape) -> Row:
        in_stock, held = self.reading.in_stock, self.reading.held
        outs = shape.melding + shape.lengthening
        return [
            sum([in_stock[card] for card in shape.melding]) / 4,
            sum([in_stock[card] for card in shape.lengthening]) / 3,
            sum([in_stock[card] for card in outs if not shape.after[card]]) / 3,
            sum([held[card] for card in shape.melding]) / 2,
            sum([held[card] * PIPS[card] for card in shape.lengthening]) / 10,
            sum([in_stock[card] * PIPS[card] for card in shape.melding]) / 30,
        ]

    def _loose_cards(self, shape: Shape) -> Row:
        in_stock, wanted = self.reading.in_stock, self.reading.wanted
        stuck = stuck_pips = lonely = lonely_pips = hopes = laid_off = 0.0
        for card, waits in zip(shape.loose, shape.waits, strict=True):
            miss, pips = 0.6 ** sum([in_stock[out] for out in waits]), PIPS[card]
            stuck += miss
            stuck_pips += miss * pips
            lonely += miss > 0.9
            lonely_pips += (miss > 0.9) * pips
            hopes += miss * self._prospect(card)
            laid_off += wanted[card] * pips
        return [stuck / 4, stuck_pips / 25, lonely / 3, lonely_pips / 15, hopes / 5, laid_off / 5]

    def _prospect(self, card: Card) -> float:
        """Count the pairs still in the stock with which a card would meld."""
        if card not in self._prospects:
            in_stock = self.reading.in_stock
            a, b, c = [in_stock[other] for other in DECK[card % 13 :: 13] if other != card]
            pairs = a * b + a * c + b * c
            for pair in RUN_PAIRS[card]:
                if pair & self._live == pair:
                    low, high = (pair & -pair).bit_length() - 1, pair.bit_length() - 1
                    pairs += in_stock[low] * in_stock[high]
            self._prospects[card] = pairs
        return self._prospects[card]
