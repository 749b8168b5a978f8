"""Drops old notices, with their deliveries, and the codes that have expired."""

from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from config.http.database.tidying import Backlog, backlog, delete_some
from players.models import OneUseCode
from players.notifications.models import Notice


def forget_old_notices() -> bool:
    return delete_some(Notice.objects.filter(created_at__lt=_kept_since()), by="created_at")


def forget_expired_codes() -> bool:
    return delete_some(OneUseCode.objects.filter(expires_at__lt=timezone.now()), by="expires_at")


def notices_backlog() -> Backlog:
    return backlog(Notice.objects.all(), "created_at", before=_kept_since())


def _kept_since() -> datetime:
    return timezone.now() - timedelta(days=settings.KEEP_NOTICES_DAYS)
