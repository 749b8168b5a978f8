"""Reads text as the eye does, by Unicode's table of confusable letters (UTS #39)."""

import re
import unicodedata
from functools import cache, lru_cache

from confusable_homoglyphs.utils import load

KEY_LENGTH = 200

_ACCENTS = re.compile("[\u0300-\u036f\u200c\u200d\ufe00-\ufe0f]")
_LATIN_VARIANT = re.compile(r"LATIN (?:\w+ )?LETTER (?:SMALL CAPITAL |DOTLESS )?(\w)(?: WITH .*)?")
_SAME_SHAPE = str.maketrans("i1|0", "lllo")


def in_plain_letters(text: str) -> str:
    """Drop accents, and put a to z for the letters that imitate them. A bare stroke becomes 1."""
    if text.isascii():
        return text
    return "".join(map(_plain_letter, _ACCENTS.sub("", unicodedata.normalize("NFKD", text))))


def name_key(name: str) -> str:
    """Return a key that names share if they differ only by case, spacing or look-alike letters."""
    letters = in_plain_letters(name).casefold().translate(_SAME_SHAPE)
    key = "".join(each for each in letters if unicodedata.category(each)[0] in "LMN") or letters
    return key.replace("rn", "m").replace("vv", "w")[:KEY_LENGTH]


def mixes_alphabets(name: str) -> bool:
    """Say whether a word of a to z has a Greek or Cyrillic twin of one of them slipped in."""
    return any(
        re.search("[A-Za-z]", word) and any(map(_is_foreign_twin, word))
        for word in re.findall(r"[^\W\d_]+", name)
    )


def _is_foreign_twin(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith(("CYRILLIC", "GREEK")) and letter in _twins()


@lru_cache(maxsize=4096)
def _plain_letter(letter: str) -> str:
    if letter.isascii():
        return letter
    if variant := _LATIN_VARIANT.fullmatch(unicodedata.name(letter, "")):
        return variant[1] if letter.isupper() else variant[1].lower()
    # Both cases of a letter must read alike, though often only one of them has a twin.
    for form in (letter, letter.upper(), letter.lower()):
        if twin := _twins().get(form):
            return "1" if twin == "l" else twin.upper() if letter.isupper() else twin.lower()
    return letter


@cache
def _twins() -> dict[str, str]:
    return {
        letter: twin["c"]
        for letter, twins in load("confusables.json").items()
        for twin in twins
        if not letter.isascii() and twin["c"].isascii() and twin["c"].isalnum()
    }
