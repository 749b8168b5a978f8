"""What may be said of an exception in a log, and word that the database has failed a request."""

import sys
import threading

from django.core.exceptions import ImproperlyConfigured
from django.db import InterfaceError, OperationalError, ProgrammingError
from django.template import TemplateDoesNotExist, TemplateSyntaxError
from kombu import exceptions as kombu

# Set by a request that the database failed, and cleared by the heartbeat that takes note of it.
request_failed = threading.Event()

# These describe code or machinery. Any other exception may quote a row, a hand or a token.
_SAFE_TO_QUOTE = (
    AttributeError,
    ImportError,
    ImproperlyConfigured,
    InterfaceError,
    NameError,
    OperationalError,
    ProgrammingError,
    TemplateDoesNotExist,
    TemplateSyntaxError,
    TypeError,
    kombu.OperationalError,
)


def describe(error: BaseException) -> str:
    """Return the error's type, with its words if they cannot hold a card or a secret."""
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if isinstance(error, OSError) and error.strerror:
        return f"{name}: {error.strerror}"
    psycopg = sys.modules.get("psycopg")  # a server on SQLite never loads it
    if isinstance(error, _SAFE_TO_QUOTE) or (
        psycopg and isinstance(error, psycopg.OperationalError)
    ):
        first_line = str(error).partition("\n")[0]  # PostgreSQL quotes the statement below it
        return f"{name}: {first_line}"
    return name
