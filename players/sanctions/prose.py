"""Reasons, reports and appeals: text that may run to several lines."""

import re

# Control codes, and the marks that reverse the order in which text is drawn.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def clean_prose(text: str) -> str:
    return _UNSEEN.sub("", "\n".join(text.splitlines())).strip()
