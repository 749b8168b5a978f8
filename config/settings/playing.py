"""How long players may stay away, and how long a game waits for them."""

from config.settings.environment import env

VACATION_DAYS = env.int("MELDHOUSE_VACATION_DAYS", default=30)
WAITING_DAYS = env.int("MELDHOUSE_WAITING_DAYS", default=14)
