"""Weighing a position's moves with the reader and the judge."""

from collections.abc import Callable
from functools import cached_property
from math import inf, tanh
from typing import NamedTuple

import numpy as np

from engine import Action, Discard, Knock, Take
from engine.actions import DISCARDS, DRAW, KNOCKS, PASS, TAKE
from engine.bots.choices import Candidate, Cause
from engine.bots.expert import causes
from engine.bots.expert._gin_duel.clues import Odds, clues, progress, settle
from engine.bots.expert._gin_duel.endings import ENDINGS, WINS, Terms, aims, worths
from engine.bots.expert._gin_duel.hands import describe
from engine.bots.expert._gin_duel.masks import card_of, plausible_discards
from engine.bots.expert._gin_duel.trails import recall
from engine.bots.expert.network import Floats, model
from engine.bots.hard.gin.hands import outs_of
from engine.bots.position import Move, Position, read_cards
from engine.cards import DECK, NAMES, Card
from engine.melding import cards_of as cards_in
from engine.solver import PIPS, least_deadwood, mask_of
from engine.solver.one_deck import cards_of
from engine.words import Phrase, phrase, spelled

_SURE = 3.0  # the evidence after which little doubt of a rival's style is left
_DECISIVE = 0.9  # the chance that a knock wins the game
_SAFE = 0.06  # the chance that the rival can meld a card
# Rough points, for the coach's causes: of an out in the stock, and of giving a meld or the deal.
_OUT, _FEEDING, _LOSING = 1.0, 8.0, 25.0


class Duel(NamedTuple):
    """What sets one variant apart."""

    name: str  # of its models
    wall: int  # A discard that leaves no more cards than this in the stock ends the deal.
    pip: float  # roughly what a point of deadwood costs, for the coach's causes
    clean: Phrase  # the reason for a knock with no deadwood
    # What a rival's deadwood at a showdown, and whether it knocked, say for its being patient.
    evidence: Callable[[int, bool], float]


def patience_of(evidence: float) -> float:
    return tanh(evidence / _SURE)


def rivals_patience(position: Position, duel: Duel) -> float:
    """Judge the rival's style from the showdowns of the game so far."""
    rival, total = position.rivals[0].seat, 0.0
    for row in position.view.scoresheet:
        if row.winner is not None:
            knocked = (row.winner == rival) != (row.outcome == "undercut")
            total += duel.evidence(least_deadwood(mask_of(read_cards(row.hands[rival]))), knocked)
    return patience_of(total)


def chances(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2), np.float32)


def with_played_take(starts: list[Candidate], played: Move) -> list[Candidate]:
    """Add a take that was played in other words, such as `take 1`, at the plain one's points."""
    if not played or played == (TAKE,) or not isinstance(played[0], Take):
        return starts
    return starts + [each._replace(move=played) for each in starts if each.move == (TAKE,)]


class Weighing:
    """One decision. `big_bonus` is for melding all eleven cards, where that may be declared."""

    def __init__(
        self,
        position: Position,
        duel: Duel,
        terms: Terms,
        limit: int,
        patience: float,
        big_bonus: int | None = None,
    ) -> None:
        self.position, self.duel, self.terms, self.big_bonus = position, duel, terms, big_bonus
        self.sight, self.own, rival = recall(position, limit, patience)
        sight, deal = self.sight, progress(self.sight, rival)
        cards = cards_of(sight.hand | sight.unseen | rival.taken)
        rows = np.array([clues(card, sight, self.own, rival) + deal for card in cards], np.float32)
        read = dict(zip(cards, chances(model(f"{duel.name}_reader")(rows)).tolist(), strict=True))
        self.odds = [Odds(*read.get(card, ())) for card in DECK]
        self._table = (*deal, *settle(sight, rival, self.odds), *aims(worths(terms)).tolist())
        self._left = {card: least_deadwood(sight.hand ^ 1 << card) for card in cards_of(sight.hand)}
        self._foretold: dict[Card, Floats] = {}

    def candidates(self, played: Move) -> list[Candidate]:
        """Return the plausible moves, and the one that was `played`."""
        endings = self._endings()
        if self.position.starting:
            return with_played_take(self._starts(max(each.points for each in endings)), played)
        if played and played not in [each.move for each in endings]:
            endings.append(self._played(played[-1])._replace(move=played))
        return endings

    def _endings(self) -> list[Candidate]:
        hand, stays = self.sight.hand, self.sight.stays
        endings = [self._discard(card) for card in cards_of(plausible_discards(hand, stays))]
        if self._left[self._lowest()] <= self.sight.limit:
            endings.insert(0, self._knock(self._lowest()))
        if self.big_bonus is not None and not least_deadwood(hand):
            spare = min(self._left, key=self._left.__getitem__)
            terms = self.terms._replace(clean_bonus=self.big_bonus)
            points = float(self._foretell(spare)[1] @ worths(terms))
            endings.insert(0, Candidate((Knock(),), points, phrase("coach.is_big_gin")))
        return endings

    def _lowest(self) -> Card:
        """Return a card that may be thrown and leaves the least deadwood."""
        return min(cards_of(self.sight.hand & ~self.sight.stays), key=self._left.__getitem__)

    @cached_property
    def _ceiling(self) -> float:
        """The worth of a knock that no other move betters: with no deadwood, or for the game.

        Such hands can be rare enough for the judge to overrate playing on.
        """
        card, stakes = self._lowest(), self.terms.stakes
        if self._left[card] > self.sight.limit:
            return inf
        wins_game = stakes.own + self.terms.points() >= (stakes.target or inf)
        sure = self._foretell(card)[1] @ wins_game >= _DECISIVE
        return self._knock(card).points if sure or not self._left[card] else inf

    def _foretell(self, card: Card) -> Floats:
        """Return the chance of each ending without a card: if play goes on, and after a knock."""
        if card not in self._foretold:
            row = describe(card, self.sight, self.own, self.odds) + self._table
            outputs = model(self.duel.name)(np.array(row, np.float32))
            self._foretold[card] = outputs.reshape(2, ENDINGS)
        return self._foretold[card]

    def _worth(self, endings: Floats) -> tuple[float, Cause]:
        points = float(endings @ worths(self.terms))
        level = self.terms._replace(stakes=self.terms.stakes._replace(own=0, rival=0))
        return points, causes.score(points - float(endings @ worths(level)))

    def _starts(self, taking: float) -> list[Candidate]:
        hand, upcard = self.sight.hand, Card(card_of(self.sight.stays))
        name, saved = NAMES[upcard], self._left[upcard] - self._left[self._lowest()]
        leaving = min(self._worth(self._foretell(upcard)[0])[0], self._ceiling)
        for_taking = phrase("coach.take_helps_more", card=name)
        if least_deadwood(hand) <= self._left[upcard]:
            for_taking = phrase("coach.take_melds", card=name)
        elif saved > 0:
            for_taking = phrase("coach.take_saves", card=name, points=saved)
        leave = PASS if self.sight.offered else DRAW
        return [
            Candidate((TAKE,), taking, for_taking),  # first, so that it wins a tie at the ceiling
            Candidate((leave,), leaving, phrase("coach.take_helps_less", card=name)),
        ]

    def _discard(self, card: Card) -> Candidate:
        sight, odds, left = self.sight, self.odds[card], self._left[card]
        if sight.stock <= self.duel.wall:
            points, score = self._worth(np.zeros(ENDINGS, np.float32))
            return Candidate((DISCARDS[card],), points, phrase("expert_gin.wall"), None, (score,))
        points, score = self._worth(self._foretell(card)[0])
        points = min(points, self._ceiling)
        outs = cards_of(outs_of(sight.hand ^ 1 << card) & sight.unseen)
        count, name = len(outs), NAMES[card]
        key = "coach.discard_safe" if odds.melds < _SAFE else "coach.discard_worth_risk"
        reason = phrase(key, card=name, deadwood=left, count=count, number=spelled(count))
        why = (
            causes.outs(card, count, _OUT * sum([self.odds[out].stock for out in outs])),
            causes.danger(card, odds.melds, -_FEEDING * odds.melds - _LOSING * odds.finishes),
            causes.deadwood(card, left, -self.duel.pip * left),
            score,
        )
        return Candidate((DISCARDS[card],), points, reason, None, why)

    def _knock(self, card: Card) -> Candidate:
        endings, left = self._foretell(card)[1], self._left[card]
        points, score = self._worth(endings)
        percent = round(100 * min(max(float(endings[:WINS].sum()), 0.01), 0.99))
        reason = phrase("coach.knock_odds_good", deadwood=left, percent=percent)
        against = phrase("coach.knock_odds_poor", deadwood=left, percent=percent)
        why = (causes.deadwood(card, left, -self.duel.pip * left), score)
        if not left:
            return Candidate((KNOCKS[card],), points, self.duel.clean, None, why)
        return Candidate((KNOCKS[card],), points, reason, against, why)

    def _played(self, action: Action) -> Candidate:
        """Weigh a discard that breaks a meld, or a knock with another card or with named melds."""
        assert isinstance(action, Discard | Knock)
        if isinstance(action, Discard):
            return self._discard(action.card)
        if action.card is None:
            return self._endings()[0]
        best, card = self._knock(self._lowest()), action.card
        least = self._left[self._lowest()]
        left = self._left[card]
        if action.melds:
            loose = self.sight.hand & ~mask_of([card, *cards_in(action.melds)])
            left = sum([PIPS[each] for each in cards_of(loose)])
        if left == least:
            return best
        # The judge knows only best layouts. A worse one costs its points, and any bonus.
        lost = left - self._left[card] + self.terms.clean_bonus * (not self._left[card])
        knock = self._knock(card)
        return Candidate(
            knock.move,
            min(knock.points - self.terms.times * lost, best.points),
            phrase("coach.gives_up_too_much"),
            against=knock.against if left == self._left[card] else None,
            causes=(causes.deadwood(card, left, -float(left)),),
        )
