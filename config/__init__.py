"""Settings, routing, processes and the HTTP conventions that every route shares."""

# Loaded with the package, so that a task sent from any Django process finds the broker.
from config.celery import app as celery_app

__all__ = ["celery_app"]
