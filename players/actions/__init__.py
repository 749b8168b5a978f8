"""Every write to an account."""

from players.actions.accounts import create_guest, register
from players.actions.tokens import issue_token

__all__ = ["create_guest", "issue_token", "register"]
