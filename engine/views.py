"""What one viewer may know of a game. Each field is named here; nothing is shown by default."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.actions import DISCARDS, DRAW, DROP, PASS, TAKE, Action, Knock
from engine.cards import NAMES, RANKS, names_of
from engine.catalog import REVISION, Options, variant_for, variant_of
from engine.describing import traits_of
from engine.hands import Arrangement, arrangement_of
from engine.json_actions import ActionView, action_view
from engine.scoring import MeldView, ScoreRow, word_scoresheet
from engine.state import State
from engine.table import DRAW_PHASE, Table, shown
from engine.traits import Traits
from engine.variant import Contract, Variant


class SeatView(Struct, frozen=True, gc=False):
    """What everyone knows of one seat."""

    seat: int
    """Its number, from 0."""
    team: int
    """Seats with the same number are partners."""
    state: str
    """Whether it still plays. Today one of: playing, dropped, eliminated."""
    cards: int
    """How many cards it holds."""
    total: int
    """Its points from the finished deals."""
    opened: bool | None
    """Whether its side has melded in this deal. Null where no melds are laid on the table."""
    opening_minimum: int | None
    """What its side's first melds must be worth. Null in variants with no such minimum."""
    red_threes: tuple[str, ...]
    """The red threes that it has laid out in canasta."""
    foot: int | None = None
    """How many cards its foot holds: 0 once it is picked up. Null in games without feet."""
    buys_left: int | None = None
    """How many more cards it may buy in this deal. Null where there is no buying."""


class YouView(Struct, frozen=True, gc=False):
    """The viewer's own hand, its best layout, and what the viewer may do now."""

    seat: int
    """Your seat's number, from 0."""
    hand: tuple[str, ...]
    """Your cards, by rank and then by suit, with jokers last. A card is its rank, from
    `A23456789TJQK`, then its suit, from `cdhs`; `X` is a joker."""
    drawn: tuple[str, ...]
    """The cards of `hand` that you drew or took in this turn. Empty when it is not your turn."""
    arrangement: Arrangement
    """The layout of `hand` with the least deadwood."""
    legal: tuple[ActionView, ...]
    """What you may do now; empty exactly when it is not your turn. It has every draw, plain take,
    pass, drop, discard, swap, knock and valid declaration, and the best 200 of the melds, lay-offs
    and takes that use a card. Preview any other to learn whether it is allowed."""
    just_taken: Annotated[
        str | None, Meta(description="A card from the pile that may not go back in this turn.")
    ] = None
    drop_cost: Annotated[
        int | None, Meta(description="The points that a drop adds, while one is legal.")
    ] = None
    may_buy: bool = False
    """Whether you may now send `buy`, out of turn, to ask for the pile's top card. It is never in
    `legal`, which stays empty until your turn."""
    buy_requested: bool = False
    """Whether you, or your standing orders, have asked for that card. Send `pass` to withdraw.
    Nobody else is told."""


class TurnView(Struct, frozen=True, gc=False):
    """Who is to play, and in which phase."""

    seat: int
    """The seat that is to play."""
    phase: str
    """How far its turn has come. Today one of: offer, draw, play."""


class TableView(Struct, frozen=True, gc=False):
    """The face-up cards of the running deal, and its terms."""

    deal: int
    """The number of the running deal, from 1, or of the last one once the game is over. 0 before
    the first."""
    stock: int
    """How many cards are left to draw."""
    discard: tuple[str, ...]
    """The discard pile, from the bottom: its last card is on top."""
    wild_rank: str | None
    """The rank that is wild in this deal beside jokers, one of `A23456789TJQK`. Null if none is."""
    cut: str | None
    """The card that was set aside face up to choose `wild_rank`, in Indian Rummy. Otherwise
    null."""
    knock_limit: int | None
    """The most deadwood with which one may knock in this deal of gin. Null in other variants."""
    contract: Contract | None
    """What must be laid first in this deal of Shanghai. Null in other variants."""
    frozen: bool | None
    """Whether a wild or a red three in the canasta pile has frozen it for both sides. Null in other
    variants."""
    melds: tuple[MeldView, ...]
    """The melds on the table, in the order in which they were laid."""


class View(Struct, frozen=True, gc=False):
    """A game as one seat, or a spectator, may know it."""

    variant: str
    options: Options
    seats: tuple[SeatView, ...]
    you: YouView | None
    turn: TurnView | None
    table: TableView
    scoresheet: tuple[ScoreRow, ...]
    winners: tuple[int, ...]
    board: int = 0  # its number in a match; 0 is a whole game
    revision: int = REVISION

    @property
    def referee(self) -> Variant:
        """The variant, set to this game's seats, options, revision and board."""
        return variant_for(self.variant, len(self.seats), self.options, self.revision, self.board)

    @property
    def traits(self) -> Traits:
        """The variant's description of itself, for this game's seats and options."""
        return traits_of(self.referee)


_SIMPLE_ACTIONS: tuple[Action, ...] = (DRAW, TAKE, PASS, DROP, *DISCARDS)
_SIMPLE_VIEWS = {id(action): action_view(action) for action in _SIMPLE_ACTIONS}


def view(state: State, seat: int | None) -> View:
    """Return the game as `seat` may know it, or as a spectator may if that is None."""
    variant, table = variant_of(state.rules), state.table
    if seat is not None and not 0 <= seat < variant.seats:
        raise ValueError(f"This game has no seat {seat}.")
    return View(
        variant=variant.key,
        options=state.rules.options,
        seats=_seats(variant, table),
        you=None if seat is None else _you(variant, table, seat, state.turn),
        turn=None if state.finished else TurnView(table.turn, table.phase),
        table=_table(variant, table),
        scoresheet=shown_scoresheet(state),
        winners=state.winners,
        board=state.rules.board,
        revision=state.rules.revision,
    )


def shown_scoresheet(state: State) -> tuple[ScoreRow, ...]:
    """Return the scoresheet as clients get it: in the current language, and with melds marked."""
    variant, rows = variant_of(state.rules), word_scoresheet(state.scoresheet)
    if variant.complete_meld is None:
        return rows
    marked = []
    for row in rows:
        wild_rank = None if row.wild_rank is None else RANKS.index(row.wild_rank)
        marked.append(replace(row, melds=variant.marked(row.melds, wild_rank)))
    return tuple(marked)


def _seats(variant: Variant, table: Table) -> tuple[SeatView, ...]:
    states = dict.fromkeys(table.sitting_out, "dropped")
    states |= dict.fromkeys(variant.eliminated(table.totals), "eliminated")
    return tuple(
        [
            SeatView(
                seat=seat,
                team=variant.team_of(seat),
                state=states.get(seat, "playing"),
                cards=len(hand),
                total=table.totals[seat],
                opened=variant.has_opened(table, seat),
                opening_minimum=variant.opening_minimum(table, seat),
                red_threes=names_of(table.laid_out[seat]),
                foot=len(table.feet[seat]) if table.feet else None,
                buys_left=variant.buys_left(table, seat),
            )
            for seat, hand in enumerate(table.hands)
        ]
    )


def _you(variant: Variant, table: Table, seat: int, turn: int | None) -> YouView:
    hand, in_turn = table.hands[seat], seat == turn
    legal = variant.legal(table) if in_turn else ()
    stays = table.just_taken if in_turn and len(hand) > 1 and table.just_taken in hand else None
    return YouView(
        seat=seat,
        hand=shown(hand),
        drawn=_still_held(table) if in_turn else (),
        arrangement=arrangement_of(variant, hand, table.wild_rank),
        legal=tuple(
            [_SIMPLE_VIEWS.get(id(each)) or _entry(variant, table, each) for each in legal]
        ),
        just_taken=None if stays is None else NAMES[stays],
        drop_cost=variant.drop_cost(table, seat) if in_turn and table.phase == DRAW_PHASE else None,
        may_buy=turn is not None and variant.may_ask(table, seat),
    )


def _entry(variant: Variant, table: Table, action: Action) -> ActionView:
    if type(action) is Knock:
        return _knock_entry(action, variant.knock_deadwood(table, action.card))
    return action_view(action)


@lru_cache(maxsize=8192)
def _knock_entry(action: Knock, deadwood: int) -> ActionView:
    return replace(action_view(action), deadwood=deadwood)


def _still_held(table: Table) -> tuple[str, ...]:
    """Return the cards that the seat in turn got in this turn, less those that it has laid."""
    hand, held = list(table.hands[table.turn]), []
    for card in table.drawn:
        if card in hand:
            hand.remove(card)
            held.append(NAMES[card])
    return tuple(held)


def _table(variant: Variant, table: Table) -> TableView:
    return TableView(
        deal=table.deal,
        stock=len(table.stock),
        discard=names_of(table.pile),
        wild_rank=None if table.wild_rank is None else RANKS[table.wild_rank],
        cut=None if table.cut is None else NAMES[table.cut],
        knock_limit=variant.limit_to_knock(table),
        contract=variant.contract(table.deal),
        frozen=variant.is_frozen(table),
        melds=variant.shown_melds(table),
    )
