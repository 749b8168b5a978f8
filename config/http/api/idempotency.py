"""`Idempotency-Key`: a repeated POST does nothing, and is answered as the first was."""

from collections.abc import Callable
from datetime import datetime, timedelta
from hashlib import sha256

import msgspec
from django.conf import settings
from django.db import transaction
from django.http import HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.api.problems import Problem, invalid_field
from config.http.api.rendering import JsonRenderer
from config.http.database.tidying import Backlog, backlog, delete_some
from config.http.models import KeptKeys, RememberedAnswer
from engine.words import current_language, phrase, switch_to

MAX_KEY_LENGTH = 255
# Of one player's keys in one scope, so many are kept for good, and later ones as answers are.
MAX_KEPT_KEYS = 1000
# What is kept of a key's digest, and of its body's.
_KEY_BYTES, _FINGERPRINT_BYTES = 6, 4
_KEPT_BYTES = _KEY_BYTES + _FINGERPRINT_BYTES


class Claim(Struct, frozen=True):
    """Digests of a request's route and key, and of its body."""

    key: str
    fingerprint: str

    def check_repeats(self, fingerprint: str) -> None:
        if fingerprint != self.fingerprint:
            raise mismatch()


def claim_of(request: Request) -> Claim | None:
    key = request.META.get("HTTP_IDEMPOTENCY_KEY", "").strip()
    if not key:
        return None
    if len(key) > MAX_KEY_LENGTH:
        detail = phrase("request.idempotency.too_long", limit=MAX_KEY_LENGTH)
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
            return _again(answer)
        response = act()
        answer.status, answer.body = response.status_code, response.content
        answer.content_type = response.get("Content-Type") or ""
        if isinstance(response, Response) and answer.content_type.startswith("text/plain"):
            # Kept as JSON, in which a name can be found again when its player gives it up.
            answer.body = JsonRenderer().render(response.data)
            answer.content_type = JsonRenderer.media_type
        answer.language = current_language()
        answer.save(update_fields=["status", "body", "content_type", "language"])
        return response


def remember(*, owner: str, scope: str, claim: Claim) -> None:
    """Keep a key for good, without its answer. The caller holds a lock on `scope`."""
    kept = _kept_keys(owner, scope)
    if len(kept) >= MAX_KEPT_KEYS * _KEPT_BYTES:
        RememberedAnswer.objects.create(owner=owner, key=claim.key, fingerprint=claim.fingerprint)
    elif kept:
        KeptKeys.objects.filter(owner=owner, scope=scope).update(digests=kept + _digests(claim))
    else:
        KeptKeys.objects.create(owner=owner, scope=scope, digests=_digests(claim))


def is_remembered(*, owner: str, scope: str, claim: Claim) -> bool:
    kept, sought = _kept_keys(owner, scope), _digests(claim)
    for start in range(0, len(kept), _KEPT_BYTES):
        if kept.startswith(sought[:_KEY_BYTES], start):
            if not kept.startswith(sought, start):
                raise mismatch()
            return True
    if len(kept) < MAX_KEPT_KEYS * _KEPT_BYTES:
        return False
    answer = RememberedAnswer.objects.filter(owner=owner, key=claim.key).first()
    if answer:
        claim.check_repeats(answer.fingerprint)
    return answer is not None


def _kept_keys(owner: str, scope: str) -> bytes:
    found = KeptKeys.objects.filter(owner=owner, scope=scope).values_list("digests", flat=True)
    return b"".join(found)


def _digests(claim: Claim) -> bytes:
    key, fingerprint = bytes.fromhex(claim.key), bytes.fromhex(claim.fingerprint)
    return key[:_KEY_BYTES] + fingerprint[:_FINGERPRINT_BYTES]


def mismatch() -> Problem:
    return Problem(422, "idempotency_mismatch", phrase("request.idempotency.mismatch"))


def _again(answer: RememberedAnswer) -> HttpResponse:
    """Give the first answer in its language, as JSON or as text, whichever is asked for now."""
    body, headers = bytes(answer.body), {"Content-Language": answer.language}
    if body and answer.content_type == JsonRenderer.media_type:
        switch_to(answer.language)
        return Response(msgspec.Raw(body.removesuffix(b"\n")), answer.status, headers=headers)
    kind = answer.content_type or None
    return HttpResponse(body, status=answer.status, content_type=kind, headers=headers)


def kept_since() -> datetime:
    return timezone.now() - timedelta(days=settings.KEEP_KEYS_DAYS)


def forget_old_answers() -> bool:
    old = RememberedAnswer.objects.filter(created_at__lt=kept_since())
    return delete_some(old, by="created_at")


def answers_backlog() -> Backlog:
    return backlog(RememberedAnswer.objects.all(), "created_at", before=kept_since())


def _canonical(body: bytes) -> bytes:
    """A client that writes its JSON again for a retry may order or space it differently."""
    try:
        return msgspec.json.encode(msgspec.json.decode(body.strip() or b"{}"), order="sorted")
    except (ValueError, RecursionError, msgspec.DecodeError):
        return body
