"""An account as its own player sees it."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from players.models import Player, Token
from players.queries import pending_email
from players.seeds import next_commitment


class QuietHours(Struct, frozen=True):
    """When notices wait, as HH:MM in the player's time zone. They may span midnight."""

    start: str
    end: str


class Account(Struct, frozen=True):
    """The caller's own account."""

    id: str
    name: str
    username: str | None
    guest: bool
    email: Annotated[str | None, Meta(description="A verified address.")]
    pending_email: Annotated[str | None, Meta(description="An address that awaits its code.")]
    time_zone: str
    quiet_hours: QuietHours | None
    notices_off: list[str]
    email_notices: bool
    created_at: datetime
    commitment: Annotated[str, Meta(description="SHA-256 of the seed of their next game.")]


class TokenInfo(Struct, frozen=True):
    """A device that is signed in. The token itself is shown only when it is issued."""

    id: str
    name: str
    current: Annotated[bool, Meta(description="This request was made with it.")]
    created_at: datetime
    last_used_at: Annotated[datetime, Meta(description="To within a day.")]


def account_of(player: Player) -> Account:
    start, end = player.quiet_from, player.quiet_until
    return Account(
        id=player.id,
        name=player.name,
        username=player.username,
        guest=player.is_guest,
        email=player.email or None,
        pending_email=pending_email(player),
        time_zone=player.time_zone,
        quiet_hours=QuietHours(f"{start:%H:%M}", f"{end:%H:%M}") if start and end else None,
        notices_off=player.notices_off,
        email_notices=player.email_notices,
        created_at=player.created_at,
        commitment=next_commitment(player=player),
    )


def token_info(token: Token, *, current: Token | None = None) -> TokenInfo:
    return TokenInfo(token.id, token.name, token == current, token.created_at, token.last_used_at)
