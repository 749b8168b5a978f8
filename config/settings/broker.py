"""Checks a broker's URL, and gives the options that suit it."""

from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

# Without timeouts, a broker that vanishes without closing its connections hangs the sender.
_REDIS = {"socket_connect_timeout": 2, "socket_timeout": 5, "socket_keepalive": True}
_RABBITMQ = {"read_timeout": 5, "write_timeout": 5}
_OPTIONS = {"redis": _REDIS, "rediss": _REDIS, "amqp": _RABBITMQ, "amqps": _RABBITMQ}


def transport_options(url: str) -> dict[str, Any]:
    try:
        parts = urlsplit(url)
        if parts.hostname and parts.port != 0 and "://" in url:
            return {**_OPTIONS[parts.scheme], "max_retries": 0}
    except (KeyError, ValueError):
        pass
    raise ImproperlyConfigured(
        "CELERY_BROKER_URL must look like redis://HOST:6379/0 or amqp://USER:PASSWORD@HOST:5672//."
    )
