"""Classic Canasta: build melds of seven with a partner, and fight for the pile."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.actions import Draw, Group, LayOff, Take
from engine.cards import JOKER, Card, names_of, parse_cards, rank_of
from engine.events import Event
from engine.melding import NoReshuffleVariant, cards_of
from engine.melds import Meld, MeldRules, named_rank
from engine.options import Deals, Target
from engine.refusal import Refusal
from engine.scoring import Score, ScoreItem
from engine.shuffle import pack_of
from engine.solver import Layout, arrange
from engine.table import STALEMATE, Cards, Ending, Table, TableMeld, with_cards, with_seat, without
from engine.variant import Events
from engine.variants._canasta_search import (
    CANASTA,
    MELDS,
    RED_THREES,
    THREE,
    TWO,
    VALUES,
    Position,
)
from engine.wording import RANK_WORDS, counted

MINIMUMS = ((3000, 120), (1500, 90), (0, 50))  # from which total on, and how much
LEAST_MINIMUM = 15
NATURAL_BONUS, MIXED_BONUS = 500, 300
OUT_BONUS, CONCEALED_BONUS = 100, 200
RED_THREE_BONUS, ALL_RED_THREES_BONUS = 100, 800

_FREEZING = RED_THREES | {JOKER, *parse_cards("2c 2d 2h 2s")}
# Black threes are melded only on the way out, so a hand's layout leaves them loose.
_HAND_MELDS = replace(MELDS, barred=RED_THREES | set(parse_cards("3c 3s")))


class Canasta(NoReshuffleVariant, frozen=True, kw_only=True):
    key = "canasta"
    name = "Classic Canasta"
    summary = (
        "Partners build shared melds of one rank, with jokers and twos wild; seven cards make a "
        "canasta. Meld the top card to take the whole pile. A side opens with a minimum, goes out "
        "only with its canastas made, and scores its melds and bonuses, minus its hands."
    )
    seat_counts = (2, 4)
    typical_turns = 36
    typical_deals = 4

    seats: int = 4
    target: Target = 5000
    deals: Deals = None

    def team_of(self, seat: int) -> int:
        return seat % 2

    @property
    def canastas_needed(self) -> int:
        return 2 if self.seats == 2 else 1

    def pack(self) -> Cards:
        return pack_of(decks=2, jokers=4)

    def hand_size(self, deal: int) -> int:
        return 15 if self.seats == 2 else 11

    def wild_rank(self, deal: int, cut: Card | None) -> int:
        return TWO

    def wild_ranks(self) -> Sequence[int]:
        return (TWO,)

    def meld_rules(self, wild_rank: int | None) -> MeldRules:
        return MELDS

    def card_values(self, wild_rank: int | None) -> tuple[int, ...]:
        return VALUES

    def arrange(self, cards: Sequence[Card], wild_rank: int | None) -> Layout:
        return arrange(cards, _HAND_MELDS, VALUES)

    def is_frozen(self, table: Table) -> bool:
        return not _FREEZING.isdisjoint(table.pile)

    def opening_minimum(self, table: Table, seat: int) -> int:
        total = table.totals[seat]
        return next((least for start, least in MINIMUMS if total >= start), LEAST_MINIMUM)

    def side_melds(self, table: Table, seat: int) -> dict[int, tuple[int, Meld]]:
        """Return the number and the meld that a seat's side has in each rank."""
        return {
            laid.meld.rank: (number, laid.meld)
            for number, laid in enumerate(table.melds, start=1)
            if laid.seat % 2 == seat % 2
        }

    # Red threes

    def is_covered(self, upcard: Card) -> bool:
        return upcard in _FREEZING

    def pick_up(self, table: Table, seat: int, events: Events) -> Table:
        while threes := [card for card in table.hands[seat] if card in RED_THREES]:
            table = replace(
                table, hands=with_seat(table.hands, seat, without(table.hands[seat], threes))
            )
            table = _lay_out(table, seat, threes, events)
            cards = table.stock[: len(threes)]
            if len(cards) < len(threes):
                table = replace(table, ending=STALEMATE)
            if cards:
                events.append(Event("drew", table.deal, seat, (), names_of(cards), len(cards)))
            table = replace(
                table,
                hands=with_cards(table.hands, seat, cards),
                stock=table.stock[len(cards) :],
                drawn=table.drawn + cards if table.drew else (),
            )
        return table

    def on_draw(self, table: Table, action: Draw, events: Events) -> Table:
        return self.pick_up(super().on_draw(table, action, events), table.turn, events)

    @property
    def cards_drawn(self) -> int:
        return 2 if self.seats == 2 else 1

    # Taking the pile

    def must_use(self, table: Table, count: int) -> bool:
        return True

    def take_fault(self, table: Table) -> str | None:
        if not table.pile:
            return super().take_fault(table)
        if MELDS.is_wild(table.pile[-1]) or rank_of(table.pile[-1]) == THREE:
            return "The pile cannot be taken while a wild or a three is on top."
        if len(table.pile) == len(table.hands[table.turn]) == 1 and table.stock:
            return "A hand of one card cannot take a pile of one card while there is a stock."
        return None

    def on_take(self, table: Table, action: Take, events: Events) -> Table:
        self._check_take(table, action)
        seat, pile = table.turn, table.pile
        # Only the top card is at hand for the action; the rest of the pile comes afterwards.
        after = self.take(table, 1, [])
        events.append(Event("took", table.deal, seat, names_of(pile), count=len(pile)))
        after = self.lay_carried(after, action, events)
        if threes := [card for card in pile if card in RED_THREES]:
            after = _lay_out(after, seat, threes, events)
        rest = without(pile[:-1], threes)
        hands = with_cards(after.hands, seat, rest)
        return self.after_laying(
            table, replace(after, hands=hands, pile=(), drawn=rest, just_taken=None)
        )

    def _check_take(self, table: Table, action: Take) -> None:
        if fault := self.take_fault(table):
            raise Refusal("cannot_take", fault)
        if action.count not in (None, 1, len(table.pile)):
            raise Refusal("cannot_take", "A take gets the whole pile, and needs no count.")
        top = table.pile[-1]
        self.check_used(top, action)
        laid = cards_of((*action.melds, action.cards))
        naturals = sum(card != JOKER and rank_of(card) == rank_of(top) for card in laid)
        if naturals < 3 and self._is_frozen_for_turn(table):
            why = "by a wild or a red three" if self.is_frozen(table) else "until your side melds"
            message = f"The pile is frozen {why}: meld its top card with two natural cards."
            raise Refusal("cannot_take", message)

    def _is_frozen_for_turn(self, table: Table) -> bool:
        return self.is_frozen(table) or not self.has_opened(table, table.turn)

    def forced_take(self, table: Table) -> Take | None:
        if self.take_fault(table) or self._is_frozen_for_turn(table):
            return None
        return self._position(table, table.hands[table.turn]).top_card_alone(table.pile)

    # Melding

    def lay_melds(self, table: Table, groups: Sequence[Group], events: Events) -> Table:
        # Checked together first, so that below only a group's own faults can be refused.
        without(table.hands[table.turn], cards_of(groups))
        for group in groups or [()]:
            own = self.side_melds(table, table.turn)
            if (rank := named_rank(group, MELDS)) not in own:
                table = super().lay_melds(table, [group], events)
                continue
            try:
                table = self.lay_off(table, group, own[rank][0], events)
            except Refusal as refusal:
                raise Refusal("invalid_meld", refusal.message) from None
        return table

    def lay_off_refusal(self, table: Table, target: TableMeld) -> Refusal | None:
        if self.team_of(target.seat) != self.team_of(table.turn):
            return Refusal(
                "invalid_lay_off", "That meld is the other side's. Add only to your own."
            )
        return None

    def after_laying(self, before: Table, after: Table) -> Table:
        seat = after.turn
        had = self.side_melds(before, seat)
        melds = [meld for _, meld in self.side_melds(after, seat).values()]
        made = sum(len(meld.cards) >= CANASTA for meld in melds) >= self.canastas_needed
        left = len(after.hands[seat])
        going_out = made and left <= 1
        needed = counted(self.canastas_needed, "canasta")
        if not going_out and any(meld.rank == THREE and THREE not in had for meld in melds):
            message = f"Black threes are melded only as you go out, with {needed} made."
            raise Refusal("invalid_meld", message)
        if not had and not (going_out and after.drew):
            value = sum([VALUES[card] for meld in melds for card in meld.cards])
            if value < (least := self.opening_minimum(after, seat)):
                message = f"Your side's first melds must count {least}, and these count {value}."
                raise Refusal("below_minimum", message)
        if left <= 1 and not made:
            raise Refusal("must_keep_card", f"Keep two cards in hand until your side has {needed}.")
        return after if left else replace(after, ending=Ending(seat))

    # What a player may do

    def _position(self, table: Table, hand: Cards) -> Position:
        own = self.side_melds(table, table.turn)
        minimum = 0 if own else self.opening_minimum(table, table.turn)
        return Position(hand, own, minimum, self.canastas_needed)

    def using_takes(self, table: Table) -> list[Take]:
        if self.take_fault(table):
            return []
        position = self._position(table, table.hands[table.turn])
        return position.takes(table.pile, frozen=self._is_frozen_for_turn(table))

    def meld_choices(
        self, table: Table, cards: Cards, using: Card | None = None
    ) -> list[tuple[Group, ...]]:
        return self._position(table, cards).melds()

    def lay_off_choices(
        self, table: Table, cards: Cards, using: Card | None = None
    ) -> list[LayOff]:
        return self._position(table, cards).lay_offs()

    # Scoring

    def score(self, table: Table) -> Score:
        winner = table.ender
        concealed = winner is not None and self._is_concealed(table, winner)
        items = [
            ScoreItem(seat, code, text, points)
            for seat in range(self.seats)
            for code, text, points in self._side_points(table, seat, concealed)
            if points
        ]
        outcome = "stalemate" if winner is None else "concealed" if concealed else "out"
        return Score(outcome, winner, tuple(items))

    def _is_concealed(self, table: Table, seat: int) -> bool:
        added_to = [laid for laid in table.melds if seat in laid.laid_by]
        whole = sum(len(laid.meld.cards) >= CANASTA for laid in added_to)
        return (
            table.first_laid[seat] == table.turn_number
            and all(laid.seat == seat for laid in added_to)
            and whole >= self.canastas_needed
        )

    def _side_points(self, table: Table, seat: int, concealed: bool) -> list[tuple[str, str, int]]:
        side = range(self.team_of(seat), self.seats, 2)
        melds = [meld for _, meld in self.side_melds(table, seat).values()]
        points = [("melded", "Melded cards", sum(VALUES[c] for m in melds for c in m.cards))]
        for meld in (meld for meld in melds if len(meld.cards) >= CANASTA):
            mixed = any(map(MELDS.is_wild, meld.cards))
            kind, bonus = ("mixed", MIXED_BONUS) if mixed else ("natural", NATURAL_BONUS)
            text = f"A {kind} canasta of {RANK_WORDS[meld.rank]}"
            points.append((f"{kind}_canasta", text, bonus))
        if table.ender in side and concealed:
            points.append(("concealed", "Going out concealed", CONCEALED_BONUS))
        elif table.ender in side:
            points.append(("out", "Going out", OUT_BONUS))
        threes = sum(len(table.laid_out[member]) for member in side)
        bonus = ALL_RED_THREES_BONUS if threes == 4 else RED_THREE_BONUS * threes
        text = counted(threes, "red three").capitalize() + ("" if melds else ", with no meld")
        points.append(("red_threes", text, bonus if melds else -bonus))
        held = sum(self.hand_value(table, member) for member in side)
        return [*points, ("hand", "Cards in hand", -held)]


def _lay_out(table: Table, seat: int, threes: Sequence[Card], events: Events) -> Table:
    events.append(Event("laid_out", table.deal, seat, names_of(threes)))
    return replace(
        table, laid_out=with_seat(table.laid_out, seat, (*table.laid_out[seat], *threes))
    )


VARIANT = Canasta()
