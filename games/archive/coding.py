"""Ways to make things short. Bits are handled as text, in which Python searches and slices fast."""

import zlib
from collections.abc import Iterable, Iterator, Sequence

_ORDERS = range(20)


def pack_bits(bits: Iterable[str]) -> bytes:
    """The first bit is the highest. A 1 goes before it, which keeps leading zeros."""
    number = int("".join(["1", *bits]), 2)
    return number.to_bytes((number.bit_length() + 7) // 8)


def unpack_bits(data: bytes) -> str:
    return f"{int.from_bytes(data):b}"[1:]


def pack_numbers(numbers: Sequence[int]) -> bytes:
    """Return exponential Golomb codes, after a byte for the order that makes them shortest."""
    if not numbers:
        return b""
    order = min(_ORDERS, key=lambda k: sum(2 * (n + (1 << k)).bit_length() - k for n in numbers))
    codes = (f"{number + (1 << order):b}" for number in numbers)
    return bytes([order]) + pack_bits("0" * (len(code) - order - 1) + code for code in codes)


def unpack_numbers(data: bytes) -> Iterator[int]:
    bits, start = unpack_bits(data[1:]), 0
    while start < len(bits):
        one = bits.index("1", start)
        start = one + (one - start) + data[0] + 1
        yield int(bits[one:start], 2) - (1 << data[0])


def deflate(data: bytes, *, usual: bytes = b"") -> bytes:
    """Return raw DEFLATE, with `usual` as its dictionary. Repeats may be chance, and not pay."""
    packers = (
        zlib.compressobj(9, wbits=-15, strategy=strategy, zdict=usual)
        for strategy in (zlib.Z_DEFAULT_STRATEGY, zlib.Z_FILTERED, zlib.Z_HUFFMAN_ONLY)
    )
    return min((packer.compress(data) + packer.flush() for packer in packers), key=len)


def inflate(data: bytes, *, usual: bytes = b"") -> bytes:
    return zlib.decompressobj(wbits=-15, zdict=usual).decompress(data)
