"""The frame of a packed value: a byte for its format, a CRC-32 of the body, and the body."""

import zlib


def framed(body: bytes, *, format: int) -> bytes:
    return bytes([format]) + zlib.crc32(body).to_bytes(4) + body


def body_of(data: bytes, *, format: int) -> bytes:
    """Raise `ValueError` unless it is whole, and in this format."""
    if data and data[0] != format:
        raise ValueError(f"A packed value has format {data[0]}, which this release does not know.")
    if len(data) < 5 or data[1:5] != zlib.crc32(body := data[5:]).to_bytes(4):
        raise ValueError("A packed value does not match its checksum.")
    return body
