"""Runs every outgoing call on one event loop, so that a slow one holds up no other."""

import asyncio
import logging
import ssl
import threading
from concurrent.futures import Future
from functools import cache

import httpcore
from django.conf import settings

from config.http.database.failures import describe
from engine.words import Phrase, phrase
from players.models import OneUseCode, Player
from players.notifications import channels
from players.notifications.models import Device, Webhook
from players.notifications.sending import apns, fcm, mail, web_push, webhook
from players.notifications.sending.http import PrivateAddress
from players.notifications.sending.parcel import Outcome, Parcel, Receiver, Verdict

logger = logging.getLogger(__name__)

_PUSHERS = {channels.FCM: fcm.send, channels.APNS: apns.send, channels.WEB_PUSH: web_push.send}
_starting = threading.Lock()


def start_sending(parcel: Parcel, receiver: Receiver) -> Future[Outcome]:
    """The future never raises, and ends within `settings.DELIVERY_SECONDS`."""
    with _starting:
        loop = _loop()
    return asyncio.run_coroutine_threadsafe(_attempt(parcel, receiver), loop)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="deliveries", daemon=True).start()
    return loop


async def _attempt(parcel: Parcel, receiver: Receiver) -> Outcome:
    try:
        async with asyncio.timeout(settings.DELIVERY_SECONDS):
            return await _send(parcel, receiver)
    except PrivateAddress:
        return Outcome(Verdict.REFUSED, phrase("delivery.private_address"))
    except (TimeoutError, httpcore.TimeoutException):
        return Outcome(Verdict.RETRY, phrase("delivery.timed_out"))
    except (OSError, httpcore.NetworkError, httpcore.ProtocolError) as error:
        return Outcome(Verdict.RETRY, _network_fault(error))
    except Exception as error:
        # Its message could hold a key or an address.
        logger.error("Delivery %s could not be sent: %s", parcel.id, describe(error))
        return Outcome(Verdict.RETRY, phrase("delivery.server_failed"))


async def _send(parcel: Parcel, receiver: Receiver) -> Outcome:
    match receiver:
        case Device():
            return await _PUSHERS[receiver.channel](parcel, receiver)
        case Webhook():
            return await webhook.send(parcel, receiver)
        case Player():
            return await mail.send_notice(parcel, receiver)
        case OneUseCode():
            return await mail.send_code(parcel, receiver)


def _network_fault(error: Exception) -> Phrase:
    if any(isinstance(each, ssl.SSLCertVerificationError) for each in (error, *error.args)):
        return phrase("delivery.untrusted_certificate")
    return phrase("delivery.connection_failed")
