"""The common rules, as a base class of which each variant overrides what differs."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import DISCARDS, DRAW, PASS, TAKE, Action, Discard, Draw, Take
from engine.cards import NAMES, Card, names_of
from engine.events import Event
from engine.melds import MeldRules
from engine.options import MAX_DEALS, OptionValue
from engine.refusal import Refusal
from engine.scoring import Score, ShownHand
from engine.shuffle import pack_of, shuffled
from engine.solver import PIPS, Layout, arrange
from engine.table import (
    DRAW_PHASE,
    PLAY_PHASE,
    STALEMATE,
    Cards,
    Ending,
    Table,
    shown,
    with_cards,
    with_seat,
    without,
)
from engine.wording import listed

MOST_TURNS_WITHOUT_DRAW = 50
PLAIN_MELDS = MeldRules()
ACE_HIGH_MELDS = MeldRules(ace_high=True)


def wild_values(rules: MeldRules, *, ace: int, wild: int) -> tuple[int, ...]:
    """Return card values in which aces and wilds have their own, and the rest count as usual."""
    return tuple(
        wild if rules.is_wild(Card(card)) else ace if pips == 1 else pips
        for card, pips in enumerate(PIPS)
    )


HIGH_ACE_PIPS = wild_values(ACE_HIGH_MELDS, ace=15, wild=15)

Events = list[Event]
Phases = Mapping[str, tuple[type[Action], ...]]


class Contract(Struct, frozen=True):
    """The melds that a player must lay, all at once, in this deal."""

    sets: int
    runs: int
    shortest_run: int
    whole_hand: bool
    text: str


class Variant(Struct, frozen=True, kw_only=True, cache_hash=True):
    """A game of the family, set to a number of seats and to its options.

    Class variables say what the variant is. A field annotated with an `Option` is one of its
    options. An action of type `t` is played by the method `on_t`, which returns the next table and
    appends what happened to `events`.
    """

    key: ClassVar[str]
    name: ClassVar[str]
    summary: ClassVar[str]
    seat_counts: ClassVar[tuple[int, ...]]
    typical_turns: ClassVar[int]  # in a deal, all seats together
    typical_deals: ClassVar[int]
    phases: ClassVar[Phases] = {DRAW_PHASE: (Draw, Take), PLAY_PHASE: (Discard,)}
    first_phase: ClassVar[str] = DRAW_PHASE
    table_melds: ClassVar[bool] = False
    cuts: ClassVar[bool] = False  # a card is set aside face up in each deal

    seats: int = 2
    target: int | None = None
    deals: int | None = None
    reshuffles: int = 0

    # The game

    @property
    def lowest_wins(self) -> bool:
        return False

    def settle_options(self, seats: int, given: dict[str, OptionValue]) -> dict[str, OptionValue]:
        """Return the given options, with any defaults that depend on them or on the seats."""
        return given

    def team_of(self, seat: int) -> int:
        return seat

    def eliminated(self, totals: Sequence[int]) -> tuple[int, ...]:
        """Return the seats that get no more cards."""
        return ()

    def is_over(self, deal: int, totals: Sequence[int]) -> bool:
        reached = self.target is not None and max(totals) >= self.target
        alone = self.seats - len(self.eliminated(totals)) < 2
        return reached or alone or deal >= (self.deals or MAX_DEALS)

    def next_first(self, table: Table, score: Score) -> int:
        return (table.first + 1) % self.seats

    def score(self, table: Table) -> Score:
        """Score a deal whose `ending` is set."""
        raise NotImplementedError

    def final_bonus(
        self, totals: Sequence[int], winners: Sequence[int], deals_won: Sequence[int]
    ) -> Score | None:
        """Return a last row for the scoresheet, added once the winners are known."""
        return None

    # The cards

    def pack(self) -> Cards:
        return pack_of(decks=1, jokers=0)

    def hand_size(self, deal: int) -> int:
        return 10 if self.seats == 2 else 7 if self.seats <= 4 else 6

    @property
    def cards_drawn(self) -> int:
        return 1

    def wild_rank(self, deal: int, cut: Card | None) -> int | None:
        return None

    def wild_ranks(self) -> Sequence[int]:
        """Return every rank that a deal can make wild."""
        return ()

    def meld_rules(self, wild_rank: int | None) -> MeldRules:
        return PLAIN_MELDS

    def card_values(self, wild_rank: int | None) -> tuple[int, ...]:
        """Return what each card counts in a hand, indexed by card."""
        return PIPS

    def arrange(self, cards: Sequence[Card], wild_rank: int | None) -> Layout:
        """Return the layout of a hand whose deadwood counts least."""
        return arrange(cards, self.meld_rules(wild_rank), self.card_values(wild_rank))

    def hand_value(self, table: Table, seat: int) -> int:
        values = self.card_values(table.wild_rank)
        return sum([values[card] for card in table.hands[seat]])

    def is_covered(self, upcard: Card) -> bool:
        """Tell whether another card is turned on top of this one when dealing."""
        return False

    def pick_up(self, table: Table, seat: int, events: Events) -> Table:
        """Do whatever a seat must do with the hand that it was just dealt."""
        return table

    # What a view shows, where the variant has a use for it

    def limit_to_knock(self, table: Table) -> int | None:
        return None

    def contract(self, deal: int) -> Contract | None:
        return None

    def is_frozen(self, table: Table) -> bool | None:
        return None

    def has_opened(self, table: Table, seat: int) -> bool | None:
        return None

    def opening_minimum(self, table: Table, seat: int) -> int | None:
        return None

    # A turn

    def perform(self, table: Table, action: Action, events: Events) -> Table:
        if type(action) not in self.phases[table.phase]:
            raise self._out_of_phase(table, action)
        after: Table = getattr(self, "on_" + action.type)(table, action, events)
        return after

    def on_draw(self, table: Table, action: Draw, events: Events) -> Table:
        seat, cards = table.turn, table.stock[: self.cards_drawn]
        if not cards:
            raise Refusal("not_allowed_now", "The stock is empty. Take from the pile, or pass.")
        events.append(Event("drew", table.deal, seat, (), names_of(cards), len(cards)))
        return replace(
            table,
            hands=with_cards(table.hands, seat, cards),
            stock=table.stock[len(cards) :],
            phase=PLAY_PHASE,
            drew=True,
            drawn=cards,
        )

    def on_take(self, table: Table, action: Take, events: Events) -> Table:
        if action.melds or action.cards:
            raise Refusal("not_allowed_now", f"Nothing is melded during play in {self.name}.")
        return self.take(table, self.take_count(table, action), events)

    def on_discard(self, table: Table, action: Discard, events: Events) -> Table:
        table = self.put_down(table, action.card, "discarded", events)
        if table.hands[table.turn]:
            return self.end_turn(table, events)
        return replace(table, ending=Ending(table.turn))

    def take_count(self, table: Table, action: Take) -> int:
        """Return how many cards a take gets, or refuse it."""
        if fault := self.take_fault(table):
            raise Refusal("cannot_take", fault)
        if action.count not in (None, 1):
            raise Refusal("cannot_take", "Only the top card of the pile may be taken.")
        return 1

    def take_fault(self, table: Table) -> str | None:
        """Return why no take at all is allowed now."""
        return None if table.pile else "The pile is empty."

    def take(self, table: Table, count: int, events: Events) -> Table:
        cards, seat = table.pile[-count:], table.turn
        events.append(Event("took", table.deal, seat, names_of(cards), (), count))
        return replace(
            table,
            hands=with_cards(table.hands, seat, cards),
            pile=table.pile[:-count],
            phase=PLAY_PHASE,
            drawn=cards,
            just_taken=cards[0] if count == 1 and cards[0] not in table.hands[seat] else None,
        )

    def put_down(self, table: Table, card: Card, event_type: str, events: Events) -> Table:
        """Move the turn's last card from the hand to the pile."""
        seat = table.turn
        hand = without(table.hands[seat], (card,))
        if card == table.just_taken and hand:
            raise Refusal("rediscard", f"You just took {NAMES[card]}, so it stays for this turn.")
        events.append(Event(event_type, table.deal, seat, (NAMES[card],)))
        return replace(table, hands=with_seat(table.hands, seat, hand), pile=(*table.pile, card))

    def end_turn(self, table: Table, events: Events) -> Table:
        idle = 0 if table.drew else table.turns_without_draw + 1
        if idle >= MOST_TURNS_WITHOUT_DRAW:
            return replace(table, ending=STALEMATE)
        seat = (table.turn + 1) % self.seats
        while seat in table.sitting_out:
            seat = (seat + 1) % self.seats
        table = replace(
            table,
            turn=seat,
            phase=DRAW_PHASE,
            turn_number=table.turn_number + 1,
            have_played=table.have_played | 1 << table.turn,
            turns_without_draw=idle,
            drew=False,
            drawn=(),
            just_taken=None,
        )
        return table if table.stock else self.spent_stock(table, events)

    def spent_stock(self, table: Table, events: Events) -> Table:
        """Deal with a turn that would start with no stock."""
        if table.reshuffles >= self.reshuffles or len(table.pile) < 2:
            return replace(table, ending=STALEMATE)
        number = table.reshuffles + 1
        stock = tuple(shuffled(table.pile[:-1], table.key, table.deal, number))
        events.append(Event("reshuffled", table.deal, count=len(stock)))
        return replace(table, stock=stock, pile=table.pile[-1:], reshuffles=number)

    def _out_of_phase(self, table: Table, action: Action) -> Refusal:
        if not any(type(action) in allowed for allowed in self.phases.values()):
            return Refusal("not_allowed_now", f"There is no {action.verb} in {self.name}.")
        choices = listed([kind.verb for kind in self.actions_now(table)], "or")
        return Refusal("not_allowed_now", f"You cannot {action.verb} now. You may {choices}.")

    def actions_now(self, table: Table) -> Sequence[type[Action]]:
        """Return the kinds of action that are worth suggesting in this phase."""
        return self.phases[table.phase]

    # What a player may do

    def legal(self, table: Table) -> tuple[Action, ...]:
        if table.phase == PLAY_PHASE:
            return tuple([DISCARDS[card] for card in self.discardable(table)])
        return (DRAW,) if self.take_fault(table) else (DRAW, TAKE)

    def discardable(self, table: Table) -> list[Card]:
        """Return each distinct card that may end the turn."""
        cards = list(dict.fromkeys(table.hands[table.turn]))
        if table.just_taken in cards and len(cards) > 1:
            cards.remove(table.just_taken)
        return cards

    def autoplay(self, table: Table) -> Action:
        """Return the least that a player who is out of time can do."""
        if table.phase != PLAY_PHASE:
            return DRAW if table.phase == DRAW_PHASE and table.stock else PASS
        rules, values = self.meld_rules(table.wild_rank), self.card_values(table.wild_rank)
        allowed = self.discardable(table)
        plain = [card for card in allowed if not rules.is_wild(card)]
        choices = [card for card in table.drawn if card in plain] if table.drew else []
        if not choices:
            deadwood = self.arrange(table.hands[table.turn], table.wild_rank).deadwood
            choices = [card for card in plain if card in deadwood] or plain or allowed
        return DISCARDS[max(choices, key=values.__getitem__)]


def shown_hand(seat: int, layout: Layout, laid_off: Sequence[Card] = ()) -> ShownHand:
    """Return a hand's layout as the scoresheet shows it."""
    melds = tuple([meld.names() for meld in layout.melds])
    return ShownHand(seat, melds, shown(laid_off), shown(layout.deadwood), layout.points)
