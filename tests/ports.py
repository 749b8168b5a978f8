"""Ports that stay free until their server listens, and while it is down between two starts.

A port that the system picks may go to anyone's next connection. These lie below the range that it
picks from, and each is claimed, for as long as this process lives, by a lock on one byte of a file.
"""

import fcntl
import os
import socket
from functools import cache
from pathlib import Path

_UNTRIED = iter(range(20_000, 32_768))


def free_port():
    for port in _UNTRIED:
        try:
            fcntl.lockf(_claims(), fcntl.LOCK_EX | fcntl.LOCK_NB, 1, port)
            with socket.socket() as probe:
                probe.bind(("127.0.0.1", port))
        except OSError:
            continue
        return port
    raise AssertionError("No port is left.")


@cache
def _claims():
    """Not under TMPDIR: runs that each have their own still share the machine's ports."""
    return Path("/tmp", f"meldhouse-test-ports-{os.getuid()}").open("a")
