"""Gin Rummy: keep your melds hidden, and knock with little deadwood."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from msgspec.structs import replace

from engine.actions import (
    DISCARDS,
    DRAW,
    KNOCKS,
    PASS,
    TAKE,
    Action,
    Discard,
    Draw,
    Knock,
    Pass,
    Take,
)
from engine.cards import SUITS, rank_of, suit_of
from engine.events import Event
from engine.melding import cards_of
from engine.melds import Meld, read_meld
from engine.options import Deals, Option, Target
from engine.refusal import Refusal
from engine.scoring import Score, ScoreItem
from engine.solver import (
    PIPS,
    Layout,
    best_answer,
    discards_within,
    knock_layout,
    least_deadwood,
    mask_of,
)
from engine.table import DRAW_PHASE, OFFER, PLAY_PHASE, STALEMATE, Cards, Ending, Table, without
from engine.variant import PLAIN_MELDS, Events, Phases, Variant, shown_hand
from engine.wording import counted

HAND_SIZE = 10
WALL = 2  # a discard with no more cards than this in the stock ends the deal
MAX_BONUS = 1000
BIG_GIN = Knock()


class Gin(Variant, frozen=True, kw_only=True):
    key = "gin"
    name = "Gin Rummy"
    summary = (
        "Draw or take a card and discard one, keeping your sets and runs in hand. Knock when the "
        "cards outside them count ten or less, and score the difference from your opponent, who "
        "may lay off on your melds and undercut you. No deadwood at all is gin."
    )
    seat_counts = (2,)
    typical_turns = 14
    typical_deals = 8
    first_phase = OFFER
    phases: ClassVar[Phases] = {
        OFFER: (Take, Pass),
        DRAW_PHASE: (Draw, Take),
        PLAY_PHASE: (Discard, Knock),
    }

    target: Target = 100
    deals: Deals = None
    knock_limit: Annotated[int, Option("The most deadwood that a knocker may keep.", 0, 10)] = 10
    gin_bonus: Annotated[int, Option("Added for a knock with no deadwood.", 0, MAX_BONUS)] = 25
    undercut_bonus: Annotated[
        int, Option("Added for a defender with no more deadwood than the knocker.", 0, MAX_BONUS)
    ] = 25
    big_gin_bonus: Annotated[int, Option("Added for melding all eleven cards.", 0, MAX_BONUS)] = 31
    oklahoma: Annotated[
        bool, Option("The first upcard sets the knock limit, and a spade doubles the deal.")
    ] = False
    game_bonus: Annotated[
        int, Option("Added at the end for a sole winner, and doubled for a shutout.", 0, MAX_BONUS)
    ] = 0
    box_bonus: Annotated[int, Option("Added at the end for each deal won.", 0, MAX_BONUS)] = 0

    def limit_to_knock(self, table: Table) -> int:
        if not self.oklahoma or table.upcard is None:
            return self.knock_limit
        return PIPS[table.upcard] if rank_of(table.upcard) else 0

    def on_pass(self, table: Table, action: Pass, events: Events) -> Table:
        events.append(Event("passed", table.deal, table.turn))
        both_passed = table.turn != table.first
        if both_passed and not table.stock:
            return replace(table, ending=STALEMATE)
        phase = DRAW_PHASE if both_passed else OFFER
        return replace(table, turn=1 - table.turn, phase=phase, turn_number=table.turn_number + 1)

    def take_fault(self, table: Table) -> str | None:
        if table.phase == DRAW_PHASE and not table.have_played:
            return "You both passed this upcard, so you must draw from the stock."
        return super().take_fault(table)

    def spent_stock(self, table: Table, events: Events) -> Table:
        return table  # only a stacked deal starts so, and its upcard is still on offer

    def on_discard(self, table: Table, action: Discard, events: Events) -> Table:
        table = self.put_down(table, action.card, "discarded", events)
        if len(table.stock) <= WALL:
            return replace(table, ending=STALEMATE)
        return self.end_turn(table, events)

    def on_knock(self, table: Table, action: Knock, events: Events) -> Table:
        if action.card is None:
            events.append(Event("knocked", table.deal, table.turn))
        else:
            table = self.put_down(table, action.card, "knocked", events)
        kept = table.hands[table.turn]
        loose = without(kept, cards_of(action.melds))
        melds = tuple([read_meld(group, PLAIN_MELDS) for group in action.melds])
        deadwood = sum([PIPS[card] for card in loose]) if melds else least_deadwood(mask_of(kept))
        if action.card is None and deadwood:
            message = f"A knock with no card needs all eleven melded, and {deadwood} is left over."
            raise Refusal("too_much_deadwood", message)
        if deadwood > (limit := self.limit_to_knock(table)):
            message = f"That leaves {deadwood} deadwood, and a knock allows at most {limit}."
            raise Refusal("too_much_deadwood", message)
        return replace(table, ending=Ending(table.turn, melds))

    def legal(self, table: Table) -> tuple[Action, ...]:
        if table.phase != PLAY_PHASE:
            other = PASS if table.phase == OFFER else DRAW
            return (other,) if self.take_fault(table) else (other, TAKE)
        hand, stays = table.hands[table.turn], table.just_taken
        actions: list[Action] = [DISCARDS[card] for card in hand if card != stays]
        mask = mask_of(hand)
        # Eleven melded cards hold a meld of four, so a big gin could always knock with a card too.
        if cards := discards_within(mask, self.limit_to_knock(table)):
            actions[:0] = [KNOCKS[card] for card in cards if card != stays]
            if not least_deadwood(mask):
                actions.insert(0, BIG_GIN)
        return tuple(actions)

    def next_first(self, table: Table, score: Score) -> int:
        return table.first if score.winner is None else 1 - table.first

    def score(self, table: Table) -> Score:
        if table.ending is None or (knocker := table.ending.seat) is None:
            return Score("stalemate", None)
        kept, other = table.hands[knocker], table.hands[1 - knocker]
        own = _named(kept, table.ending.melds) if table.ending.melds else knock_layout(kept, other)
        answer = best_answer(other, own.melds if own.points else ())
        outcome, items = self._items(knocker, own.points, answer.layout.points, len(kept))
        winner = items[0].seat
        if self.oklahoma and table.upcard is not None and suit_of(table.upcard) == SUITS.index("s"):
            total = sum(item.points for item in items)
            items.append(ScoreItem(winner, "spade", "Doubled for a spade upcard", total))
        laid_off = [card for _, cards in answer.lay_offs for card in cards]
        layouts = [shown_hand(knocker, own), shown_hand(1 - knocker, answer.layout, laid_off)]
        return Score(outcome, winner, tuple(items), tuple(sorted(layouts, key=lambda h: h.seat)))

    def _items(self, knocker: int, own: int, other: int, kept: int) -> tuple[str, list[ScoreItem]]:
        if own == 0:
            big = kept > HAND_SIZE
            outcome, bonus = ("big_gin", self.big_gin_bonus) if big else ("gin", self.gin_bonus)
            return outcome, [
                ScoreItem(knocker, "deadwood", "The defender's deadwood", other),
                ScoreItem(knocker, f"{outcome}_bonus", "Big gin" if big else "Gin", bonus),
            ]
        if own < other:
            text = f"Deadwood of {own} against {other}"
            return "knock", [ScoreItem(knocker, "difference", text, other - own)]
        return "undercut", [
            ScoreItem(1 - knocker, "difference", f"Deadwood of {other} against {own}", own - other),
            ScoreItem(1 - knocker, "undercut_bonus", "Undercut", self.undercut_bonus),
        ]

    def final_bonus(
        self, totals: Sequence[int], winners: Sequence[int], deals_won: Sequence[int]
    ) -> Score | None:
        if not self.game_bonus and not self.box_bonus:
            return None
        winner = winners[0] if len(winners) == 1 else None
        items = []
        if winner is not None and self.game_bonus:
            items.append(ScoreItem(winner, "game_bonus", "Game", self.game_bonus))
            if totals[1 - winner] == 0:
                items.append(ScoreItem(winner, "shutout", "Doubled for a shutout", self.game_bonus))
        items += [
            ScoreItem(seat, "box_bonus", f"Won {counted(won, 'deal')}", won * self.box_bonus)
            for seat, won in enumerate(deals_won)
            if won and self.box_bonus
        ]
        return Score("bonus", winner, tuple(items))


def _named(kept: Cards, melds: tuple[Meld, ...]) -> Layout:
    deadwood = without(kept, [card for meld in melds for card in meld.cards])
    return Layout(melds, deadwood, sum([PIPS[card] for card in deadwood]), True)


VARIANT = Gin()
