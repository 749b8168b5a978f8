"""Settings, routing, processes and the HTTP conventions that every route shares."""

import os
from pkgutil import resolve_name

__version__ = "1.1.0"

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings.local")


def __getattr__(name: str) -> object:
    """Celery is loaded on demand, since commands such as `meldhouse play` need no server."""
    if name == "celery_app":
        return resolve_name("config.celery:app")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
