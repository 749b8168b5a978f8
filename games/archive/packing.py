"""An archive as it is stored: a byte for its format, a CRC-32, and then MessagePack.

A format is read for ever. To change anything that this package stores, add a new one.
"""

from typing import NamedTuple

import msgspec

from config.http.database.framing import body_of, framed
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
    return framed(msgspec.msgpack.encode(archive), format=FORMAT)


def unpack(data: bytes) -> Archive:
    """Read what `pack` wrote. Anything else raises `ValueError`."""
    return _DECODER.decode(body_of(data, format=FORMAT))
