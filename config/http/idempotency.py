"""`Idempotency-Key`: a repeated POST does nothing, and is answered as the first was."""

from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256

import msgspec
from django.db import transaction
from django.http import HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from msgspec import Struct
from rest_framework.request import Request

from config.http.models import RememberedAnswer
from config.http.problems import Problem, invalid_field

MAX_KEY_LENGTH = 255
KEPT_FOR = timedelta(days=7)


class Claim(Struct, frozen=True):
    """Digests of a request's route and key, and of its body."""

    key: str
    fingerprint: str

    def check_repeats(self, fingerprint: str) -> None:
        if fingerprint != self.fingerprint:
            raise Problem(
                422,
                "idempotency_mismatch",
                "That Idempotency-Key was used with another body. Use a new key for each request.",
            )


def claim_of(request: Request) -> Claim | None:
    key = request.META.get("HTTP_IDEMPOTENCY_KEY", "").strip()
    if not key:
        return None
    if len(key) > MAX_KEY_LENGTH:
        detail = f"An Idempotency-Key may have at most {MAX_KEY_LENGTH} characters."
        raise invalid_field("Idempotency-Key", detail)
    # Keyed, since a body may hold a password.
    fingerprint = salted_hmac("idempotency", _canonical(request.body), algorithm="sha256")
    place = sha256(f"{request.path} {key}".encode())
    return Claim(place.hexdigest()[:32], fingerprint.hexdigest()[:32])


def answer_once(*, owner: str, claim: Claim, act: Callable[[], HttpResponse]) -> HttpResponse:
    """Run `act` in the transaction that claims the key. If it raises, the key is free again."""
    with transaction.atomic():
        # A twin request waits here, on the unique index, until this transaction ends.
        answer, is_first = RememberedAnswer.objects.get_or_create(
            owner=owner, key=claim.key, defaults={"fingerprint": claim.fingerprint}
        )
        if not is_first:
            claim.check_repeats(answer.fingerprint)
            return HttpResponse(
                bytes(answer.body), status=answer.status, content_type=answer.content_type or None
            )
        response = act()
        answer.status, answer.body = response.status_code, response.content
        answer.content_type = response.get("Content-Type") or ""
        answer.save(update_fields=["status", "body", "content_type"])
        return response


def forget_old_answers() -> None:
    RememberedAnswer.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()


def _canonical(body: bytes) -> bytes:
    """A client that writes its JSON again for a retry may order or space it differently."""
    try:
        return msgspec.json.encode(msgspec.json.decode(body.strip() or b"{}"), order="sorted")
    except (ValueError, RecursionError, msgspec.DecodeError):
        return body
