"""Everything is logged to standard error, a line for each record."""

from typing import Any

from config.settings.environment import env


def logging_config(*, default_format: str, default_level: str) -> dict[str, Any]:
    form = env.choice("MELDHOUSE_LOG_FORMAT", ("text", "json"), default_format)
    level = env.choice("MELDHOUSE_LOG_LEVEL", ("debug", "info", "warning", "error"), default_level)
    ours = {name: {"level": level.upper()} for name in ("config", "games", "players")}
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {
            "text": {"()": "config.logs.TextFormatter"},
            "json": {"()": "config.logs.JsonFormatter"},
        },
        "handlers": {
            "console": {"class": "logging.StreamHandler", "formatter": form, "level": level.upper()}
        },
        # Below this level, libraries log the URLs of webhooks and the tokens of devices.
        "root": {"handlers": ["console"], "level": "WARNING"},
        "loggers": {
            **ours,
            "django": {"handlers": [], "level": "ERROR"},
            # The caller is told, and strangers could fill the log with it.
            "django.security.DisallowedHost": {"level": "CRITICAL"},
        },
    }
