"""The one reader of environment variables."""

import builtins as plain
import os
from collections.abc import Sequence
from ipaddress import ip_network

from django.core.exceptions import ImproperlyConfigured

_ON = ("on", "true", "yes", "1")
_OFF = ("off", "false", "no", "0")


def _text(variable: str) -> str:
    return os.environ.get(variable, "").strip()


class Environment:
    """Refuses what it cannot read, naming the variable. An empty variable counts as unset.

    django-environ's readers take a mistyped switch for "off", and drop a secret that starts with $.
    """

    def str(self, variable: plain.str, default: plain.str = "") -> plain.str:
        return _text(variable) or default

    def list(self, variable: plain.str, default: Sequence[plain.str] = ()) -> plain.list[plain.str]:
        items = (item.strip() for item in _text(variable).split(","))
        return [item for item in items if item] or [*default]

    def bool(self, variable: plain.str, default: plain.bool) -> plain.bool:
        text = _text(variable).lower()
        if text and text not in _ON + _OFF:
            raise ImproperlyConfigured(f"{variable} must be on or off.")
        return text in _ON if text else default

    def int(self, variable: plain.str, default: plain.int, least: plain.int = 0) -> plain.int:
        text = _text(variable)
        if text and not (text.isdecimal() and int(text) >= least):
            raise ImproperlyConfigured(f"{variable} must be a whole number, {least} or more.")
        return int(text) if text else default

    def networks(self, variable: plain.str) -> plain.list[plain.str]:
        try:
            return [str(ip_network(name, strict=False)) for name in self.list(variable)]
        except ValueError as error:
            raise ImproperlyConfigured(f"{variable}: {error}.") from None

    def choice(
        self, variable: plain.str, choices: Sequence[plain.str], default: plain.str
    ) -> plain.str:
        text = _text(variable).lower()
        if text and text not in choices:
            raise ImproperlyConfigured(f"{variable} must be one of {', '.join(choices)}.")
        return text or default


env = Environment()
