import secrets

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone

from config.http.values import ID_LENGTH, new_id, this_second


class Player(AbstractBaseUser, PermissionsMixin):
    """A guest, who has no username, or a registered player. Staff are players too."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    name = models.CharField(max_length=30)
    username = models.CharField(max_length=30, unique=True, null=True, blank=True)
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=this_second, editable=False)
    deleted_at = models.DateTimeField(null=True, blank=True, editable=False)
    # Copies of what other tables know, so that a move need not ask them.
    restricted_until = models.DateTimeField(
        null=True, blank=True, editable=False, help_text="No sanction is in force after this."
    )
    on_vacation = models.BooleanField(default=False, editable=False)

    objects = BaseUserManager["Player"]()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def may_be_restricted(self) -> bool:
        return self.restricted_until is not None and self.restricted_until > timezone.now()


class Token(models.Model):
    """One device's key to an account. Only its digest is kept."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=this_second, editable=False)

    def __str__(self) -> str:
        return self.id


def new_seed() -> str:
    return secrets.token_hex(32)


class NextSeed(models.Model):
    """The secret that will shuffle the next game that a player creates.

    It has a table of its own, so that saving a stale `Player` can never bring a used seed back.
    """

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    seed = models.CharField(max_length=64, default=new_seed, editable=False)

    def __str__(self) -> str:
        return f"next seed of {self.pk}"
