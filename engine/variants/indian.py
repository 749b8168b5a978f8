"""Indian Rummy: finish thirteen cards behind a pure run, or drop out cheaply."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from msgspec.structs import replace

from engine.actions import DROP, Action, Declare, Discard, Draw, Drop, Take
from engine.cards import JOKER, Card, rank_of
from engine.events import Event
from engine.melds import MeldRules
from engine.options import Deals, Option, OptionValue, Reshuffles
from engine.refusal import Refusal
from engine.scoring import Score, ScoreItem
from engine.shuffle import pack_of
from engine.solver import Layout, arrange_behind_runs, declare_cards, is_declaration
from engine.table import DRAW_PHASE, PLAY_PHASE, Cards, Ending, Exit, Table, with_seat
from engine.variant import Events, Phases, Variant, shown_hand, wild_values

MOST_POINTS = 80
LEAST_POINTS = 2
DROP_COSTS = (20, 40)  # on a player's first turn, and later
LONG_POOL, LONG_POOL_DROP_COSTS = 201, (25, 50)

_RANKS = range(13)
_MELDS = {
    rank: MeldRules(ace_high=True, wild_rank=rank, largest_set=None, largest_grown_set=None)
    for rank in (None, *_RANKS)
}
_VALUES = {rank: wild_values(rules, ace=10, wild=0) for rank, rules in _MELDS.items()}
_EXIT_TEXTS = {
    "first_drop": "Dropped on the first turn",
    "middle_drop": "Dropped after playing",
    "wrong_declaration": "Declared wrongly",
}


class Indian(Variant, frozen=True, kw_only=True):
    key = "indian"
    name = "Indian Rummy"
    summary = (
        "A cut card makes one rank wild. Draw or take a card and discard one until all thirteen "
        "fall into melds, with two runs, one of them without a stand-in; then declare. The others "
        "add their unmatched cards, up to 80, or drop out early for less. The lowest total wins."
    )
    seat_counts = (2, 3, 4, 5, 6)
    typical_turns = 20
    typical_deals = 2
    cuts = True
    phases: ClassVar[Phases] = {DRAW_PHASE: (Draw, Take, Drop), PLAY_PHASE: (Discard, Declare)}

    deals: Deals = 2
    reshuffles: Reshuffles = 2
    pool: Annotated[
        int | None,
        Option(
            "A total that puts a player out of the game; the last one left wins. "
            "With a pool, deals is null.",
            choices=(101, LONG_POOL),
        ),
    ] = None
    wrong_declaration: Annotated[
        str,
        Option(
            "refuse: a wrong declaration is not accepted. "
            "penalty: its player leaves the deal for 80.",
            choices=("refuse", "penalty"),
        ),
    ] = "refuse"

    @property
    def lowest_wins(self) -> bool:
        return True

    def settle_options(self, seats: int, given: dict[str, OptionValue]) -> dict[str, OptionValue]:
        if given.get("pool") is None:
            return given
        if given.get("deals") is not None:
            message = "A pool is played until one player is left: leave deals out, or make it null."
            raise Refusal("invalid_request", message, field="options.deals")
        return {**given, "deals": None}

    def eliminated(self, totals: Sequence[int]) -> tuple[int, ...]:
        if self.pool is None:
            return ()
        return tuple([seat for seat, total in enumerate(totals) if total >= self.pool])

    def pack(self) -> Cards:
        return pack_of(decks=2, jokers=2)

    def hand_size(self, deal: int) -> int:
        return 13

    def wild_rank(self, deal: int, cut: Card | None) -> int:
        return 0 if cut is None or cut == JOKER else rank_of(cut)

    def wild_ranks(self) -> Sequence[int]:
        return _RANKS

    def meld_rules(self, wild_rank: int | None) -> MeldRules:
        return _MELDS[wild_rank]

    def card_values(self, wild_rank: int | None) -> tuple[int, ...]:
        return _VALUES[wild_rank]

    def arrange(self, cards: Sequence[Card], wild_rank: int | None) -> Layout:
        layout = arrange_behind_runs(cards, _MELDS[wild_rank], _VALUES[wild_rank])
        return replace(layout, points=min(layout.points, MOST_POINTS))

    def take_fault(self, table: Table) -> str | None:
        if table.have_played and table.pile and _MELDS[table.wild_rank].is_wild(table.pile[-1]):
            return "A wild may be taken from the pile only on the first turn of the deal."
        return super().take_fault(table)

    def on_drop(self, table: Table, action: Drop, events: Events) -> Table:
        events.append(Event("dropped", table.deal, table.turn))
        first, later = LONG_POOL_DROP_COSTS if self.pool == LONG_POOL else DROP_COSTS
        if table.has_played(table.turn):
            return self._exit(table, "middle_drop", later, events)
        return self._exit(table, "first_drop", first, events)

    def on_declare(self, table: Table, action: Declare, events: Events) -> Table:
        table = self.put_down(table, action.card, "declared", events)
        kept = table.hands[table.turn]
        if is_declaration(kept, _MELDS[table.wild_rank]):
            return replace(table, ending=Ending(table.turn))
        if self.wrong_declaration == "refuse":
            raise Refusal("invalid_declaration", self._declaration_fault(kept, table.wild_rank))
        events[-1] = replace(events[-1], type="misdeclared")
        return self._exit(table, "wrong_declaration", MOST_POINTS, events)

    def _declaration_fault(self, kept: Cards, wild_rank: int | None) -> str:
        melds = self.arrange(kept, wild_rank).melds
        rule = "A declaration has all 13 cards in melds, with two runs, one of them pure."
        if not melds:
            return f"{rule} You have no pure run, in which every card stands for itself."
        if len(melds) == 1:
            return f"{rule} Beside a pure run, you need a second run."
        return f"{rule} Beside two such runs, some of your cards fit no meld."

    def _exit(self, table: Table, code: str, points: int, events: Events) -> Table:
        seat = table.turn
        table = replace(
            table,
            hands=with_seat(table.hands, seat, ()),
            exits=(*table.exits, Exit(seat, code, points, table.hands[seat])),
            sitting_out=(*table.sitting_out, seat),
        )
        standing = [other for other in range(self.seats) if other not in table.sitting_out]
        if len(standing) == 1:
            return replace(table, ending=Ending(standing[0]))
        return self.end_turn(table, events)

    def legal(self, table: Table) -> tuple[Action, ...]:
        if table.phase != PLAY_PHASE:
            return (*super().legal(table), DROP)
        cards = declare_cards(table.hands[table.turn], _MELDS[table.wild_rank])
        declares = [Declare(card) for card in cards if card != table.just_taken]
        return (*declares, *super().legal(table))

    def score(self, table: Table) -> Score:
        items = [ScoreItem(e.seat, e.code, _EXIT_TEXTS[e.code], e.points) for e in table.exits]
        standing = [seat for seat in range(self.seats) if seat not in table.sitting_out]
        if table.ender is None or len(standing) == 1:
            outcome = "stalemate" if table.ender is None else "last_standing"
            return Score(outcome, table.ender, tuple(items))
        rules, values = _MELDS[table.wild_rank], _VALUES[table.wild_rank]
        hands = [
            shown_hand(seat, arrange_behind_runs(table.hands[seat], rules, values))
            for seat in standing
        ]
        for hand in hands:
            if hand.seat != table.ender:
                items += _loser_items(hand.seat, hand.points, table.has_played(hand.seat))
        return Score("declared", table.ender, tuple(items), tuple(hands))


def _loser_items(seat: int, count: int, has_played: bool) -> list[ScoreItem]:
    capped = min(count, MOST_POINTS)
    halved = capped if has_played else capped // 2
    items = [
        ScoreItem(seat, "deadwood", "Cards that count", count),
        ScoreItem(seat, "cap", f"Capped at {MOST_POINTS}", capped - count),
        ScoreItem(seat, "no_turn", "Halved, having had no turn", halved - capped),
        ScoreItem(seat, "minimum", f"At least {LEAST_POINTS}", max(LEAST_POINTS - halved, 0)),
    ]
    return [item for item in items if item.points]


VARIANT = Indian()
