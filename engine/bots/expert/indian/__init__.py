"""Indian Rummy: a network foretells what each move's hand will pay or win, priced by the score."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine import Action
from engine.actions import DISCARDS, DRAW, DROP, TAKE, Declare, Take
from engine.bots.choices import Candidate, Cause
from engine.bots.expert import Expert, causes
from engine.bots.expert.card_masks import ACES, count_in, pack_from, run_thirds
from engine.bots.expert.indian.features import CAUGHT, Outlook, declared_row, outlook, row_of
from engine.bots.expert.indian.plans import NO_CARD, hand_of, plans_of
from engine.bots.expert.indian.reading import Seen, clues_to, reading_of
from engine.bots.expert.indian.worth import (
    ShortStakes,
    errors_at,
    lead_prices,
    prices_at,
    seats_dealt,
    stakes_at,
)
from engine.bots.expert.network import model
from engine.bots.hard.memory import Memory
from engine.bots.position import Move, Position
from engine.cards import JOKER, NAMES, Card
from engine.solver import declare_cards, mask_of
from engine.solver.layout import without
from engine.variants.indian import LEAST_POINTS, MOST_POINTS
from engine.words import Phrase, phrase

# Rough points, by which the coach picks the cause to name.
_MISSING, _OUT, _COUNTED, _FED, _PURE_RUN = 5.0, 0.2, 0.25, 6.0, 12.0


class _Kept(NamedTuple):
    """The hand that a discard leaves, as the network sees it."""

    card: Card
    after: Outlook
    points: float
    lead: float  # at a level score
    taken: float  # the chance that the next player takes the card


def weigh(position: Position, played: Move) -> list[Candidate]:
    weigher = _Weigher(position)
    candidates = weigher.starts() if position.starting else weigher.endings(played)
    if played and all(each.move != played for each in candidates):
        # It is a listed move in other words, such as a take of one card.
        same = TAKE if isinstance(played[0], Take) else played[0]
        candidates += [each._replace(move=played) for each in candidates if each.move == (same,)]
    return candidates


class _Weigher:
    def __init__(self, position: Position) -> None:
        self.position, self.seen = position, _seen(position)
        self.stakes, seats = stakes_at(position), seats_dealt(position)
        self.prices, self.constant = prices_at(self.stakes, seats)
        self.errors, self.level_prices = errors_at(self.stakes, seats), lead_prices(seats)
        clues = [clues_to(card, self.seen, position.values) for card in range(JOKER + 1)]
        odds = model("indian_reader")(np.array(clues, np.float32))
        self.reading = reading_of(self.seen, odds.tolist())

    def starts(self) -> list[Candidate]:
        position = self.position
        (held,) = self._kept(position.hand, [Card(NO_CARD)])
        score = causes.score(held.points - held.lead)
        draw = Candidate((DRAW,), held.points, phrase("coach.stock_promises_more"), None, (score,))
        playing = [draw, self._take(held)] if position.may("take") else [draw]
        return [*playing, self._drop(max(each.points for each in playing), held.lead)]

    def endings(self, played: Move) -> list[Candidate]:
        position = self.position
        allowed = position.cards_for("discard")
        cards = [card for card in allowed if not position.rules.is_wild(card)]
        kept = self._kept(position.hand, cards)
        for card in allowed:
            if card not in cards and (not cards or played == (DISCARDS[card],)):
                kept.append(self._without_wild(position.hand, card))
        candidates = [self._discard(each) for each in kept]
        declares: list[Action] = position.legal("declare")
        if declares:
            points = self._declared([each.points for each in kept if each.card in cards])
            candidates += [Candidate((it,), points, phrase("coach.declares")) for it in declares]
        if played and isinstance(played[0], Declare) and played[0] not in declares:
            candidates.append(Candidate(played, self._paying(MOST_POINTS), _wrong(), _wrong()))
        return candidates

    def _take(self, held: _Kept) -> Candidate:
        position, top = self.position, self.position.pile[-1]
        hand = [*position.hand, top]
        allowed = list(dict.fromkeys(position.hand))
        cards = [card for card in allowed if not position.rules.is_wild(card)]
        kept = self._kept(hand, cards) or [self._without_wild(hand, allowed[0])]
        best = max(kept, key=lambda each: each.points)
        # The plans leave out runs with two gaps, so the engine has the last word on declaring.
        if held.after.missing <= 2 and set(declare_cards(hand, position.rules)) & set(allowed):
            points = self._declared([held.points, best.points])
            return Candidate(
                (TAKE,), points, phrase("expert_indian.take_declares", card=NAMES[top])
            )
        reason = phrase("coach.take_nearer_declaring", card=NAMES[top])
        score = causes.score(best.points - best.lead)
        return Candidate((TAKE,), best.points, reason, causes=(score,))

    def _drop(self, playing: float, lead: float) -> Candidate:
        cost = self.position.you.drop_cost or 0
        points, chance = self._paying(cost), float(self.stakes.chance(cost, 0))
        pool = self.position.view.options.pool
        if pool is not None and self.position.me.total + cost >= pool:
            reason = phrase("coach.drop_eliminates")
        elif isinstance(self.stakes, ShortStakes) and chance == 1:
            reason = phrase("coach.drop_wins_game")
        elif isinstance(self.stakes, ShortStakes) and chance == 0 == self.stakes.deals_after:
            reason = phrase("coach.drop_loses_game")
        elif (points > playing) != (-cost > lead):
            reason = causes.score(0).fact
        else:
            key = "coach.drop_costs_less" if points > playing else "coach.drop_costs_more"
            reason = phrase(key, cost=cost)
        return Candidate((DROP,), points, reason, reason, (causes.score(points + cost),))

    def _discard(self, kept: _Kept) -> Candidate:
        card, after, name = kept.card, kept.after, NAMES[kept.card]
        outs = count_in(self.seen.unseen, after.outs)
        distance = phrase("expert_indian.missing", card=name, count=max(after.missing, 1))
        # The plans only estimate these two, so they are read from the cards.
        left = without(self.position.hand, [card])
        counts = self.position.variant.arrange(left, self.position.wild_rank).points
        pure = _has_pure_run(left)
        run = phrase("expert_indian.pure_run" if pure else "expert_indian.no_pure_run", card=name)
        found = [
            Cause("distance", -_MISSING * after.missing, distance),
            Cause("pure_run", 0.0 if pure else -_PURE_RUN, run),
            causes.outs(card, outs, _OUT * outs),
            causes.deadwood(card, counts, -_COUNTED * counts),
            causes.danger(card, kept.taken, -_FED * kept.taken),
            causes.score(kept.points - kept.lead),
        ]
        reason = phrase("coach.discard_to_declare", card=name)
        wasted = phrase("expert_indian.wild", card=name)
        against = wasted if self.position.rules.is_wild(card) else None
        return Candidate((DISCARDS[card],), kept.points, reason, against, tuple(found))

    def _paying(self, points: int) -> float:
        return float(self.stakes.worth(points, 0))

    def _declared(self, others: Sequence[float]) -> float:
        """Value a declaration. It wins for sure, so it is worth more than waiting."""
        row = declared_row(self.seen, self.reading)
        outputs = model("indian")(np.array([row], np.float32))[0]
        least = max(others, default=0) + LEAST_POINTS / 2
        return max(float(outputs @ self.prices) + self.constant, least)

    def _kept(self, cards: Sequence[Card], discards: Sequence[Card], told: int = 0) -> list[_Kept]:
        """Weigh a hand without each of some plain cards. The network may be `told` of another."""
        if not discards:
            return []
        seen, values = self.seen, self.position.values
        copies = [cards.count(Card(card)) for card in range(JOKER + 1)]
        hand = hand_of(copies, self.position.wild_rank or 0, values)
        plans = plans_of(hand, seen.unseen, values)
        afters = [outlook(hand, plans, card, seen, values) for card in discards]
        # A finished hand that is not declared is like one that lacks a card.
        short = [after._replace(missing=after.missing or 1) for after in afters]
        rows = [
            row_of(hand, after, told or card, seen, self.reading, values)
            for card, after in zip(discards, short, strict=True)
        ]
        outputs = model("indian")(np.array(rows, np.float32))
        points, leads = outputs @ self.prices + self.constant, outputs @ self.level_prices
        points += outputs[:, CAUGHT] * self.errors[[after.counts for after in afters]]
        taken = [self.reading.takes[min(card, JOKER)] / 100 for card in discards]
        figures = points.tolist(), leads.tolist(), taken
        return [_Kept(*each) for each in zip(discards, afters, *figures, strict=True)]

    def _without_wild(self, cards: Sequence[Card], wild: Card) -> _Kept:
        (kept,) = self._kept(without(cards, [wild]), [Card(NO_CARD)], told=JOKER)
        return kept._replace(card=wild)


def _has_pure_run(cards: Sequence[Card]) -> bool:
    held = mask_of([card for card in cards if card != JOKER])
    return bool(run_thirds(held) & held)


def _wrong() -> Phrase:
    return phrase("expert_indian.wrong_declaration", points=MOST_POINTS)


def _seen(position: Position) -> Seen:
    memory, rival = Memory(position), position.rivals[0].seat
    is_wild, thrown = position.rules.is_wild, memory.thrown[rival]
    starts = [e.type for e in position.events if e.seat == rival and e.type in ("drew", "took")]
    return Seen(
        unseen=pack_from(memory.unseen),
        wild=ACES << (position.wild_rank or 0),
        wild_outs=sum([n for card, n in enumerate(memory.unseen) if is_wild(Card(card))]),
        turns=memory.turns(position.seat),
        rivals=len(position.rivals),
        rival_turns=memory.turns(rival),
        rival_draws=starts.count("drew"),
        just_took=starts[-1:] == ["took"],
        known=mask_of(memory.known[rival]),
        thrown=mask_of(thrown),
        passed_over=mask_of(memory.passed_over[rival]),
        last=mask_of(thrown[-1:]),
        last_points=position.worth(thrown[-1:]),
        earlier_points=position.worth(thrown[-2:-1]),
        most_known=max(len(memory.known[each.seat]) for each in position.rivals),
        both_runs_needed=bool(position.view.options.both_runs_needed),
    )


EXPERT = Expert(weigh)
