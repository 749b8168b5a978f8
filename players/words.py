"""The operator's word list, for names and chat.

An entry matches whole words only, so that "ass" leaves "classic" alone; a * at either end lets it
match inside longer words. Case, spacing, stretching and look-alike letters hide nothing.
"""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import groupby

from django.conf import settings

from config.http.problems import invalid_field
from players.lookalikes import in_plain_letters
from players.models import BlockedWord

_STAND_INS = {"a": "4@", "e": "3", "i": "1!|", "l": "1|", "o": "0", "s": "5$", "t": "7"}
_LETTER = r"[^\W\d]"
# Not an apostrophe, or "he'll" would spell "hell".
_GAP = r"[^\w']{0,3}"
# Or "As 5s" would spell a word.
_CARD = re.compile(r"\b(?:10|[2-9atjqk])[cdhs]\b(?=[ ,]+(?:10|[2-9atjqk])[cdhs]\b)", re.IGNORECASE)
_STROKE = re.compile(r"(?<=[a-z])I+|(?<=[A-Z])l(?=[A-Z])")


def holds_blocked_word(text: str) -> bool:
    listed = BlockedWord.objects.values_list("word", flat=True)
    return holds_any(text, (*settings.BLOCKED_WORDS, *listed))


def refuse_blocked_words(text: str, *, field: str) -> None:
    if holds_blocked_word(text):
        raise invalid_field(field, f"'{field}' holds a word that this server does not allow.")


def holds_any(text: str, entries: tuple[str, ...]) -> bool:
    pattern = _pattern(entries)
    return pattern is not None and any(
        not found[0].isdigit()
        for reading in {_read(text), _read(text.lower())}
        for found in pattern.finditer(reading)
    )


def _read(text: str) -> str:
    text = _CARD.sub("'", in_plain_letters(text.replace("’", "'")))
    text = _STROKE.sub(lambda found: "1" * len(found[0]), text)
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text).casefold()
    return re.sub(r"(.)\1{3,}", r"\1\1\1", text)


@lru_cache(maxsize=4)
def _pattern(entries: tuple[str, ...]) -> re.Pattern[str] | None:
    start, end = f"(?<!{_LETTER})", f"(?!{_LETTER})"
    # Grouped by how they open, so that a long list is not tried whole at every letter of a text.
    spellings = defaultdict(list)
    for entry in entries:
        letters = [each for each in in_plain_letters(entry.lower()).casefold() if each.isalnum()]
        if not letters:
            continue
        first = f"(?={_shape(letters[0])})"
        spellings[first + start].append(_spelling(letters, _GAP) + end)
        # Inside longer words there may be no gaps, or the ends of two innocent words would meet.
        if "*" in entry:
            opening = first if entry.startswith("*") else first + start
            spellings[opening].append(_spelling(letters, "") + ("" if entry.endswith("*") else end))
    groups = [f"{opening}(?:{'|'.join(each)})" for opening, each in spellings.items()]
    return re.compile("|".join(groups)) if groups else None


def _shape(letter: str) -> str:
    return f"[{letter}{_STAND_INS.get(letter, '')}]"


def _spelling(letters: list[str], gap: str) -> str:
    """A letter may be stretched to three, but not doubled: "good" is not "god"."""
    runs = []
    for letter, run in groupby(letters):
        shape = _shape(letter)
        runs.append(f"(?:{gap.join(shape for _ in run)}|{shape}{{3}})")
    return gap.join(runs)
