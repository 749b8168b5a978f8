"""The shuffle that players can redo. docs/fairness.md is its specification."""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from engine.cards import DECK, JOKER, Card

_LABEL = b"meldhouse-shuffle-1"
_WORDS = 1 << 32
_BLOCK_ADDRESS = struct.Struct(">III")
_BLOCK_WORDS = struct.Struct(">8I")


def commitment(seed: bytes) -> str:
    """Return what the server shows before a game, in place of its seed."""
    return hashlib.sha256(seed).hexdigest()


def game_key(seed: bytes, entropy: Sequence[str]) -> bytes:
    """Mix the seed with each seat's entropy into the key of all the game's shuffles."""
    parts = [_LABEL, *(text.encode() for text in entropy)]
    # With each length in front, no two lists of texts give the same message.
    message = b"".join(len(part).to_bytes(4, "big") + part for part in parts)
    return hmac.digest(seed, message, "sha256")


def words(key: bytes, deal: int, reshuffle: int) -> Iterator[int]:
    """Yield one shuffle's endless stream of 32-bit numbers."""
    for block in count():
        address = _BLOCK_ADDRESS.pack(deal, reshuffle, block)
        yield from _BLOCK_WORDS.unpack(hmac.digest(key, address, "sha256"))


def below(stream: Iterator[int], bound: int) -> int:
    """Return a number under `bound`, each equally likely."""
    # The words past the last whole multiple of the bound would favour low numbers.
    limit = _WORDS - _WORDS % bound
    word = next(stream)
    while word >= limit:
        word = next(stream)
    return word % bound


def shuffled(cards: Iterable[Card], key: bytes, deal: int, reshuffle: int = 0) -> list[Card]:
    """Return the cards after a Fisher-Yates shuffle, the top card first."""
    order = list(cards)
    stream = words(key, deal, reshuffle)
    for last in range(len(order) - 1, 0, -1):
        other = below(stream, last + 1)
        order[last], order[other] = order[other], order[last]
    return order


def first_seat(key: bytes, seats: int) -> int:
    """Return who starts deal 1."""
    return below(words(key, 0, 0), seats)


def pack_of(decks: int, jokers: int) -> tuple[Card, ...]:
    """Return a pack in the order from which it is shuffled."""
    return DECK * decks + (JOKER,) * jokers
