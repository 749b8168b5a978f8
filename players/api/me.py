"""The caller's own account."""

import re
from datetime import time
from functools import cache
from typing import Annotated
from zoneinfo import available_timezones

from drf_spectacular.utils import extend_schema
from msgspec import UNSET, Meta, UnsetType
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.bodies import Body, read_body, suggestion
from config.http.problems import invalid_field
from config.http.query import one_of
from config.http.schema import request_example
from config.http.views import ApiView
from players import actions
from players.account_shapes import Account, account_of
from players.api.entrance import Name
from players.authentication import caller
from players.notifications import kinds
from players.sanctions.queries import refuse_if_muted

TimeOfDay = Annotated[str, Meta(max_length=12, description="HH:MM, on the 24-hour clock.")]
Kinds = list[Annotated[str, Meta(max_length=40)]]


class QuietHoursBody(Body, frozen=True):
    """When notices should wait, in the player's time zone. They may span midnight."""

    start: TimeOfDay
    end: TimeOfDay


class AccountChangesBody(Body, frozen=True):
    """A field that is left out or null stays as it is, but null ends quiet hours."""

    name: Name | None = None
    time_zone: Annotated[str, Meta(max_length=64, description="Such as Asia/Kolkata.")] | None = (
        None
    )
    quiet_hours: QuietHoursBody | UnsetType | None = UNSET
    notices_off: Annotated[Kinds, Meta(max_length=20, description="Kinds of notice.")] | None = None
    email_notices: bool | None = None


class MeView(ApiView):
    open_to_sanctioned = True

    @extend_schema(
        operation_id="get_me", summary="Your account", tags=["accounts"], responses=Account
    )
    def get(self, request: Request) -> Response:
        return Response(account_of(caller(request)))

    @extend_schema(
        operation_id="update_me",
        summary="Change your name, time zone or choice of notices",
        tags=["accounts"],
        request=AccountChangesBody,
        responses=Account,
        examples=[
            request_example(
                "Quiet nights",
                {"time_zone": "Europe/Lisbon", "quiet_hours": {"start": "22:30", "end": "07:00"}},
            )
        ],
    )
    def patch(self, request: Request) -> Response:
        """A player under a sanction may still choose their notices, but not a new name."""
        body, player = read_body(request, AccountChangesBody), caller(request)
        if body.name not in (None, player.name):
            refuse_if_muted(player=player)
        changed = actions.change_profile(player=player, name=body.name, choices=_choices(body))
        return Response(account_of(changed))


def _choices(body: AccountChangesBody) -> dict[str, object]:
    choices: dict[str, object] = {}
    if body.time_zone is not None:
        choices["time_zone"] = _time_zone(body.time_zone)
    if body.quiet_hours is not UNSET:
        choices["quiet_from"], choices["quiet_until"] = _quiet_hours(body.quiet_hours)
    if body.notices_off is not None:
        off = {one_of(kind, kinds.OPTIONAL, field="notices_off") for kind in body.notices_off}
        choices["notices_off"] = sorted(off)
    if body.email_notices is not None:
        choices["email_notices"] = body.email_notices
    return choices


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime"}}


def _time_zone(text: str) -> str:
    key = "_".join(text.lower().split())
    if key not in _zones():
        hint = suggestion(key, _zones())
        hint = hint if hint.startswith("Did") else "Use a name such as America/Chicago."
        raise invalid_field("time_zone", f"There is no time zone {text!r}. {hint}")
    return _zones()[key]


def _quiet_hours(hours: QuietHoursBody | None) -> tuple[time | None, time | None]:
    """Hours that end as they start are none: generated clients often cannot send a null."""
    if hours is None:
        return None, None
    start, end = _time(hours.start, "quiet_hours.start"), _time(hours.end, "quiet_hours.end")
    return (None, None) if start == end else (start, end)


def _time(text: str, field: str) -> time:
    found = re.fullmatch(r"([01]?\d|2[0-3]|24(?=[:.]00))[:.]([0-5]\d)(?::00)?", text.strip())
    if not found:
        raise invalid_field(field, f"'{field}' must be a time of day, such as 22:30.")
    return time(int(found[1]) % 24, int(found[2]))
