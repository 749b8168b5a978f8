"""Puts notices in the outbox."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from config.http.api.problems import Problem
from config.http.database import rows
from config.http.database.background import hurry
from engine.words import Phrase, current_language, phrase
from players.models import OneUseCode, Player
from players.notifications import channels, kinds
from players.notifications.models import Delivery, Notice, dump_words
from players.notifications.queries import receivers_of

SWEEP = "players.notifications.tasks.sweep"
NO_LONGER_TRUE = phrase("delivery.no_longer_true")

_WITHDRAW = f"""
    UPDATE notifications_delivery
    SET status = '{Delivery.Status.CANCELLED}', detail = %s, due_at = NULL
    WHERE due_at IS NOT NULL AND (status = '{Delivery.Status.HELD}' OR attempts > 0)
    AND notice_id IN (
        SELECT id FROM notifications_notice WHERE player_id = %s AND game_id = %s
        AND kind IN ('{kinds.YOUR_TURN}', '{kinds.TIME_LOW}', '{kinds.INVITED}')
    )
"""


def notify(
    *, player: Player, kind: str, game_id: str | None, words: Phrase, page: str = ""
) -> None:
    """Put a notice in the outbox: one insert, or no query if the player would not get it.

    `words` leave the server, so they must name no hidden card. They name a player by `mention`.
    A notice about no game leads to the site's `page`, such as "clubs/ID".
    """
    if is_reachable(player) and kind not in player.notices_off:
        about = {"game_id": game_id or "", "page": page, "text": dump_words(words)}
        rows.insert([rows.new(Notice, player_id=player.pk, kind=kind, **about)])


def is_reachable(player: Player) -> bool:
    return player.has_receivers or player.takes_email


def withdraw(*, player_id: str, game_id: str) -> None:
    """Cancel calls to act in a game that are being held or retried, now that they are past."""
    rows.defer(rows.Statement(_WITHDRAW, [dump_words(NO_LONGER_TRUE), player_id, game_id]))


@transaction.atomic
def send_test_notice(*, player: Player) -> list[Delivery]:
    receivers = receivers_of(player)
    if not receivers:
        detail = phrase("receiver.none")
        raise Problem(409, "no_receivers", detail)
    return _send_now(player, kinds.TEST, phrase("notice.test"), receivers)


def mail_code(*, code: OneUseCode) -> None:
    verifying = code.purpose == OneUseCode.Purpose.VERIFY
    kind = kinds.VERIFY_EMAIL if verifying else kinds.RESET_PASSWORD
    _send_now(code.player, kind, kinds.title(kind), [(channels.EMAIL, code.pk)])


def make_out_deliveries(*, notice: Notice, receivers: Iterable[tuple[str, str]]) -> list[Delivery]:
    return Delivery.objects.bulk_create(deliveries_for(notice, receivers))


def deliveries_for(notice: Notice, receivers: Iterable[tuple[str, str]]) -> list[Delivery]:
    """Return a delivery, not yet stored, for each receiver."""
    return [
        Delivery(
            notice=notice,
            channel=channel,
            receiver_id=receiver_id,
            topic=notice.topic,
            created_at=notice.created_at,
            due_at=notice.created_at,
        )
        for channel, receiver_id in receivers
    ]


def release_held(*, player: Player) -> None:
    """Have the worker weigh held deliveries again, since the player's choices may differ."""
    held = Delivery.objects.filter(notice__player=player, status=Delivery.Status.HELD)
    held.update(due_at=timezone.now())


def _send_now(
    player: Player, kind: str, words: Phrase, receivers: Iterable[tuple[str, str]]
) -> list[Delivery]:
    notice = Notice.objects.create(
        player=player,
        kind=kind,
        text=dump_words(words),
        asked_in=current_language(),
        addressed=True,
    )
    hurry(SWEEP)
    return make_out_deliveries(notice=notice, receivers=receivers)
