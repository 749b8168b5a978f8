"""A finished game, whole: enough to redo every shuffle, move and score."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.cards import DECK, JOKER
from engine.catalog import Options, Rules, make_rules, variant_of
from engine.events import Event
from engine.notation import parse_move
from engine.referee import apply, end_game, leave, new_game
from engine.refusal import Refusal
from engine.scoring import ScoreRow
from engine.setup import Setup, parse_setup
from engine.shuffle import commitment
from engine.state import State

RECORD_FORMAT = 1
LEAVING = ("resign", "forfeit")
COMPLETED = "completed"
RULINGS = ("adjudicated", "annulled")  # ends whose winners the moves do not decide


class RecordedDeal(Struct, frozen=True):
    """How a deal began: who started, the hands as dealt, the first pile and the cut card."""

    deal: int
    first: int
    hands: tuple[tuple[str, ...], ...]
    upcards: tuple[str, ...]
    cut: str | None


class RecordedMove(Struct, frozen=True):
    """One move in canonical text, or `resign` or `forfeit` for a seat that left."""

    seat: int
    text: str
    by: str
    at: str


class RecordedPlayer(Struct, frozen=True):
    """Who sat in a seat, with the level if it was a bot."""

    seat: int
    name: str
    bot: str | None


class RecordedEnd(Struct, frozen=True):
    """Why and when the game ended: `completed`, or the reason that cut it short."""

    reason: str
    at: str


class Record(Struct, frozen=True):
    """A finished game with its seed, so that anyone can check it."""

    format: int
    id: str
    variant: str
    seats: int
    options: Options
    decks: int
    jokers: int
    players: tuple[RecordedPlayer, ...]
    commitment: str
    seed: str
    entropy: tuple[str, ...]
    setup: Setup | None
    deals: tuple[RecordedDeal, ...]
    moves: tuple[RecordedMove, ...]
    scoresheet: tuple[ScoreRow, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    ended: RecordedEnd


def make_record(
    *,
    id: str,
    rules: Rules,
    seed: bytes,
    entropy: Sequence[str],
    setup: Setup | None,
    players: Sequence[RecordedPlayer],
    moves: Sequence[RecordedMove],
    winners: Sequence[int],
    ended: RecordedEnd,
) -> Record:
    """Return a game's record. Its deals, scoresheet and totals come from replaying the moves."""
    decks, jokers = pack_counts(rules)
    record = Record(
        format=RECORD_FORMAT,
        id=id,
        variant=rules.variant,
        seats=rules.seats,
        options=rules.options,
        decks=decks,
        jokers=jokers,
        players=tuple(players),
        commitment=commitment(seed),
        seed=seed.hex(),
        entropy=(*entropy, *[""] * (rules.seats - len(entropy))),
        setup=setup,
        deals=(),
        moves=tuple(moves),
        scoresheet=(),
        totals=(),
        winners=tuple(sorted(winners)),
        ended=ended,
    )
    deals: list[RecordedDeal] = []
    for state, events in replay(record):  # noqa: B007 - the last state is wanted
        deals += deals_begun(events, rules.seats)
    return replace(record, deals=tuple(deals), scoresheet=state.scoresheet, totals=state.totals)


def replay(record: Record) -> Iterator[tuple[State, tuple[Event, ...]]]:
    """Yield the state and its events at the start, and after each move.

    If the game was cut short, the last state is finished, with the record's winners.
    """
    rules = make_rules(record.variant, record.seats, msgspec.to_builtins(record.options))
    setup = record.setup and parse_setup(rules, msgspec.to_builtins(record.setup))
    state, events = new_game(rules, bytes.fromhex(record.seed), record.entropy, setup)
    for move in record.moves:
        yield state, events
        state, events = _play(state, move)
    if record.ended.reason in RULINGS or not (record.ended.reason == COMPLETED or state.finished):
        state = end_game(state, record.winners)
    yield state, events


def pack_counts(rules: Rules) -> tuple[int, int]:
    """Return the decks and the jokers of the pack, for checkers that know no rules."""
    pack = variant_of(rules).pack()
    return pack.count(DECK[0]), pack.count(JOKER)


def deals_begun(events: Iterable[Event], seats: int) -> list[RecordedDeal]:
    """Return the deals that begin among the events of one move."""
    deals: list[RecordedDeal] = []
    for event in events:
        if event.type == "deal_started":
            deals.append(RecordedDeal(event.deal, event.seat or 0, ((),) * seats, (), None))
        elif event.type == "dealt":
            hands = list(deals[-1].hands)
            hands[event.seat or 0] = event.secret
            deals[-1] = replace(deals[-1], hands=tuple(hands))
        elif event.type == "cut":
            deals[-1] = replace(deals[-1], cut=event.cards[0])
        elif event.type == "turned":
            deals[-1] = replace(deals[-1], upcards=event.cards)
    return deals


def _play(state: State, move: RecordedMove) -> tuple[State, tuple[Event, ...]]:
    if move.text not in LEAVING:
        return apply(state, move.seat, parse_move(move.text))
    if state.finished:
        raise Refusal("game_not_active", "This game is over.")
    return leave(state, move.seat), ()
