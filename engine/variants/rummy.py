"""Basic Rummy: be the first to put every card on the table."""

from collections.abc import Sequence
from typing import Annotated

from engine.actions import Group
from engine.cards import Card
from engine.melding import MeldingVariant
from engine.melds import Meld, MeldRules
from engine.options import Deals, Decks, Jokers, Option, Reshuffles, Target
from engine.refusal import Refusal
from engine.scoring import Score, ScoreItem
from engine.shuffle import pack_of
from engine.solver import PIPS
from engine.table import Cards, Table, TableMeld
from engine.variant import ACE_HIGH_MELDS, HIGH_ACE_PIPS, PLAIN_MELDS


class Rummy(MeldingVariant, frozen=True, kw_only=True):
    key = "rummy"
    name = "Basic Rummy"
    summary = (
        "Draw or take a card, lay sets and runs on the table or add to anyone's, and discard. "
        "The first to get rid of every card scores what the others still hold, doubled if the "
        "whole hand went down in one turn."
    )
    seat_counts = (2, 3, 4, 5, 6)
    typical_turns = 20
    typical_deals = 8

    target: Target = 100
    deals: Deals = None
    reshuffles: Reshuffles = 2
    scoring: Annotated[
        str,
        Option(
            "winner: who goes out scores the other hands. "
            "penalty: each adds their own hand, and the lowest total wins.",
            choices=("winner", "penalty"),
        ),
    ] = "winner"
    one_meld_per_turn: Annotated[bool, Option("A player lays at most one meld in a turn.")] = False
    lay_off_needs_meld: Annotated[
        bool, Option("A player lays off only after a meld of their own.")
    ] = False
    ace_high: Annotated[
        bool, Option("An ace may also follow the king, and counts 15 in the hand.")
    ] = False
    decks: Decks = 1
    jokers: Jokers = 0

    @property
    def lowest_wins(self) -> bool:
        return self.scoring == "penalty"

    def pack(self) -> Cards:
        return pack_of(self.decks, self.jokers)

    def meld_rules(self, wild_rank: int | None) -> MeldRules:
        return ACE_HIGH_MELDS if self.ace_high else PLAIN_MELDS

    def card_values(self, wild_rank: int | None) -> tuple[int, ...]:
        return HIGH_ACE_PIPS if self.ace_high else PIPS

    def read_melds(self, table: Table, groups: Sequence[Group]) -> Sequence[Meld]:
        if self._has_had_its_meld(table) or (self.one_meld_per_turn and len(groups) > 1):
            raise Refusal("meld_limit", "This table allows one meld in a turn.")
        return super().read_melds(table, groups)

    def meld_choices(
        self, table: Table, cards: Cards, using: Card | None = None
    ) -> list[tuple[Group, ...]]:
        return [] if self._has_had_its_meld(table) else super().meld_choices(table, cards, using)

    def _has_had_its_meld(self, table: Table) -> bool:
        latest = table.melds[-1].turn_number if table.melds else None
        return self.one_meld_per_turn and latest == table.turn_number

    def lay_off_refusal(self, table: Table, target: TableMeld) -> Refusal | None:
        if self.lay_off_needs_meld and not self.has_opened(table, table.turn):
            return Refusal("not_opened", "At this table you lay off only after a meld of your own.")
        return None

    def score(self, table: Table) -> Score:
        winner = table.ender
        at_once = winner is not None and table.first_laid[winner] == table.turn_number
        held = {seat: self.hand_value(table, seat) for seat in range(self.seats) if seat != winner}
        if self.lowest_wins:
            items = [ScoreItem(seat, "hand", "Cards in hand", held[seat]) for seat in held]
        elif winner is None:
            items = []
        else:
            items = [ScoreItem(winner, "hands", "Cards in the other hands", sum(held.values()))]
        if at_once:
            items += [ScoreItem(i.seat, "rummy", "Doubled for rummy", i.points) for i in items]
        outcome = "stalemate" if winner is None else "rummy" if at_once else "out"
        return Score(outcome, winner, tuple(items))


VARIANT = Rummy()
