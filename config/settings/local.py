"""The default: everything lives in one data folder, unless a URL names a real service."""

from pathlib import Path

from config.settings.base import *  # noqa: F403
from config.settings.base import API_THREADS
from config.settings.database import database
from config.settings.environment import env

DATA_DIR = Path(env.str("MELDHOUSE_DATA", default="meldhouse-data")).resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = env.str("MELDHOUSE_SECRET_KEY", default="to be generated into the data folder")
ALLOWED_HOSTS = env.list("MELDHOUSE_ALLOWED_HOSTS", default=["localhost", "127.0.0.1", "[::1]"])
DATABASES = {
    "default": database(
        env.str("DATABASE_URL", default=f"sqlite:///{DATA_DIR}/meldhouse.sqlite3"),
        threads=API_THREADS,
    )
}
CELERY_BROKER_URL = env.str("CELERY_BROKER_URL", default="memory://")
