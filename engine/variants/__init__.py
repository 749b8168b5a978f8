"""The variants, in the order in which they are offered. A new one needs one line in `_MODULES`."""

from collections.abc import Mapping
from importlib import import_module
from types import MappingProxyType

from engine.variant import Variant

_MODULES = (
    "rummy",
    "gin",
    "knock",
    "rummy500",
    "indian",
    "shanghai",
    "canasta",
)

_DEFAULTS: list[Variant] = [import_module(f"{__name__}.{name}").VARIANT for name in _MODULES]
VARIANTS: Mapping[str, Variant] = MappingProxyType({variant.key: variant for variant in _DEFAULTS})
