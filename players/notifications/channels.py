"""The ways to reach a player, and which of them this server has credentials for."""

from django.conf import settings

from config.http.problems import Problem

FCM = "fcm"
APNS = "apns"
WEB_PUSH = "web_push"
EMAIL = "email"
WEBHOOK = "webhook"

PUSH = (FCM, APNS, WEB_PUSH)
ALL = (*PUSH, EMAIL, WEBHOOK)


def why_off(channel: str) -> str | None:
    """Return a sentence that says what the channel lacks, or None if it is on."""
    needs: dict[str, dict[str, object]] = {
        FCM: {"MELDHOUSE_FCM_ACCOUNT": settings.FCM_ACCOUNT},
        APNS: {"MELDHOUSE_APNS_KEY": settings.APNS_KEY},
        WEB_PUSH: {"MELDHOUSE_VAPID_KEY": settings.VAPID_KEY or getattr(settings, "DATA_DIR", "")},
        # A mailed link is never built from a request's Host header, which its sender chooses.
        EMAIL: {
            "MELDHOUSE_EMAIL_URL": settings.EMAIL_URL,
            "MELDHOUSE_PUBLIC_URL": settings.PUBLIC_URL,
        },
        WEBHOOK: {},
    }
    if unset := [name for name, value in needs[channel].items() if not value]:
        return f"The {channel} channel is off: the operator has not set {' and '.join(unset)}."
    return None


def require(channel: str) -> None:
    if reason := why_off(channel):
        raise Problem(409, "channel_off", reason)
