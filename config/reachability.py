"""Whether the broker answers."""

from config.celery import app


def broker_trouble() -> str | None:
    try:
        with app.connection_for_write() as link:
            link.connect()
    except Exception as error:  # each transport has errors of its own
        return str(error) or type(error).__name__
    return None
