"""Who did what and when, without the events that followed from it.

A script is text with a line for each step, in which common fragments are single bytes. It names
cards and never a place among the legal moves, so it can be read without any rules.

    ~bot        from here on, the seat of the next step is played by a bot
    @2          the next step is seat 2's, or with no number nobody's
    !joined =   no move: a note, and whom it names
    draw        a move, as a record gives it

Every table and rule here is part of format 1, and must never change.
"""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

OWN_PLAYER = "="

_CARDS = (*(rank + suit for suit in "cdhs" for rank in "A23456789TJQK"), "X")
_FRAGMENTS = (
    *(f"discard {card}\n" for card in _CARDS),
    *(f" {card}" for card in _CARDS),
    *("draw\n", "take\n", "pass\n", "drop\n", "buy\n", "take; ", "take", "; ", " on ", " meld"),
    *("meld", "layoff", "swap", "knock", "declare", "~bot\n", "~player\n", "~timeout\n"),
    *("~orders\n", "!timed_out\n", "@0\n!created =\n", "!joined"),
)
_LONG = dict(enumerate(_FRAGMENTS, start=128))
_SHORT = {fragment: chr(code) for code, fragment in _LONG.items()}
_FRAGMENT = re.compile("|".join(map(re.escape, sorted(_FRAGMENTS, key=len, reverse=True))))
_ENDS_A_TURN = re.compile(r"(?:discard \w+|pass|drop)$")
_FIRST_BY = "player"
# Gaps are counted modulo this many seconds, since a clock may have been put back.
_ERA = 1 << 35


class Line(NamedTuple):
    """A step. It has a `move` or a `note`, which may name a player: by id, or as `OWN_PLAYER`."""

    seat: int | None
    by: str
    at: int
    move: str = ""
    note: str = ""
    player: str = ""


class Script(NamedTuple):
    """Each part is compressed apart: a new seat comes after hours, the same seat after seconds."""

    seats: int
    text: bytes
    waits: bytes
    pauses: bytes


def write(lines: Sequence[Line], *, seats: int) -> Script:
    text: list[str] = []
    gaps: tuple[list[int], list[int]] = [], []
    bys: dict[int | None, str] = {}
    expected = last_seat = None
    last_at = 0
    for line in lines:
        if line.by != bys.get(line.seat, _FIRST_BY):
            text.append(f"~{line.by}")
        if line.seat != expected:
            text.append("@" if line.seat is None else f"@{line.seat}")
        text.append(line.move or f"!{line.note} {line.player}".rstrip())
        gaps[line.seat == last_seat].append((line.at - last_at) % _ERA)
        bys[line.seat], last_seat, last_at = line.by, line.seat, line.at
        expected = _seat_after(line, seats)
    short = _FRAGMENT.sub(lambda found: _SHORT[found[0]], "\n".join([*text, ""]))
    waits, pauses = (deflate(bytes(_as_bytes(each))) for each in gaps)
    return Script(seats, deflate(short.encode("latin-1")), waits, pauses)


def read(script: Script) -> Iterator[Line]:
    gaps = _as_numbers(inflate(script.waits)), _as_numbers(inflate(script.pauses))
    bys: dict[int | None, str] = {}
    seat = last_seat = None
    at, by = 0, ""
    for text in inflate(script.text).decode("latin-1").translate(_LONG).split("\n")[:-1]:
        if text[0] == "~":
            by = text[1:]
        elif text[0] == "@":
            seat = int(text[1:]) if text[1:] else None
        else:
            by = bys[seat] = by or bys.get(seat, _FIRST_BY)
            at = (at + next(gaps[seat == last_seat])) % _ERA
            if text[0] == "!":
                note, _, player = text[1:].partition(" ")
                line = Line(seat, by, at, "", note, player)
            else:
                line = Line(seat, by, at, text)
            yield line
            by, last_seat, seat = "", seat, _seat_after(line, script.seats)


def deflate(data: bytes) -> bytes:
    """Return raw DEFLATE. Short repeats are mostly chance here, so it is also tried without."""
    packers = (
        zlib.compressobj(9, wbits=-15, strategy=strategy)
        for strategy in (zlib.Z_FILTERED, zlib.Z_HUFFMAN_ONLY)
    )
    return min((packer.compress(data) + packer.flush() for packer in packers), key=len)


def inflate(data: bytes) -> bytes:
    return zlib.decompress(data, wbits=-15)


def _seat_after(line: Line, seats: int) -> int | None:
    """A guess, which costs two or three bytes when it is wrong."""
    if line.seat is not None and _ENDS_A_TURN.search(line.move):
        return (line.seat + 1) % seats
    return line.seat


def _as_bytes(numbers: Iterable[int]) -> Iterator[int]:
    """Seven bits to a byte, lowest first. The eighth says that more follow."""
    for number in numbers:
        while number > 127:
            yield 128 | number & 127
            number >>= 7
        yield number


def _as_numbers(data: bytes) -> Iterator[int]:
    number = shift = 0
    for byte in data:
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            yield number
            number = shift = 0
