"""Settings whose value is kept in a file."""

from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import env


def read_named_file(variable: str) -> str:
    """Return the text of the file that an environment variable names, or nothing if it is unset."""
    name = env.str(variable, default="").strip()
    if not name:
        return ""
    try:
        data = Path(name).expanduser().read_bytes()
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise ImproperlyConfigured(f"{variable}: {name}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ImproperlyConfigured(f"{variable}: save {name} as UTF-8.") from None
