"""The names that programs rely on, beyond the schema."""

import re

import engine
import engine.bots
from config.cli import COMMANDS
from tests.processes import CHECKOUT

SOURCE = "\n".join(
    file.read_text()
    for package in ("config", "engine", "games", "players")
    for file in (CHECKOUT / package).rglob("*.py")
)


def public_names():
    def named(pattern):
        return sorted(set(re.findall(pattern, SOURCE)))

    return {
        "engine": sorted(engine.__all__),
        "engine.bots": sorted(engine.bots.__all__),
        "bot levels": sorted(engine.bots.LEVELS),
        "variants": sorted(engine.VARIANTS),
        "commands": sorted(COMMANDS),
        "flags": named(r'"(--[a-z][\w-]+)"'),
        "settings": named(r'"(MELDHOUSE_[A-Z_]+)"'),
        "rates": named(r'"(\w+)": "\d+/(?:second|minute|hour|day)"'),
        "error codes": named(r'(?:Refusal\(|Problem\(\s*\d+,)\s*"(\w+)"'),
    }
