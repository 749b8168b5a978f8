"""The stored form of a stretch of a feed. What one release has written, every later one reads.

Format 1 is the byte 1, a CRC-32, and a MessagePack array of `_Columns`. It lists runs: events of
one game that follow one another, or one piece of news. Cursors are implied by the chunk's last.
"""

import zlib
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import msgspec

from config.http.database.framing import body_of, framed
from config.http.values import ID_ALPHABET, ID_LENGTH
from games.feed.schemas import News

FORMAT = 1
# A page reads the steps up to the end of its last run, so none is made longer than this.
LONGEST_JOINED = 32

_ID_BYTES = 13
_AS_BASE_32 = str.maketrans(ID_ALPHABET, "0123456789abcdefghijklmnopqrstuv")
_RAW = -zlib.MAX_WBITS


class Run(NamedTuple):
    """The `size` cursors up to `cursor`, as in an `Entry`. It ends where one of them did."""

    cursor: int
    size: int
    game_id: str
    seq: int | None
    news: str

    @property
    def after(self) -> int:
        return self.cursor - self.size


class _Columns(msgspec.Struct, array_like=True):
    """Each but `games` is a MessagePack array under raw DEFLATE, with a code of its own."""

    # In the order of their first runs. An id in the usual form is a number of 13 bytes.
    games: list[Any]
    # For each run, how many games ago its game last had one, from 1. 0 for the next of `games`.
    picks: bytes
    # For each run, its number of events. 0 for news.
    sizes: bytes
    # For each run of events, how many of its game's events lie between it and that game's last run.
    skips: bytes
    # For each piece of news, its type and seat. For one that is not understood, its text.
    kinds: bytes
    # For each that is understood, the seconds since the one before, or since 1970.
    pauses: bytes


def joined(runs: Iterable[Run]) -> list[Run]:
    """Make one run of neighbours that hold consecutive events of one game."""
    kept: list[Run] = []
    for run in runs:
        last = kept[-1] if kept else None
        if (
            last
            and run.seq is not None
            and (last.game_id, last.seq) == (run.game_id, run.seq - run.size)
            and last.size + run.size <= LONGEST_JOINED
        ):
            kept[-1] = run._replace(size=last.size + run.size)
        else:
            kept.append(run)
    return kept


def encode(runs: Sequence[Run]) -> bytes:
    """The runs must have no gap between their cursors."""
    seqs: dict[str, int] = {}
    recent: list[str] = []
    picks, sizes, skips, pauses = list[int](), list[int](), list[int](), list[int]()
    kinds: list[object] = []
    second = 0
    for _, size, game_id, seq, text in runs:
        if game_id in seqs:
            picks.append(recent.index(game_id) + 1)
            del recent[picks[-1] - 1]
        else:
            picks.append(0)
            seqs[game_id] = 0
        recent.insert(0, game_id)
        sizes.append(0 if seq is None else size)
        if seq is not None:
            skips.append(seq - size - seqs[game_id])
            seqs[game_id] = seq
        elif news := read_news(text):
            kinds.append((news.type, news.seat))
            pauses.append(int(news.at.timestamp()) - second)
            second += pauses[-1]
        else:
            kinds.append(text)
    deflated = [_deflate(column) for column in (picks, sizes, skips, kinds, pauses)]
    columns = _Columns([*map(_pack_id, seqs)], *deflated)
    return framed(msgspec.msgpack.encode(columns), format=FORMAT)


def decode(data: bytes, *, cursor: int) -> list[Run]:
    """Return the runs of a chunk that ends at `cursor`."""
    columns = _columns(data)
    picks, sizes = _inflate(columns.picks), _inflate(columns.sizes)
    skips, kinds, pauses = (
        iter(_inflate(column)) for column in (columns.skips, columns.kinds, columns.pauses)
    )
    games = map(_unpack_id, columns.games)
    seqs: dict[str, int] = {}
    recent: list[str] = []
    runs, second = [], 0
    cursor -= sum(sizes) + sizes.count(0)
    for pick, size in zip(picks, sizes, strict=True):
        game_id = recent.pop(pick - 1) if pick else next(games)
        recent.insert(0, game_id)
        cursor += size or 1
        if size:
            seq = seqs[game_id] = seqs.get(game_id, 0) + next(skips) + size
            runs.append(Run(cursor, size, game_id, seq, ""))
            continue
        text = next(kinds)
        if not isinstance(text, str):
            second += next(pauses)
            news = News(text[0], text[1], datetime.fromtimestamp(second, UTC))
            text = msgspec.json.encode(news).decode()
        runs.append(Run(cursor, 1, game_id, None, text))
    return runs


def game_ids(data: bytes) -> list[str]:
    return [*map(_unpack_id, _columns(data).games)]


def read_news(text: str) -> News | None:
    """Return None unless it is news at a whole second of UTC, which is all that is ever written."""
    try:
        news = msgspec.json.decode(text, type=News)
    except msgspec.DecodeError:
        return None
    return news if news.at.tzinfo is UTC and not news.at.microsecond else None


def _columns(data: bytes) -> _Columns:
    return msgspec.msgpack.decode(body_of(data, format=FORMAT), type=_Columns)


def _deflate(column: Sequence[object]) -> bytes:
    """Looking for repeats helps a column that has them, and harms one that is nearly random."""
    if not column:
        return b""
    plain = msgspec.msgpack.encode(column)
    ways = (zlib.Z_DEFAULT_STRATEGY, zlib.Z_HUFFMAN_ONLY)
    packers = (zlib.compressobj(wbits=_RAW, strategy=way) for way in ways)
    return min((packer.compress(plain) + packer.flush() for packer in packers), key=len)


def _inflate(data: bytes) -> list[Any]:
    return msgspec.msgpack.decode(zlib.decompress(data, _RAW), type=list) if data else []


def _pack_id(game_id: str) -> bytes | str:
    if len(game_id) != ID_LENGTH or game_id.strip(ID_ALPHABET):
        return game_id
    return int(game_id.translate(_AS_BASE_32), 32).to_bytes(_ID_BYTES)


def _unpack_id(packed: bytes | str) -> str:
    if isinstance(packed, str):
        return packed
    number = int.from_bytes(packed)
    return "".join([ID_ALPHABET[number >> 5 * place & 31] for place in reversed(range(ID_LENGTH))])
