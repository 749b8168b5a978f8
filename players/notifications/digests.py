"""The daily digest: when each player's is due, and the sweep that puts it in the outbox."""

import logging
from datetime import UTC, datetime, time, timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from config.http.database.failures import describe
from players.models import Player
from players.notifications import channels, kinds
from players.notifications.actions import make_out_deliveries
from players.notifications.checking import facts_now
from players.notifications.models import Notice, dump_words
from players.notifications.queries import receivers_of

logger = logging.getLogger(__name__)

PLAYERS_A_SWEEP = 100
# None is due so far ahead, unless a clock that ran ahead set it.
LONGEST_WAIT = timedelta(days=2)


def schedule_digest(*, player: Player) -> None:
    player.digest_due = _next_due(player, timezone.now())
    Player.objects.filter(pk=player.pk).update(digest_due=player.digest_due)


def awaiting_digests(*, now: datetime) -> QuerySet[Player]:
    return Player.objects.filter(Q(digest_due__lte=now) | Q(digest_due__gt=now + LONGEST_WAIT))


def write_due_digests(*, now: datetime) -> None:
    for player in awaiting_digests(now=now).order_by("digest_due")[:PLAYERS_A_SWEEP]:
        try:
            with transaction.atomic():
                if _move_on(player, now):
                    _write(player, now)
        except (InterfaceError, OperationalError):
            raise
        except Exception as error:
            # One player's games must not hold up every digest behind theirs.
            logger.error("The digest of player %s failed: %s", player.pk, describe(error))
            _move_on(player, now)


def _move_on(player: Player, now: datetime) -> bool:
    """Set the next digest's time, and say whether this sweep was the one to do so."""
    unchanged = Player.objects.filter(pk=player.pk, digest_due=player.digest_due)
    return bool(unchanged.update(digest_due=_next_due(player, now)))


def _write(player: Player, now: datetime) -> None:
    receivers = [each for each in receivers_of(player) if each[0] != channels.WEBHOOK]
    notice = Notice(player=player, kind=kinds.DIGEST, created_at=now, addressed=True)
    if receivers and (facts := facts_now(notice)):
        notice.text = dump_words(facts.words)
        notice.save(force_insert=True)
        make_out_deliveries(notice=notice, receivers=receivers)


def _next_due(player: Player, now: datetime) -> datetime | None:
    if player.digest_hour is None:
        return None
    today = datetime.combine(now.astimezone(UTC), time(player.digest_hour), UTC)
    return today if today > now else today + timedelta(days=1)
