"""Checks passwords, within the limits on guessing."""

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from config.http import rates
from config.http.problems import Problem, invalid_field
from players.models import Player
from players.queries import find_by_username

MAX_PASSWORD = 256


def check_new_password(password: str, *, username: str) -> None:
    """Raise Django's `ValidationError` for a password that will not do."""
    if password.strip().lower() == username.strip().lower():
        raise ValidationError("A password must differ from the username.")
    if len(password) > MAX_PASSWORD:
        raise ValidationError(f"A password has at most {MAX_PASSWORD} characters.")
    validate_password(password)


def hash_new_password(password: str, *, username: str, field: str) -> str:
    try:
        check_new_password(password, username=username)
    except ValidationError as error:
        raise invalid_field(field, " ".join(error.messages)) from None
    return make_password(password)


def player_with_password(*, username: str, password: str, address: str) -> Player | None:
    """An unknown username costs the same time and the same rates as a known one."""
    account = Player.normalize_username(username)
    # By address first, so that one stranger cannot use up the owner's tries.
    rates.spend("sign_in_account", f"{address} {account}")
    rates.spend("sign_in_anywhere", account)
    player = find_by_username(username)
    if player is None:
        make_password(password)
    return player if player and player.check_password(password) else None


def confirm_password(*, player: Player, password: str) -> None:
    """Demand the password again, so that a stolen token cannot take over the account.

    The route's own rate limits the guesses.
    """
    if player.username is None:
        detail = "A guest has no password. Sign up first, with POST /api/v1/players."
        raise Problem(403, "account_required", detail)
    if not player.check_password(password):
        raise invalid_field("password", "That is not your password.")
