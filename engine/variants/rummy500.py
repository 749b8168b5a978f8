"""500 Rummy: score what you lay, and dig into the pile for it."""

from typing import Annotated

from engine.actions import Take
from engine.cards import JOKER
from engine.melding import NoReshuffleVariant
from engine.melds import MeldRules
from engine.options import Deals, Decks, Jokers, Option, OptionValue, Target
from engine.refusal import Refusal
from engine.scoring import Score, ScoreItem
from engine.shuffle import pack_of
from engine.table import Cards, Table
from engine.variant import ACE_HIGH_MELDS, HIGH_ACE_PIPS
from engine.wording import counted


class Rummy500(NoReshuffleVariant, frozen=True, kw_only=True):
    key = "rummy500"
    name = "500 Rummy"
    summary = (
        "Lay sets and runs on the table, or add to anyone's. You may take any number of cards "
        "from the pile if you use the deepest at once. When someone goes out, each player scores "
        "the cards that they laid, minus those still in hand."
    )
    seat_counts = (2, 3, 4, 5)
    typical_turns = 24
    typical_deals = 6

    target: Target = 500
    deals: Deals = None
    free_top_card: Annotated[
        bool, Option("The pile's top card may be taken without using it at once.")
    ] = True
    decks: Decks = 1
    jokers: Jokers = 1

    def settle_options(self, seats: int, given: dict[str, OptionValue]) -> dict[str, OptionValue]:
        return given if seats == 2 else {"decks": 2, "jokers": 2, **given}

    def pack(self) -> Cards:
        return pack_of(self.decks, self.jokers)

    def hand_size(self, deal: int) -> int:
        return 13 if self.seats == 2 else 7

    def meld_rules(self, wild_rank: int | None) -> MeldRules:
        return ACE_HIGH_MELDS

    def card_values(self, wild_rank: int | None) -> tuple[int, ...]:
        return HIGH_ACE_PIPS

    def take_count(self, table: Table, action: Take) -> int:
        count = 1 if action.count is None else action.count
        if not 1 <= count <= len(table.pile):
            raise Refusal("cannot_take", f"The pile holds {counted(len(table.pile), 'card')}.")
        return count

    def must_use(self, table: Table, count: int) -> bool:
        return count > 1 or not self.free_top_card

    def using_takes(self, table: Table) -> list[Take]:
        # Shallow takes come first, as they leave fewer cards to count against the hand.
        counts = range(1, len(table.pile) + 1)
        return [take for count in counts for take in self.takes_of(table, count)]

    def score(self, table: Table) -> Score:
        laid = [0] * self.seats
        for each in table.melds:
            values = [HIGH_ACE_PIPS[card] for card in each.meld.cards]
            if each.meld.kind == "run" and each.meld.rank == 0 and each.meld.cards[0] != JOKER:
                values[0] = 1
            for seat, value in zip(each.laid_by, values, strict=True):
                laid[seat] += value
        items = []
        for seat in range(self.seats):
            items.append(ScoreItem(seat, "melded", "Cards on the table", laid[seat]))
            items.append(ScoreItem(seat, "hand", "Cards in hand", -self.hand_value(table, seat)))
        outcome = "stalemate" if table.ender is None else "out"
        return Score(outcome, table.ender, tuple([item for item in items if item.points]))


VARIANT = Rummy500()
