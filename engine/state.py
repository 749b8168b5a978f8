"""A whole game between moves, and the form in which it is stored."""

import msgspec
from msgspec import Struct

from engine.catalog import Rules
from engine.scoring import ScoreRow
from engine.table import Table

STATE_FORMAT = 1


class State(Struct, frozen=True, gc=False):
    """A game, hidden cards and all. No rule reads `scoresheet`, so it may be stored apart."""

    rules: Rules
    table: Table
    deals_won: tuple[int, ...]
    left: tuple[int, ...] = ()  # the seats that can no longer win
    finished: bool = False
    winners: tuple[int, ...] = ()
    scoresheet: tuple[ScoreRow, ...] = ()
    format: int = STATE_FORMAT

    @property
    def turn(self) -> int | None:
        return None if self.finished else self.table.turn

    @property
    def phase(self) -> str | None:
        return None if self.finished else self.table.phase

    @property
    def turn_number(self) -> int:
        """A count that rises whenever a seat's turn, or an offer to it, begins."""
        return self.table.turn_number

    @property
    def deal(self) -> int:
        return self.table.deal

    @property
    def totals(self) -> tuple[int, ...]:
        return self.table.totals


_ENCODER = msgspec.json.Encoder()
_DECODER = msgspec.json.Decoder(State)


def dump_state(state: State) -> str:
    """Return compact JSON. It holds every hidden card, and the key of all later shuffles."""
    return _ENCODER.encode(state).decode()


def load_state(text: str | bytes) -> State:
    """Read what `dump_state` wrote. Anything else raises `ValueError`."""
    try:
        state = _DECODER.decode(text)
    except msgspec.DecodeError as error:
        raise ValueError(f"This is not a stored game: {error}") from error
    if state.format != STATE_FORMAT:
        raise ValueError(f"This game is stored in format {state.format}, not {STATE_FORMAT}.")
    return state
