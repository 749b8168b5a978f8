"""An archive as it is stored: a byte for its format, a CRC-32, and then MessagePack.

A format is read for ever. To change anything that this package stores, add a new one.
"""

import zlib
from typing import NamedTuple

import msgspec

from games.archive.keys import Keys
from games.archive.outline import Outline
from games.archive.script import Script

FORMAT = 1


class Archive(NamedTuple):
    """`literals` is empty, or compressed JSON: by step, any events that a replay does not give."""

    rules: bytes
    outline: Outline
    script: Script
    keys: Keys
    literals: bytes


_DECODER = msgspec.msgpack.Decoder(Archive)


def pack(archive: Archive) -> bytes:
    body = msgspec.msgpack.encode(archive)
    return bytes([FORMAT]) + zlib.crc32(body).to_bytes(4) + body


def unpack(data: bytes) -> Archive:
    """Read what `pack` wrote. Anything else raises `ValueError`."""
    if data[:1] != bytes([FORMAT]):
        raise ValueError("This archive is in a format that this release does not know.")
    if data[1:5] != zlib.crc32(body := data[5:]).to_bytes(4):
        raise ValueError("This archive does not match its checksum.")
    return _DECODER.decode(body)
