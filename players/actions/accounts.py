"""An account's beginning and end."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django_otp import devices_for_user

from config.http.models import RememberedAnswer
from config.http.problems import Problem, invalid_field
from config.http.values import this_second
from players import names
from players.actions.recovery import deliverable_address, send_verification
from players.lookalikes import name_key
from players.models import NextSeed, OneUseCode, Player, Token, check_username
from players.notifications.models import Notice, Webhook
from players.passwords import hash_new_password
from players.queries import find_by_username, lock_live_player


def create_guest(*, name: str = "") -> Player:
    _check_sign_up_is_open()
    chosen = names.allowed_name(name, player=None) if name.strip() else names.neutral_name("Guest")
    return Player.objects.create(name=chosen)


def register(
    *, username: str, password: str, name: str = "", email: str = "", guest: Player | None = None
) -> Player:
    """Open an account. A `guest` becomes that account, and keeps their id, games and tokens."""
    _check_sign_up_is_open()
    _check_is_guest(guest)
    username = _free_username(username.strip())
    name = _account_name(username=username, name=name, guest=guest)
    address = deliverable_address(email) if email.strip() else ""
    fields = {
        "username": Player.normalize_username(username),
        "password": hash_new_password(password, username=username, field="password"),
        "name": name,
        "name_key": name_key(name),
    }
    try:
        with transaction.atomic():
            player = _upgrade(guest, fields) if guest else Player.objects.create(**fields)
            if address:
                send_verification(player=player, address=address)
    except IntegrityError:
        raise (
            _username_taken() if find_by_username(username) else names.name_taken("name")
        ) from None
    return player


@transaction.atomic
def erase_player(*, player: Player) -> None:
    """Leave only an anonymous row, for opponents' records to point at. It may be repeated."""
    NextSeed.objects.filter(player=player).delete()  # first, as creating a game locks it first
    cleared = ("username", "name_key", "quiet_from", "quiet_until", "last_login")
    Player.objects.filter(pk=player.pk).update(
        **dict.fromkeys(cleared),
        name=names.DELETED_NAME,
        password=make_password(None),
        email="",
        time_zone="UTC",
        notices_off=[],
        has_receivers=False,
        is_staff=False,
        is_superuser=False,
    )
    Player.objects.filter(pk=player.pk, deleted_at=None).update(deleted_at=this_second())
    player.refresh_from_db()
    player.groups.clear()
    player.user_permissions.clear()
    for second_factor in devices_for_user(player, confirmed=None):
        second_factor.delete()
    # Devices go with their tokens, and deliveries with their notices.
    for model in (Token, OneUseCode, Webhook, Notice):
        model.objects.filter(player=player).delete()
    RememberedAnswer.objects.filter(owner=player.pk).delete()


def _check_sign_up_is_open() -> None:
    if not settings.SIGN_UP:
        raise Problem(403, "sign_up_closed", "This server takes no new players just now.")


def _check_is_guest(player: Player | None) -> None:
    if player and not player.is_guest:
        detail = "You already have an account. To open another, send no token."
        raise Problem(409, "already_registered", detail)


def _upgrade(guest: Player, fields: dict[str, str]) -> Player:
    _check_is_guest(lock_live_player(guest))
    Player.objects.filter(pk=guest.pk).update(**fields)
    guest.refresh_from_db()
    return guest


def _free_username(username: str) -> str:
    try:
        check_username(username)
    except ValidationError as error:
        raise invalid_field("username", error.messages[0]) from None
    if find_by_username(username):
        raise _username_taken()
    return username


def _account_name(*, username: str, name: str, guest: Player | None) -> str:
    """The name asked for; else the one that the guest chose, if it is free; else the username."""
    # A username shows in profiles and invitations, so it is held to the rules for names.
    names.allowed_name(username, player=guest, field="username")
    if guest and guest.may_be_restricted:
        return guest.name  # signing up is no way round a moderator
    if name.strip():
        return names.allowed_name(name, player=guest)
    if guest and not (
        names.is_neutral(guest.name) or names.is_claimed(guest.name, other_than=guest)
    ):
        return guest.name
    return username


def _username_taken() -> Problem:
    return invalid_field("username", "That username is taken.")
