"""What a meld is, how written cards are read as one, and how cards are laid off on one."""

from engine.melds.meld import (
    LONGEST_RUN,
    SMALLEST_SET,
    Meld,
    MeldRules,
    Written,
    parse_written,
    written_names,
)
from engine.melds.reading import Grown, lay_off, read_contract, read_meld, readings
from engine.melds.sets import named_rank

__all__ = [
    "LONGEST_RUN",
    "SMALLEST_SET",
    "Grown",
    "Meld",
    "MeldRules",
    "Written",
    "lay_off",
    "named_rank",
    "parse_written",
    "read_contract",
    "read_meld",
    "readings",
    "written_names",
]
