"""Who did what and when, without the events that followed from it.

A script is text with a line for each step. It names cards and never a place among the legal moves,
so it can be read without any rules.

    ~bot          from the next step on, that step's seat is played by a bot
    @2            the next step is seat 2's, or with no number nobody's
    !joined =     no move: a note, and whom it names
    discard *     a move as a record gives it, less its cards

Common fragments of it become single bytes, and it is compressed. Cards and times do not compress,
and are kept apart as bits. Every table and rule here is part of format 1, and must never change.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.archive import coding

OWN_PLAYER = "="

_CARDS = (*(rank + suit for suit in "cdhs" for rank in "A23456789TJQK"), "X")
_BITS_OF = {card: f"{number:06b}" for number, card in enumerate(_CARDS)}
_CARD_OF = {bits: card for card, bits in _BITS_OF.items()}
_CARD = re.compile(r"\b(?:[A2-9TJQK][cdhs]|X)\b")
_FRAGMENTS = (
    *("draw\ndiscard *\n", "take\ndiscard *\n", "draw\nlayoff * on ", "draw\nmeld * * *"),
    *("discard *\n", "; discard *\n", "\ndiscard *\n", "draw\n", "take\n", "take", "take; "),
    *("layoff * on ", "; layoff * on ", "\nlayoff * on ", "layoff * *", " layoff * on ", " on "),
    *("meld * * *", " meld * * *", "; meld * * *", ", * * *", " *", "=*", "swap * on ", "; "),
    *("pass\n", "drop\n", "buy\n", "knock *\n", "declare *\n", "resign\n", "forfeit\n"),
    *("@0\n", "@1\n", "@2\n", "@3\n", "~bot\n", "~player\n", "~timeout\n", "~orders\n"),
    *("@0\n!created =\n", "!joined =\n", "@\n!deal_started\n", "@\n!game_ended", "!timed_out\n"),
    "@0\n!created =\n@1\n!joined =\n@\n!deal_started\n",
)
_LONG = dict(enumerate(_FRAGMENTS, start=128))
_SHORT = {fragment: chr(code) for code, fragment in _LONG.items()}
_FRAGMENT = re.compile("|".join(map(re.escape, sorted(_FRAGMENTS, key=len, reverse=True))))
_ENDS_A_TURN = re.compile(r"(?:discard \w+|pass|drop)$")
_PERSON = "player"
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
    """`gaps` holds the seconds before each step, in three lists by their usual size."""

    seats: int
    began: int
    text: bytes
    cards: bytes
    gaps: tuple[bytes, ...]


def write(lines: Sequence[Line], *, seats: int) -> Script:
    text: list[str] = []
    cards: list[str] = []
    gaps: list[list[int]] = [[], [], []]
    bys: dict[int | None, str] = {}
    expected = last_seat = None
    last_at = lines[0].at
    for line in lines:
        if line.by != bys.get(line.seat, _PERSON):
            text.append(f"~{line.by}")
        if line.seat != expected:
            text.append("@" if line.seat is None else f"@{line.seat}")
        text.append(_CARD.sub("*", line.move) or f"!{line.note} {line.player}".rstrip())
        cards += _CARD.findall(line.move)
        gaps[_kind_of_gap(line.seat, line.by, last_seat)].append((line.at - last_at) % _ERA)
        bys[line.seat], last_seat, last_at = line.by, line.seat, line.at
        expected = _seat_after(line, seats)
    short = _FRAGMENT.sub(lambda found: _SHORT[found[0]], "\n".join([*text, ""]))
    return Script(
        seats=seats,
        began=lines[0].at,
        text=coding.deflate(short.encode("latin-1")),
        cards=coding.pack_bits(_BITS_OF[card] for card in cards),
        gaps=tuple(map(coding.pack_numbers, gaps)),
    )


def read(script: Script) -> Iterator[Line]:
    gaps = [coding.unpack_numbers(each) for each in script.gaps]
    bys: dict[int | None, str] = {}
    seat = last_seat = None
    at, by = script.began, ""
    for text in _text_of(script).split("\n")[:-1]:
        if text[0] == "~":
            by = text[1:]
        elif text[0] == "@":
            seat = int(text[1:]) if text[1:] else None
        else:
            by = bys[seat] = by or bys.get(seat, _PERSON)
            at = (at + next(gaps[_kind_of_gap(seat, by, last_seat)])) % _ERA
            if text[0] == "!":
                note, _, player = text[1:].partition(" ")
                line = Line(seat, by, at, "", note, player)
            else:
                line = Line(seat, by, at, text)
            yield line
            by, last_seat, seat = "", seat, _seat_after(line, script.seats)


def _text_of(script: Script) -> str:
    first, *pieces = coding.inflate(script.text).decode("latin-1").translate(_LONG).split("*")
    bits = coding.unpack_bits(script.cards)
    cards = (_CARD_OF[bits[start : start + 6]] for start in range(0, len(bits), 6))
    return first + "".join([card + piece for card, piece in zip(cards, pieces, strict=True)])


def _kind_of_gap(seat: int | None, by: str, last_seat: int | None) -> int:
    """A person comes after hours, and goes on after seconds. The server mostly acts at once."""
    if by != _PERSON or seat is None:
        return 2
    return int(seat == last_seat)


def _seat_after(line: Line, seats: int) -> int | None:
    """A guess, which costs a byte or two when it is wrong."""
    if line.seat is not None and _ENDS_A_TURN.search(line.move):
        return (line.seat + 1) % seats
    return line.seat
