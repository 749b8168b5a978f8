"""Reads the examples out of the manual."""

import re

from tests.processes import CHECKOUT


def code_blocks(page, language):
    text = (CHECKOUT / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
