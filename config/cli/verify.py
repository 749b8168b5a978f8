"""`meldhouse verify`: checks a record with no server, database or data folder."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from config.cli.failure import Failure
from engine import verify_record
from engine.refusal import Refusal
from engine.verify import MAX_RECORD_BYTES


def main(argv: Sequence[str]) -> int:
    parser = ArgumentParser(
        prog="meldhouse verify",
        description="Check a record's seed against its commitment, and redo every shuffle, move"
        " and score.",
    )
    parser.add_argument("record", help="a file from GET /api/v1/games/ID/record, or - for stdin")
    try:
        record = verify_record(_read(parser.parse_args(argv).record))
    except Refusal as refusal:
        raise Failure(f"The record does not verify. {_printable(refusal.message)}") from None
    print(
        f"The record verifies: {record.variant}, deals {len(record.deals)},"
        f" moves {len(record.moves)}, totals {list(record.totals)}.\n"
        f"Its commitment is {record.commitment}.\n"
        "Compare that with the one that you were shown before the game."
    )
    return 0


def _read(name: str) -> bytes:
    """Read one byte too many at most, which is enough for the engine to refuse it."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise Failure(f"Cannot read {name}: {error.strerror}.") from None


def _printable(text: str) -> str:
    """A refusal may quote the record, which a stranger wrote."""
    return "".join(character if character.isprintable() else "?" for character in text)
