"""Email, through the operator's mail server."""

import asyncio
import smtplib
import socket
from contextlib import suppress
from email.utils import parseaddr

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.template.loader import render_to_string

from players.codes import spell_code
from players.models import OneUseCode, Player
from players.notifications.sending.parcel import Outcome, Parcel, Verdict
from players.notifications.unsubscribing import unsubscribe_url


async def send_notice(parcel: Parcel, player: Player) -> Outcome:
    link = unsubscribe_url(player)
    headers = {
        "List-Unsubscribe": f"<{link}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    return await _send(parcel, player.email, {"unsubscribe": link}, headers)


async def send_code(parcel: Parcel, code: OneUseCode) -> Outcome:
    return await _send(parcel, code.email, {"code": spell_code(code), "player": code.player}, {})


async def _send(
    parcel: Parcel, address: str, context: dict[str, object], headers: dict[str, str]
) -> Outcome:
    context = context | {"kind": parcel.push.kind, "push": parcel.push, "site": settings.PUBLIC_URL}
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    connection = get_connection(timeout=settings.DELIVERY_SECONDS)
    # No player's words enter a header: a title is one of ours.
    message = EmailMessage(
        f"Meldhouse: {parcel.push.title}",
        render_to_string("notifications/mail.txt", context),
        to=[address],
        headers=headers
        | {"Message-ID": f"<{parcel.id}@{domain}>", "Auto-Submitted": "auto-generated"},
        connection=connection,
    )
    try:
        await asyncio.to_thread(message.send)
    except smtplib.SMTPRecipientsRefused as refusal:
        return _refused(next(iter(refusal.recipients.values()))[0], final=True)
    except smtplib.SMTPResponseException as refusal:
        return _refused(refusal.smtp_code, final=isinstance(refusal, smtplib.SMTPDataError))
    except asyncio.CancelledError:
        # A thread cannot be cancelled, but it ends when its socket does.
        with suppress(AttributeError, OSError):
            connection.connection.sock.shutdown(socket.SHUT_RDWR)  # type: ignore[attr-defined]
        raise
    return Outcome(Verdict.DELIVERED)


def _refused(code: int, *, final: bool) -> Outcome:
    """Only a refusal of this mail is final. One of our login may yet be put right."""
    verdict = Verdict.REFUSED if final and code >= 500 else Verdict.RETRY
    return Outcome(verdict, f"The mail server answered {code}.")
