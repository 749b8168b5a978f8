"""An account's beginning and end."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django_otp import devices_for_user

from config.http.api.problems import Problem, invalid_field
from config.http.models import KeptKeys, RememberedAnswer
from config.http.values import this_second
from engine.words import phrase
from players.accounts import admission, names
from players.accounts.actions.recovery import deliverable_address, send_verification
from players.accounts.actions.tokens import issue_token, sign_in
from players.accounts.free_names import name_taken, username_taken
from players.accounts.models import Admission, DisplacedToken
from players.accounts.passwords import hash_new_password
from players.lookalikes import name_key
from players.models import DELETED_NAME, NextSeed, OneUseCode, Player, Token, check_username
from players.notifications.models import Notice, Webhook
from players.queries import find_by_username, lock_live_player
from players.sanctions.queries import former_owner, name_locked_until


def create_guest(*, name: str = "", language: str = "") -> Player:
    admission.check_sign_up_is_on()
    admission.refuse_uninvited()
    chosen = names.allowed_name(name, player=None) if name.strip() else names.guest_name(language)
    return Player.objects.create(name=chosen, language=language)


def sign_up(
    *,
    username: str,
    password: str,
    name: str,
    email: str,
    device: str,
    token: Token | None,
    address: str,
    may_repeat: bool,
    language: str = "",
    invitation: str = "",
) -> tuple[Player, str]:
    """Open an account, and sign this device in. `token` is the one that it has now, if any.

    A repeat signs in, for the sake of a client that lost the first answer. It is known by the
    password, and by a token of that account or, without one, by the client's word.
    """
    caller = token.player if token else None
    try:
        player = register(
            username=username,
            password=password,
            name=name,
            email=email,
            language=language,
            guest=caller,
            invitation=invitation,
        )
    except Problem as refusal:
        owner = find_by_username(username)
        # On a closed server a stranger's try costs the same whether or not the username exists.
        if not (owner == caller if caller else may_repeat and (owner or settings.CLOSED)):
            raise
        try:
            return sign_in(
                username=username, password=password, address=address, device=device, replaces=token
            )
        except Problem as failure:
            raise (refusal if failure.status == 401 else failure) from None
    return player, issue_token(player=player, name=device, replaces=token)


def register(
    *,
    username: str,
    password: str,
    name: str = "",
    email: str = "",
    language: str = "",
    guest: Player | None = None,
    invitation: str = "",
) -> Player:
    """Open an account. A `guest` becomes that account, and keeps their id, games and tokens."""
    admission.check_sign_up_is_on()
    _check_is_guest(guest)
    # Before the names, so that a stranger cannot learn which are taken.
    ticket = admission.find_ticket(invitation) if invitation.strip() else None
    if not (ticket or guest):
        admission.refuse_uninvited()
    username = _free_username(username.strip())
    name = _account_name(username=username, name=name, guest=guest)
    address = deliverable_address(email) if email.strip() else ""
    fields = {
        "username": Player.normalize_username(username),
        "password": hash_new_password(password, username=username, field="password"),
        "name": name,
        "name_key": name_key(name),
        "language": language or (guest.language if guest else ""),
    }
    try:
        with transaction.atomic():
            player = _upgrade(guest, fields) if guest else Player.objects.create(**fields)
            if ticket:
                admission.admit(player=player, ticket=ticket)
            if address:
                send_verification(player=player, address=address)
    except IntegrityError:
        raise (
            username_taken(username) if find_by_username(username) else name_taken("name", name)
        ) from None
    return player


@transaction.atomic
def erase_player(*, player: Player) -> None:
    """Leave only an anonymous row, for opponents' records to point at. It may be repeated."""
    NextSeed.objects.filter(player=player).delete()  # first, as creating a game locks it first
    cleared = ("username", "name_key", "quiet_from", "quiet_until", "last_login")
    Player.objects.filter(pk=player.pk).update(
        **dict.fromkeys(cleared),
        digest_hour=None,
        digest_due=None,
        name=DELETED_NAME,
        password=make_password(None),
        email="",
        language="",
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
    for model in (Token, DisplacedToken, OneUseCode, Webhook, Notice, Admission):
        model.objects.filter(player=player).delete()
    RememberedAnswer.objects.filter(owner=player.pk).delete()
    KeptKeys.objects.filter(owner=player.pk).delete()


def _check_is_guest(player: Player | None) -> None:
    if player and not player.is_guest:
        detail = phrase("account.already_registered")
        raise Problem(409, "already_registered", detail)


def _upgrade(guest: Player, fields: dict[str, str]) -> Player:
    _check_is_guest(lock_live_player(guest))
    Player.objects.filter(pk=guest.pk).update(**fields)
    OneUseCode.objects.filter(player=guest, purpose=OneUseCode.Purpose.RECOVERY).delete()
    guest.refresh_from_db()
    return guest


def _free_username(username: str) -> str:
    try:
        check_username(username)
    except ValidationError:
        raise invalid_field("username", phrase("account.malformed_username")) from None
    if find_by_username(username) or former_owner(username=username):
        raise username_taken(username)
    return username


def _account_name(*, username: str, name: str, guest: Player | None) -> str:
    """The name asked for; else the one that the guest chose, if it is free; else the username."""
    # A username shows in profiles and invitations, so it is held to the rules for names.
    names.allowed_name(username, player=guest, field="username")
    if guest and guest.may_be_restricted:
        return guest.name  # signing up is no way round a moderator
    asked = name.strip() and names.allowed_name(name, player=guest)
    if guest and name_locked_until(player=guest):
        return guest.name
    if asked:
        return asked
    if guest and not (
        names.is_neutral(guest.name) or names.is_claimed(guest.name, other_than=guest)
    ):
        return guest.name
    return username
