"""A bot that fails has a stand-in, so its game shows nothing. The log and a gauge do."""

import logging
import traceback
from datetime import timedelta

from django.utils import timezone

from config.http.database.failures import describe
from config.http.database.tidying import delete_some
from games.models import BotFailure

logger = logging.getLogger(__name__)

FALLBACK_LEVEL = "medium"
KEPT = timedelta(days=1)


def note(name: str, variant: str, error: Exception) -> None:
    """Log where it failed, but not the error's words, which may name cards."""
    *_, last = traceback.extract_tb(error.__traceback__)
    fault = f"{describe(error)} at {last.filename}, line {last.lineno}"
    logger.error("The %s failed in %s, and has a stand-in: %s", name, variant, fault)
    BotFailure.objects.create()


def count() -> int:
    return BotFailure.objects.filter(at__gt=timezone.now() - KEPT).count()


def forget_old() -> bool:
    return delete_some(BotFailure.objects.filter(at__lte=timezone.now() - KEPT), by="at")
