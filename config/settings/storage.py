"""How long things stay as they were written. `docs/storage.md` says what becomes of them then."""

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import env

# A century stands for "never", and is still a date that a database can hold.
_MOST_DAYS = 36_500


def _days(variable: str, default: int, least: int = 0) -> int:
    days = env.int(variable, default=default, least=least)
    if days > _MOST_DAYS:
        raise ImproperlyConfigured(f"{variable} must be at most {_MOST_DAYS} days.")
    return days


_ARCHIVING_IS_OFF = env.str("MELDHOUSE_ARCHIVE_DAYS").lower() == "off"
ARCHIVE_DAYS = None if _ARCHIVING_IS_OFF else _days("MELDHOUSE_ARCHIVE_DAYS", 7)
PACK_FEED_DAYS = _days("MELDHOUSE_PACK_FEED_DAYS", 2)
# The API promises its clients a week of each.
KEEP_KEYS_DAYS = _days("MELDHOUSE_KEEP_KEYS_DAYS", 7, least=7)
KEEP_NOTICES_DAYS = _days("MELDHOUSE_KEEP_NOTICES_DAYS", 7, least=7)
