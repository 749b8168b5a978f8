"""Works through many games, or other things, that each have a transaction of their own."""

import logging
from collections.abc import Callable, Iterable
from typing import TypeVar

from django.db import InterfaceError, OperationalError

logger = logging.getLogger(__name__)

Key = TypeVar("Key", str, int)


def visit_each(keys: Iterable[Key], visit: Callable[[Key], object]) -> bool:
    """Return whether every visit went well. One that fails must not hold up those behind it."""
    all_well = True
    for key in list(keys):
        try:
            visit(key)
        except (InterfaceError, OperationalError):
            raise
        except Exception as error:
            # Only the type, since an error's words may hold cards.
            logger.error("%s failed on %s: %s", visit.__qualname__, key, type(error).__name__)
            all_well = False
    return all_well
