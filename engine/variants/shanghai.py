"""Shanghai Rummy: seven deals, each with a contract to lay before anything else."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from msgspec.structs import replace

from engine.actions import PASS, Action, Discard, Draw, Group, LayMelds, LayOff, Pass, Take
from engine.cards import Card
from engine.events import Event
from engine.melding import MeldingVariant, cards_of
from engine.melds import Meld, MeldRules, read_contract, readings
from engine.options import Option, Reshuffles
from engine.refusal import Refusal
from engine.scoring import Score, ScoreItem
from engine.shuffle import pack_of
from engine.solver import find_contracts, whole_hand_runs
from engine.table import DRAW_PHASE, PLAY_PHASE, Cards, Ending, Table, TableMeld
from engine.variant import Contract, Events, Phases, wild_values
from engine.wording import counted, listed

SETS_AND_RUNS = ((2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3))
LAST_DEAL = len(SETS_AND_RUNS)
SHORTEST_RUN = 4
SHANGHAI_PENALTY = 25
CONTRACT_CHOICES = 4

_MELDS = {
    rank: MeldRules(
        ace_high=True,
        wild_rank=rank,
        shortest_run=SHORTEST_RUN,
        largest_grown_set=None,
        distinct_suits=False,
    )
    for rank in (None, *range(LAST_DEAL))
}
_VALUES = {rank: wild_values(rules, ace=15, wild=50) for rank, rules in _MELDS.items()}


class Shanghai(MeldingVariant, frozen=True, kw_only=True):
    key = "shanghai"
    name = "Shanghai Rummy"
    summary = (
        "Each of seven deals has its own wild rank and its own contract of sets and runs, which "
        "you lay all at once. After that, add your other cards to any meld. When someone goes out, "
        "the others add what they still hold. The lowest total wins."
    )
    seat_counts = (2, 3, 4, 5, 6, 7, 8)
    typical_turns = 36
    typical_deals = LAST_DEAL
    phases: ClassVar[Phases] = {
        DRAW_PHASE: (Draw, Take),
        PLAY_PHASE: (LayMelds, LayOff, Discard, Pass),
    }

    seats: int = 3
    deals: Annotated[int, Option("Play the first so many deals.", 1, LAST_DEAL)] = LAST_DEAL
    reshuffles: Reshuffles = 2
    last_deal: Annotated[
        str,
        Option(
            "whole_hand: the three runs of deal 7 use every card at once. "
            "no_discards: nobody discards in deal 7.",
            choices=("whole_hand", "no_discards"),
        ),
    ] = "whole_hand"
    contract_wins: Annotated[bool, Option("Laying the contract ends the deal at once.")] = False

    @property
    def lowest_wins(self) -> bool:
        return True

    def pack(self) -> Cards:
        return pack_of(decks=2, jokers=4) if self.seats < 6 else pack_of(decks=3, jokers=6)

    def hand_size(self, deal: int) -> int:
        return 11 if deal <= 4 else 13

    def wild_rank(self, deal: int, cut: Card | None) -> int:
        return deal - 1

    def wild_ranks(self) -> Sequence[int]:
        return range(LAST_DEAL)

    def meld_rules(self, wild_rank: int | None) -> MeldRules:
        return _MELDS[wild_rank]

    def card_values(self, wild_rank: int | None) -> tuple[int, ...]:
        return _VALUES[wild_rank]

    def contract(self, deal: int) -> Contract:
        return _CONTRACTS[deal, deal == LAST_DEAL and self.last_deal == "whole_hand"]

    def has_discards(self, deal: int) -> bool:
        return deal < LAST_DEAL or self.last_deal != "no_discards"

    def must_use(self, table: Table, count: int) -> bool:
        return not self.has_discards(table.deal)

    def actions_now(self, table: Table) -> Sequence[type[Action]]:
        unavailable = Pass if self.has_discards(table.deal) else Discard
        return [kind for kind in self.phases[table.phase] if kind is not unavailable]

    def on_discard(self, table: Table, action: Discard, events: Events) -> Table:
        if not self.has_discards(table.deal):
            raise Refusal("not_allowed_now", "Nobody discards in this deal. Pass to end your turn.")
        return super().on_discard(table, action, events)

    def on_pass(self, table: Table, action: Pass, events: Events) -> Table:
        if self.has_discards(table.deal):
            raise Refusal("not_allowed_now", "In this deal a turn ends with a discard.")
        events.append(Event("passed", table.deal, table.turn))
        return self.end_turn(table, events)

    def read_melds(self, table: Table, groups: Sequence[Group]) -> Sequence[Meld]:
        if self.has_opened(table, table.turn):
            raise Refusal("meld_limit", "You have laid your contract. From now on, only lay off.")
        rules, contract = _MELDS[table.wild_rank], self.contract(table.deal)
        needs = f"Deal {table.deal} needs {contract.text}"
        melds = read_contract(groups, rules, sets=contract.sets, runs=contract.runs)
        if melds is None:
            kinds = [readings(group, rules)[0].kind for group in groups]
            laid = listed([counted(kinds.count(kind), kind) for kind in dict.fromkeys(kinds)])
            raise Refusal("contract_not_met", f"{needs}; you laid {laid}.")
        if contract.whole_hand and (spare := len(table.hands[table.turn]) - len(cards_of(groups))):
            raise Refusal("contract_not_met", f"{needs}; you kept {counted(spare, 'card')}.")
        return melds

    def lay_off_refusal(self, table: Table, target: TableMeld) -> Refusal | None:
        if table.first_laid[table.turn] is None:
            return Refusal("not_opened", "Lay your own contract before you lay off.")
        return None

    def after_laying(self, before: Table, after: Table) -> Table:
        if len(after.hands[after.turn]) < _cards_to_keep(after):
            raise Refusal("must_keep_card", "Keep a card: you go out only with a last discard.")
        if self.contract_wins:
            return replace(after, ending=Ending(after.turn))
        return super().after_laying(before, after)

    def meld_choices(
        self, table: Table, cards: Cards, using: Card | None = None
    ) -> list[tuple[Group, ...]]:
        if table.first_laid[table.turn] is not None:
            return []
        rules, contract = _MELDS[table.wild_rank], self.contract(table.deal)
        if contract.whole_hand:
            runs = whole_hand_runs(cards, rules, contract.runs)
            found = [runs] if runs else []
        else:
            found = find_contracts(
                cards,
                rules,
                _VALUES[table.wild_rank],
                sets=contract.sets,
                runs=contract.runs,
                using=using,
                keep=_cards_to_keep(table),
                limit=CONTRACT_CHOICES if using is None else 1,
            )
        return [tuple([meld.written(rules) for meld in melds]) for melds in found]

    def lay_off_choices(
        self, table: Table, cards: Cards, using: Card | None = None
    ) -> list[LayOff]:
        if table.first_laid[table.turn] is None:
            return []
        most = len(cards) - _cards_to_keep(table)
        return [c for c in super().lay_off_choices(table, cards, using) if len(c.cards) <= most]

    def turn_ends(self, table: Table) -> list[Action]:
        return super().turn_ends(table) if self.has_discards(table.deal) else [PASS]

    def autoplay(self, table: Table) -> Action:
        keeps = table.phase == PLAY_PHASE and not self.has_discards(table.deal)
        return PASS if keeps else super().autoplay(table)

    def score(self, table: Table) -> Score:
        winner = table.ender
        at_once = winner is not None and table.first_laid[winner] == table.turn_number
        shanghai = at_once and (self.contract_wins or not self.contract(table.deal).whole_hand)
        items = []
        for seat in (seat for seat in range(self.seats) if seat != winner):
            items.append(ScoreItem(seat, "hand", "Cards in hand", self.hand_value(table, seat)))
            if shanghai:
                items.append(ScoreItem(seat, "shanghai", "Shanghaied", SHANGHAI_PENALTY))
        outcome = "stalemate" if winner is None else "shanghai" if shanghai else "out"
        return Score(outcome, winner, tuple(items))


def _cards_to_keep(table: Table) -> int:
    return 1 if table.deal < LAST_DEAL else 0


def _contract(sets: int, runs: int, whole_hand: bool) -> Contract:
    parts = [counted(sets, "set")] * bool(sets) + [f"{counted(runs, 'run')} of four"] * bool(runs)
    text = listed(parts) + (" or more that use the whole hand" if whole_hand else "")
    return Contract(sets, runs, SHORTEST_RUN, whole_hand, text)


_CONTRACTS = {
    (deal, whole_hand): _contract(sets, runs, whole_hand)
    for deal, (sets, runs) in enumerate(SETS_AND_RUNS, start=1)
    for whole_hand in (False, True)
}

VARIANT = Shanghai()
