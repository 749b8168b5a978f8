"""Web Push (RFC 8030), encrypted for one browser (RFC 8291) and signed by VAPID (RFC 8292)."""

import time
from email.utils import parseaddr
from urllib.parse import urlsplit

import http_ece
import jwt
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings

from players.notifications import vapid
from players.notifications.models import Device
from players.notifications.sending.http import post_to_player
from players.notifications.sending.parcel import KEPT_BY_PROVIDER, Outcome, Parcel, Verdict

SIGNATURE_SECONDS = 12 * 3600


async def send(parcel: Parcel, device: Device) -> Outcome:
    sealed = http_ece.encrypt(
        msgspec.json.encode(parcel.push),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=bytes(device.p256dh),
        auth_secret=bytes(device.auth),
        version="aes128gcm",
    )
    headers = {
        "authorization": f"vapid t={_signature(device.address)}, k={vapid.public_key()}",
        "content-encoding": "aes128gcm",
        "content-type": "application/octet-stream",
        "ttl": f"{KEPT_BY_PROVIDER.total_seconds():.0f}",
        "topic": parcel.push.tag,
        "urgency": "high",
    }
    answer = await post_to_player(device.address, headers, sealed)
    gone = answer.status in (404, 410)
    return answer.outcome("The push service", verdict=Verdict.GONE if gone else None)


def _signature(endpoint: str) -> str:
    secure = settings.PUBLIC_URL.startswith("https:")
    claims = {
        "aud": f"https://{urlsplit(endpoint).netloc.removesuffix(':443')}",
        "exp": int(time.time()) + SIGNATURE_SECONDS,
        "sub": settings.PUBLIC_URL
        if secure
        else f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}",
    }
    return jwt.encode(claims, vapid.private_key(), "ES256")
