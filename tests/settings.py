"""Tests run on PostgreSQL when DATABASE_URL names one, and otherwise on a SQLite file."""

import os
import tempfile
from pathlib import Path

from config.settings.base import *  # noqa: F403
from config.settings.base import MIDDLEWARE
from config.settings.database import database

_NAME = f"test_meldhouse_{os.getpid()}"
_FILE = Path(tempfile.gettempdir(), f"{_NAME}.sqlite3")

# Races are run with sixteen threads, each on a connection of its own.
DATABASES = {"default": database(os.environ.get("DATABASE_URL") or "sqlite://", threads=20)}
ON_POSTGRES = "postgres" in DATABASES["default"]["ENGINE"]
DATABASES["default"]["TEST"] = {"NAME": _NAME if ON_POSTGRES else str(_FILE)}

SECRET_KEY = "for tests only"
ALLOWED_HOSTS = ["testserver", "localhost", "127.0.0.1"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
MIDDLEWARE = ["tests.contract.watching.watch_codes", *MIDDLEWARE]
RATE_LIMITS = False
UNSAVED_BEAT_SECONDS = 0  # a test's transaction could not take them back
WHITENOISE_AUTOREFRESH = True  # or every client would list all static files first
# Tests in this process call tasks themselves. Those with real workers start real servers.
CELERY_BROKER_URL = "memory://"
