"""What one viewer may know of a game. Each field is named here; nothing is shown by default."""

from msgspec import Struct

from engine.actions import DISCARDS, DRAW, DROP, KNOCKS, PASS, TAKE, Action
from engine.cards import NAMES, RANKS, names_of
from engine.catalog import Options, variant_of
from engine.hands import Arrangement, arrangement_of
from engine.json_actions import ActionView, action_view
from engine.scoring import MeldView, ScoreRow
from engine.state import State
from engine.table import Table, meld_views, shown
from engine.variant import Contract, Variant


class SeatView(Struct, frozen=True, gc=False):
    """What everyone knows of one seat."""

    seat: int
    team: int
    state: str
    cards: int
    total: int
    opened: bool | None
    opening_minimum: int | None
    red_threes: tuple[str, ...]


class YouView(Struct, frozen=True, gc=False):
    """The viewer's own hand, its best layout, and what the viewer may do now."""

    seat: int
    hand: tuple[str, ...]
    drawn: tuple[str, ...]
    arrangement: Arrangement
    legal: tuple[ActionView, ...]


class TurnView(Struct, frozen=True, gc=False):
    """Who is to play, and in which phase."""

    seat: int
    phase: str


class TableView(Struct, frozen=True, gc=False):
    """The face-up cards of the running deal, and its terms."""

    deal: int
    stock: int
    discard: tuple[str, ...]
    wild_rank: str | None
    cut: str | None
    knock_limit: int | None
    contract: Contract | None
    frozen: bool | None
    melds: tuple[MeldView, ...]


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


_SIMPLE_ACTIONS: tuple[Action, ...] = (DRAW, TAKE, PASS, DROP, *DISCARDS, *KNOCKS)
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
        you=None if seat is None else _you(variant, table, seat, seat == state.turn),
        turn=None if state.finished else TurnView(table.turn, table.phase),
        table=_table(variant, table),
        scoresheet=state.scoresheet,
        winners=state.winners,
    )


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
            )
            for seat, hand in enumerate(table.hands)
        ]
    )


def _you(variant: Variant, table: Table, seat: int, in_turn: bool) -> YouView:
    hand = table.hands[seat]
    legal = variant.legal(table) if in_turn else ()
    return YouView(
        seat=seat,
        hand=shown(hand),
        drawn=_still_held(table) if in_turn else (),
        arrangement=arrangement_of(variant, hand, table.wild_rank),
        legal=tuple([_SIMPLE_VIEWS.get(id(action)) or action_view(action) for action in legal]),
    )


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
        melds=meld_views(table),
    )
