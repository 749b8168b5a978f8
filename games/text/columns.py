"""Lays text out for a terminal, where a character may take no column, one or two.

Whatever passes through here loses its control characters, and wraps behind a margin. So a player's
text begins no line, as long as the label or the first word before it is the server's own.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

WIDTH = 80
LEAST_LABEL_WIDTH = 9
MOST_LABEL_WIDTH = 32
INDENT = "  "

_BREAKS = re.compile("[\t-\r\x1c-\x1f\x85\u2028\u2029]")
_CONTROLS = re.compile(
    "[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f\ud800-\udfff]"
)


class Whole(str):
    """A link or a token of the server's, which is of no use if it is broken across lines."""

    __slots__ = ()


class Row(NamedTuple):
    """Pieces behind a label. A piece is kept on one line if it fits on one."""

    label: str
    pieces: Sequence[str]


class Line(NamedTuple):
    """Pieces behind `start`, which is taken as it is. See `flow`."""

    pieces: Sequence[str]
    start: str = ""
    margin: str | None = None


Block = Iterable[Row | Line | str]


def lay_out(blocks: Iterable[Block]) -> str:
    """Wrap every line, line up the rows of all blocks, and part the blocks with blank lines."""
    filled = [lines for block in blocks if (lines := list(block))]
    labels = [width(line.label) for lines in filled for line in lines if isinstance(line, Row)]
    label_width = max([LEAST_LABEL_WIDTH, *(each for each in labels if each <= MOST_LABEL_WIDTH)])

    def lines_of(line: Row | Line | str) -> Iterator[str]:
        if isinstance(line, str):
            return flow([line], margin=INDENT)
        if isinstance(line, Line):
            return flow(line.pieces, start=line.start, margin=line.margin)
        start = f"{flush_left(line.label, label_width)} "
        return flow(line.pieces, start=start, margin=" " * (label_width + 1))

    texts = ("\n".join(each for line in lines for each in lines_of(line)) for lines in filled)
    return "\n\n".join(texts) + "\n"


def sentences(*pieces: str) -> Line:
    return Line(pieces, margin=INDENT)


def flow(pieces: Iterable[str], *, start: str = "", margin: str | None = None) -> Iterator[str]:
    """Fill lines with the pieces. Later lines begin with `margin`, or below the first piece."""
    margin = " " * width(start) if margin is None else margin
    line, used, is_bare = harmless(start), room(start), room(start) <= len(margin)
    for piece in pieces:
        for part in _parts(piece, WIDTH - max(len(margin), used * is_bare)):
            size = room(part)
            if not is_bare and used + size > WIDTH:
                yield line.rstrip()
                line, used = margin, len(margin)
            line, used, is_bare = f"{line}{part} ", used + size + 1, False
    yield line.rstrip()


def harmless(text: str) -> str:
    """Return `text` without what would break a line, steer a terminal or turn the writing round."""
    return text if text.isprintable() else _CONTROLS.sub("", _BREAKS.sub(" ", text))


def width(text: str) -> int:
    return len(text) if text.isascii() else int(_widths().wcswidth(harmless(text)))


def room(text: str) -> int:
    """Return the most columns that it can take: some terminals give each vowel sign its own."""
    return len(text) if text.isascii() else sum(map(_room_of, text))


def flush_left(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def flush_right(text: str, columns: int) -> str:
    return " " * (columns - width(text)) + text


def clipped(text: str, columns: int) -> str:
    return text if room(text) <= columns else f"{next(_cut(text, columns - 1))}…"


def parted(pieces: Sequence[str], sign: str = ",") -> list[str]:
    return [*(piece + sign for piece in pieces[:-1]), *pieces[-1:]]


def _parts(piece: str, columns: int) -> list[str]:
    text = harmless(piece)
    if isinstance(piece, Whole) or room(text) <= columns:
        return [text]
    return [part for word in text.split() for part in _cut(word, columns)]


def _cut(word: str, columns: int) -> Iterator[str]:
    """Cut a word that no line can hold, or the terminal would carry it on at the left edge."""
    begin = used = 0
    for place, character in enumerate(word):
        size = _room_of(character)
        if used + size > columns:
            yield word[begin:place]
            begin, used = place, 0
        used += size
    yield word[begin:]


@lru_cache(maxsize=4096)
def _room_of(character: str) -> int:
    return max(1, int(_widths().wcwidth(character)))


@cache
def _widths() -> ModuleType:
    # Its tables are large, so only a server that is asked for such text loads them.
    return import_module("wcwidth")
