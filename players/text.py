"""Makes what people type safe to show to other people: in pages, logs, mail and terminals."""

import re
import unicodedata

from config.http.problems import invalid_field

MAX_STACKED_MARKS = 4

# Emoji and several scripts need these between letters: the two joiners, and the tags of flags.
_JOINERS = frozenset("\u200c\u200d")
_FLAG = "\U0001f3f4"
_TAGS = re.compile(f"({_FLAG}[\U000e0061-\U000e007a]{{2,6}}\U000e007f)|[\U000e0000-\U000e007f]")
# Letters and symbols by category, yet drawn as nothing.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")


def one_line(text: str) -> str:
    """Return `text` in NFC with single spaces, and no line breaks, controls or bidi overrides."""
    text = _BLANKS.sub(" ", _TAGS.sub(lambda found: found[1] or "", text))
    return " ".join(filter(None, map(_visible, text.split())))


def paragraphs(text: str) -> str:
    """Like `one_line`, but keep line breaks, as plain newlines with no more than one blank line."""
    return re.sub("\n{3,}", "\n\n", "\n".join(map(one_line, text.splitlines()))).strip()


def required_text(text: str, *, field: str, lines: bool = False) -> str:
    """Return the clean text of a request's field, and refuse it if nothing visible is left."""
    clean = paragraphs(text) if lines else one_line(text)
    if not clean:
        raise invalid_field(field, f"'{field}' must hold something that can be seen.")
    # NFC lengthens a few letters, which could push a text past the limit that it was held to.
    return clean[: len(text)]


def _visible(word: str) -> str:
    kept: list[str] = []
    marks = 0
    for character in word:
        category = unicodedata.category(character)
        if category.startswith("M") or character in _JOINERS:
            marks += 1
            if kept and marks <= MAX_STACKED_MARKS:
                kept.append(character)
        elif category not in ("Cc", "Cf", "Cs") or "\U000e0061" <= character <= "\U000e007f":
            marks = 0
            kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept).rstrip("".join(_JOINERS)))
