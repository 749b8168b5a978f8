"""Pieces of the English sentences in refusals, events and scoresheets."""

import difflib
from collections.abc import Iterable, Sequence

RANK_WORDS = (
    *("aces", "twos", "threes", "fours", "fives", "sixes", "sevens"),
    *("eights", "nines", "tens", "jacks", "queens", "kings"),
)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_QUOTED_CHARS = 30


def counted(number: int, noun: str) -> str:
    """Return "one run", "two sets" or "14 cards"."""
    amount = _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)
    return f"{amount} {noun}" if number == 1 else f"{amount} {noun}s"


def listed(parts: Sequence[str], last: str = "and") -> str:
    """Return "a", "a and b" or "a, b and c"."""
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def quoted(text: str) -> str:
    """Return a user's text, cut short and with control characters escaped."""
    return repr(text[:_QUOTED_CHARS])


def suggestion(unknown: str, known: Iterable[str]) -> str:
    """Return a sentence with the nearest known name, or with them all if none is near."""
    names = list(known)
    nearest = difflib.get_close_matches(unknown[:_QUOTED_CHARS].strip().lower(), names, n=1)
    return f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from {listed(names)}."
