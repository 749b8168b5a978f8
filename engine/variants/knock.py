"""Knock Rummy: knock at any time, and the lowest deadwood wins."""

from typing import ClassVar

from msgspec.structs import replace

from engine.actions import KNOCKS, Action, Discard, Draw, Knock, Take
from engine.options import Deals, Reshuffles, Target
from engine.refusal import Refusal
from engine.scoring import Score, ScoreItem
from engine.table import DRAW_PHASE, PLAY_PHASE, Ending, Table
from engine.variant import Events, Phases, Variant, shown_hand

RUMMY_BONUS = 25  # from each other player
UNDERCUT_BONUS = 10


class KnockRummy(Variant, frozen=True, kw_only=True):
    key = "knock"
    name = "Knock Rummy"
    summary = (
        "Draw or take a card and discard one, keeping your sets and runs in hand. Knock whenever "
        "you believe that your other cards count least. All hands are shown, nothing is laid off, "
        "and the lowest scores the difference from each other player."
    )
    seat_counts = (2, 3, 4, 5, 6)
    typical_turns = 8
    typical_deals = 8
    phases: ClassVar[Phases] = {DRAW_PHASE: (Draw, Take), PLAY_PHASE: (Discard, Knock)}

    target: Target = 100
    deals: Deals = None
    reshuffles: Reshuffles = 2

    def on_knock(self, table: Table, action: Knock, events: Events) -> Table:
        if action.melds:
            raise Refusal("not_allowed_now", "Name no melds: every hand is laid out for you.")
        if action.card is None:
            raise Refusal("not_allowed_now", "Knock with a card, in place of your discard.")
        table = self.put_down(table, action.card, "knocked", events)
        return replace(table, ending=Ending(table.turn))

    def legal(self, table: Table) -> tuple[Action, ...]:
        if table.phase != PLAY_PHASE:
            return super().legal(table)
        return (*super().legal(table), *[KNOCKS[card] for card in self.discardable(table)])

    def score(self, table: Table) -> Score:
        if (knocker := table.ender) is None:
            return Score("stalemate", None)
        layouts = [self.arrange(hand, None) for hand in table.hands]
        deadwood = [layout.points for layout in layouts]
        others = [(knocker + step) % self.seats for step in range(1, self.seats)]
        rival = min(others, key=deadwood.__getitem__)
        own = deadwood[knocker]
        outcome = "rummy" if own == 0 else "knock" if own < deadwood[rival] else "undercut"
        winner = rival if outcome == "undercut" else knocker
        least = deadwood[winner]
        items = [
            ScoreItem(winner, "difference", f"Deadwood of {least} against {held}", held - least)
            for seat, held in enumerate(deadwood)
            if seat != winner
        ]
        if outcome == "rummy":
            items.append(ScoreItem(winner, "rummy_bonus", "Rummy", RUMMY_BONUS * len(others)))
        elif own > least:
            items.append(ScoreItem(winner, "undercut_bonus", "Undercut", UNDERCUT_BONUS))
        hands = tuple([shown_hand(seat, layout) for seat, layout in enumerate(layouts)])
        return Score(outcome, winner, tuple(items), hands)


VARIANT = KnockRummy()
