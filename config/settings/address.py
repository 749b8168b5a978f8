"""Where people reach the server, and what follows when that is over TLS."""

import re

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import env


def public_url(default: str = "") -> str:
    url: str = env.str("MELDHOUSE_PUBLIC_URL", default=default).rstrip("/").lower()
    if url and not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?", url):
        raise ImproperlyConfigured(
            "MELDHOUSE_PUBLIC_URL must look like https://rummy.example.org, with no path."
        )
    return url


def allowed_hosts() -> list[str]:
    hosts: list[str] = env.list("MELDHOUSE_ALLOWED_HOSTS")
    for host in hosts:
        if not re.fullmatch(r"\*|[\w.-]+|\[[0-9a-fA-F:]+\]", host):
            raise ImproperlyConfigured(
                f"MELDHOUSE_ALLOWED_HOSTS takes bare names such as rummy.example.org, not {host}."
            )
    return hosts
