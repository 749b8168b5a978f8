"""The key by which push services know this server (RFC 8292), and the keys of browsers."""

import os
from base64 import b64decode, urlsafe_b64encode
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings


def encode(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def decode(text: str) -> bytes:
    """Read base64 in either alphabet, padded or not. Raises ValueError."""
    bare = text.strip().rstrip("=")
    return b64decode(bare + "=" * (-len(bare) % 4), altchars=b"-_", validate=True)


def new_key() -> str:
    return encode(
        ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value.to_bytes(32)
    )


def private_key() -> ec.EllipticCurvePrivateKey:
    text = settings.VAPID_KEY or _kept_key(Path(getattr(settings, "DATA_DIR"), "vapid-key"))  # noqa: B009
    return _derived(text)


@lru_cache(maxsize=1)
def _derived(text: str) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int.from_bytes(decode(text)), ec.SECP256R1())


def public_key() -> str:
    """Return what a browser takes as `applicationServerKey`."""
    point = private_key().public_key().public_numbers()
    return encode(b"\x04" + point.x.to_bytes(32) + point.y.to_bytes(32))


def browser_key(text: str) -> bytes:
    """Read a subscription's `p256dh`. Raises ValueError unless it is a point on the curve."""
    point = decode(text)
    if len(point) != 65:
        raise ValueError(len(point))
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    return point


def _kept_key(path: Path) -> str:
    if not path.exists():
        # A link appears whole or not at all, and only the first of two racing processes makes it.
        with NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(new_key())
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text()
