"""A game from its first deal to its winners: the one way in which a state changes."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.actions import Action, Draw
from engine.catalog import Rules, variant_of
from engine.dealing import start_deal, unstacked
from engine.events import Event
from engine.refusal import Refusal
from engine.scoring import Score, ScoreRow
from engine.setup import Setup
from engine.shuffle import first_seat, game_key
from engine.state import State
from engine.table import Table, meld_views, shown
from engine.variant import Variant


def new_game(
    rules: Rules, seed: bytes, entropy: Sequence[str] = (), setup: Setup | None = None
) -> tuple[State, tuple[Event, ...]]:
    """Deal the first deal. `entropy` has one text for each seat; a missing one counts as empty."""
    if len(entropy) > rules.seats:
        raise Refusal("invalid_request", "There is one entropy for each seat.", field="entropy")
    variant = variant_of(rules)
    key = game_key(seed, [*entropy, *[""] * (rules.seats - len(entropy))])
    zeros = (0,) * rules.seats
    events: list[Event] = []
    setup = setup or unstacked(1, first_seat(key, rules.seats), zeros)
    state = State(rules, start_deal(variant, setup, key, 1, events), deals_won=zeros)
    if state.table.ending is not None:
        state = _finish_deal(variant, state, events)
    return state, tuple(events)


def apply(state: State, seat: int, actions: Sequence[Action]) -> tuple[State, tuple[Event, ...]]:
    """Play one move, all of it or none. A refusal gives the index of the action at fault."""
    table = state.table
    if state.finished:
        raise Refusal("game_not_active", "This game is over.")
    if seat != table.turn:
        raise Refusal("not_your_turn", f"It is not your turn: seat {table.turn} is to play.")
    if not actions:
        raise Refusal("invalid_request", "A move has at least one action.", field="actions")
    variant = variant_of(state.rules)
    events: list[Event] = []
    for index, action in enumerate(actions):
        try:
            if index:
                _check_follows(actions[index - 1], state.table, table)
            table = variant.perform(table, action, events)
        except Refusal as refusal:
            refusal.action = index
            raise
    state = replace(state, table=table)
    if table.ending is not None:
        state = _finish_deal(variant, state, events)
    return state, tuple(events)


def legal_actions(state: State) -> tuple[Action, ...]:
    """Return every simple action of the seat in turn, and the best of its melds and lay-offs."""
    return () if state.finished else variant_of(state.rules).legal(state.table)


def autoplay(state: State) -> tuple[Action, ...]:
    """Return the next move of a player who is out of time. Repeat it until the turn is over."""
    return () if state.finished else (variant_of(state.rules).autoplay(state.table),)


def leave(state: State, seat: int) -> State:
    """Mark a seat as unable to win. Someone still has to play its turns."""
    if seat not in range(state.rules.seats):
        raise Refusal("invalid_request", f"This game has no seat {seat}.", field="seat")
    return replace(state, left=tuple(sorted({*state.left, seat})))


def end_game(state: State, winners: Sequence[int]) -> State:
    """End the game at once. The running deal is neither scored nor shown."""
    if not set(winners) <= set(range(state.rules.seats)):
        raise Refusal("invalid_request", "Each winner must be a seat.", field="winners")
    return replace(state, finished=True, winners=tuple(sorted(set(winners))))


def _check_follows(previous: Action, start: Table, table: Table) -> None:
    # The draw is tested first: whether it ended the deal depends on a hidden card.
    if type(previous) is Draw:
        message = "A draw ends a move. Look at what you drew, then send the rest of your turn."
        raise Refusal("draw_must_be_last", message)
    if table.ending is not None or table.turn_number != start.turn_number:
        raise Refusal("not_allowed_now", "The action before this one ends your turn.")


def _finish_deal(variant: Variant, state: State, events: list[Event]) -> State:
    table = state.table
    score = variant.score(table)
    row = _row(table, score)
    events.append(
        Event(
            "deal_ended",
            table.deal,
            row.winner,
            outcome=row.outcome,
            points=row.points,
            totals=row.totals,
        )
    )
    newly_out = set(variant.eliminated(row.totals)) - set(variant.eliminated(table.totals))
    events += [Event("eliminated", table.deal, seat) for seat in sorted(newly_out)]
    state = replace(
        state,
        table=replace(table, totals=row.totals),
        deals_won=tuple([won + (seat == row.winner) for seat, won in enumerate(state.deals_won)]),
        scoresheet=(*state.scoresheet, row),
    )
    if variant.is_over(table.deal, row.totals):
        return _finish_game(variant, state, events)
    setup = unstacked(table.deal + 1, variant.next_first(table, score), row.totals)
    return replace(
        state, table=start_deal(variant, setup, table.key, table.turn_number + 1, events)
    )


def _finish_game(variant: Variant, state: State, events: list[Event]) -> State:
    # In a pool the survivors have the best totals, so an eliminated seat wins only if all left.
    totals = {seat: total for seat, total in enumerate(state.totals) if seat not in state.left}
    best = (min if variant.lowest_wins else max)(totals.values(), default=None)
    winners = tuple([seat for seat, total in totals.items() if total == best])
    bonus = variant.final_bonus(state.totals, winners, state.deals_won)
    if bonus is not None:
        row = replace(_row(state.table, bonus), hands=((),) * variant.seats, melds=())
        table = replace(state.table, totals=row.totals)
        state = replace(state, table=table, scoresheet=(*state.scoresheet, row))
    events.append(Event("game_ended", state.deal, totals=state.totals, winners=winners))
    return replace(state, finished=True, winners=winners)


def _row(table: Table, score: Score) -> ScoreRow:
    points = score.points(len(table.hands))
    return ScoreRow(
        deal=table.deal,
        outcome=score.outcome,
        winner=score.winner,
        points=points,
        totals=tuple([total + won for total, won in zip(table.totals, points, strict=True)]),
        hands=tuple([shown(hand) for hand in table.hands]),
        melds=meld_views(table),
        layouts=score.layouts,
        items=score.items,
    )
