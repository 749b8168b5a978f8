"""Every write to an account."""

from players.actions.accounts import create_guest, erase_player, register
from players.actions.profile import change_profile, rename_player
from players.actions.recovery import (
    change_email,
    change_password,
    remove_email,
    request_reset,
    reset_password,
    verify_email,
)
from players.actions.tokens import (
    begin_transfer,
    issue_token,
    redeem_transfer,
    rename_token,
    revoke_token,
    sign_in,
)

__all__ = [
    "begin_transfer",
    "change_email",
    "change_password",
    "change_profile",
    "create_guest",
    "erase_player",
    "issue_token",
    "redeem_transfer",
    "register",
    "remove_email",
    "rename_player",
    "rename_token",
    "request_reset",
    "reset_password",
    "revoke_token",
    "sign_in",
    "verify_email",
]
