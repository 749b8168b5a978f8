"""The codes that friends read to each other."""

import re

from config.http.values import random_text

LENGTH = 8
# Without 0 O, 1 I L, 2 Z, 5 S, 8 B, and U, which passes for V.
ALPHABET = "ACDEFGHJKMNPQRTVWXY34679"

_SEPARATORS = re.compile(r"[\s\-_\u200b\u2010-\u2015\u2212\ufeff]")


def new() -> str:
    return random_text(ALPHABET, LENGTH)


def read(text: str) -> str | None:
    """Return the code in what someone typed or pasted, be it the whole invite link."""
    code = _SEPARATORS.sub("", text.strip().rstrip("/").rpartition("/")[2]).upper()
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
