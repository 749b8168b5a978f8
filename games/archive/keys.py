"""The idempotency keys of a game's moves, in under four bytes each.

A key is hashed to one of 2**14 places for each key of the game, and its fingerprint to 14 bits. So
a true repeat is always known. One new key in 16,384 is taken for a used one, and one other body in
16,384 for the first. Nothing can be played in an archived game, so either changes only the status.

The places are sorted, and the distances between them are Rice codes. This is part of format 1.
"""

from collections.abc import Collection, Iterator
from hashlib import sha256
from typing import NamedTuple

from games.archive import coding

_KEY_BITS = 14
_BODY_BITS = 14
_TAIL_BITS = _KEY_BITS + _BODY_BITS


class Used(NamedTuple):
    """A key that a seat sent, and the fingerprint of the body that came with it."""

    seat: int | None
    key: str
    fingerprint: str


class Keys(NamedTuple):
    size: int
    codes: bytes


def write(used: Collection[Used]) -> Keys:
    bits, last = [], 0
    for place, body in sorted(_hashed(each, len(used)) for each in used):
        whole, rest = divmod(place - last, 1 << _KEY_BITS)
        bits.append(f"{'1' * whole}0{rest:0{_KEY_BITS}b}{body:0{_BODY_BITS}b}")
        last = place
    return Keys(len(used), coding.pack_bits(bits))


def is_same_body(keys: Keys, sent: Used) -> bool | None:
    """Tell whether the key came with this body before. None means that it never came."""
    if not keys.size:
        return None
    wanted, body = _hashed(sent, keys.size)
    bodies = [each for place, each in read(keys) if place == wanted]
    return body in bodies if bodies else None


def are_kept(keys: Keys, used: Collection[Used]) -> bool:
    return list(read(keys)) == sorted(_hashed(each, keys.size) for each in used)


def read(keys: Keys) -> Iterator[tuple[int, int]]:
    bits = coding.unpack_bits(keys.codes)
    start = place = 0
    for _ in range(keys.size):
        zero = bits.index("0", start)
        rest, body = divmod(int(bits[zero + 1 : zero + 1 + _TAIL_BITS], 2), 1 << _BODY_BITS)
        place += ((zero - start) << _KEY_BITS) + rest
        start = zero + 1 + _TAIL_BITS
        yield place, body


def _hashed(used: Used, size: int) -> tuple[int, int]:
    place = _number(f"{used.seat} {used.key}") % (size << _KEY_BITS)
    return place, _number(f"{used.key} {used.fingerprint}") % (1 << _BODY_BITS)


def _number(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest()[:8])
