"""Keeps a job to one process at a time, without a connection held open to lock it."""

import secrets
import time

from config.http.database import rows
from config.http.models import Lease

# A holder that has crashed, or has had nothing to do for this long, can be replaced.
LEASE_SECONDS = 15
RENEW_SECONDS = 3

# One statement, so that of callers who race only one wins. A lease renewed in the future is from
# before the machine's clock was put back.
_TAKE = f"""
    INSERT INTO http_lease AS lease (key, holder, renewed) VALUES (%s, %s, %s)
    ON CONFLICT (key) DO UPDATE SET holder = excluded.holder, renewed = excluded.renewed
    WHERE lease.holder = excluded.holder OR abs(excluded.renewed - lease.renewed) > {LEASE_SECONDS}
    RETURNING key
"""


class Leaseholder:
    def __init__(self, key: str, name: str | None = None) -> None:
        """Given an earlier holder's `name`, it carries on in that one's place."""
        self._key = key
        self.name = name or secrets.token_hex(16)
        self._renew_at = float("-inf")

    def hold(self) -> bool:
        """Take the lease or keep it; False if it is another's. Cheap enough to call often."""
        if time.monotonic() >= self._renew_at:
            if not rows.run(_TAKE, [self._key, self.name, time.time()]):
                return False
            self._renew_at = time.monotonic() + RENEW_SECONDS
        return True

    def release(self) -> None:
        Lease.objects.filter(key=self._key, holder=self.name).delete()
