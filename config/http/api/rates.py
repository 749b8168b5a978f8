"""Rate limits, counted in the database so that they hold across processes."""

import time
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest

from config.http.api.problems import rate_limited
from config.http.database import rows
from config.http.database.tidying import delete_some
from config.http.models import RateCount
from engine.words import phrase

# One statement, so that callers who race are each counted. A window never has longer to run than
# a new one would, as it might after the wall clock has stepped back.
_COUNT = """
    INSERT INTO http_ratecount AS rate (key, window_ends, spent) {row}
    ON CONFLICT (key) DO UPDATE SET
        spent = CASE WHEN rate.window_ends > %s THEN rate.spent + 1 ELSE 1 END,
        window_ends = CASE WHEN rate.window_ends > %s AND rate.window_ends < excluded.window_ends
            THEN rate.window_ends ELSE excluded.window_ends END
    RETURNING spent, window_ends
"""
_SPEND = _COUNT.format(row="VALUES (%s, %s, 1)")
# The same key as `spend` makes, for a caller whom the database has yet to find.
_ROW_OF_QUERY = """
    SELECT %s || left(encode(sha256(convert_to(caller.id, 'UTF8')), 'hex'), 32), %s, 1
    FROM ({query}) caller"""


class EarlyCount:
    """One use of a rate, counted in the round trip that finds out who is calling."""

    def __init__(self, rate: str) -> None:
        self._rate = rate
        self._now = int(time.time())
        self._counted: Sequence[rows.Row] = ()

    def make_with(self, lookup: rows.Statement, *, caller: rows.Statement) -> None:
        """Run `lookup`, and count against the `id` that the query `caller` gives, if any."""
        now, seconds = self._now, settings.RATES[self._rate][1]
        values = [f"{self._rate}:", now + seconds, *caller.values, now, now]
        count = rows.Statement(_count_for(caller.sql), values)
        rows.run_without_flush(lookup, count)
        self._counted = count.rows

    def spend(self, caller: str) -> dict[str, str]:
        """Do what is left of `spend`: all of it, if nobody was counted."""
        for spent, window_ends in self._counted:
            return _judge(self._rate, spent, wait=window_ends - self._now)
        return spend(self._rate, caller)


def can_count_early() -> bool:
    return bool(settings.RATE_LIMITS) and rows.on_postgresql()


def spend(rate: str, caller: str) -> dict[str, str]:
    """Count one use of a rate in `settings.RATES`, and refuse it if it is one too many.

    Return the headers that say what is left, which a refusal has too.
    Call it outside a transaction, or a refusal further on takes the count back.
    """
    if not settings.RATE_LIMITS:
        return {}
    now, seconds = int(time.time()), settings.RATES[rate][1]
    key = f"{rate}:{sha256(caller.encode()).hexdigest()[:32]}"
    rows.run_without_flush(count := rows.Statement(_SPEND, [key, now + seconds, now, now]))
    ((spent, window_ends),) = count.rows
    return _judge(rate, spent, wait=window_ends - now)


@cache
def _count_for(query: str) -> str:
    return _COUNT.format(row=_ROW_OF_QUERY.format(query=query))


def _judge(rate: str, spent: int, *, wait: int) -> dict[str, str]:
    allowed, seconds = settings.RATES[rate]
    headers = {
        "RateLimit-Limit": str(allowed),
        "RateLimit-Remaining": str(max(0, allowed - spent)),
        "RateLimit-Reset": str(wait),
    }
    if spent > allowed:
        detail = phrase("problem.rate_limited", limit=allowed, seconds=seconds, count=wait)
        refusal = rate_limited(detail, retry_after=wait)
        refusal.headers |= headers
        raise refusal
    return headers


def forget_ended_windows() -> bool:
    """By key, since an index of the times would have to be kept up by every request."""
    return delete_some(RateCount.objects.filter(window_ends__lt=time.time()), by="key")


def client_address(request: HttpRequest) -> str:
    """Return the nearest address that is not a trusted proxy's; for IPv6, its /64 network."""
    address = _parse(request.META.get("REMOTE_ADDR", ""))
    hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    while address and hops and _is_trusted(address) and (earlier := _parse(hops.pop())):
        address = earlier
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return str(address)


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_trusted(address: IPv4Address | IPv6Address) -> bool:
    return any(address in ip_network(proxy) for proxy in settings.TRUSTED_PROXIES)
