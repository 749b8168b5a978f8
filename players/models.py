import secrets
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import PermissionsMixin
from django.core.validators import RegexValidator
from django.db import models
from django.utils import timezone

from config.http.values import ID_LENGTH, new_id, this_second
from engine.words import say
from players.lookalikes import KEY_LENGTH, name_key

MAX_NAME = 30
MAX_LABEL = 60
MAX_LANGUAGE = 16
DELETED_NAME = "Deleted player"
check_username = RegexValidator(
    r"\A[A-Za-z0-9][A-Za-z0-9._-]{1,29}\Z",
    "A username is 2 to 30 letters from a to z, digits, dots, dashes or underscores,"
    " and starts with a letter or digit.",
)


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username=Player.normalize_username(username or ""))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "Player":
        key = name_key(fields.setdefault("name", username.strip()))
        if not self.filter(name_key=key).exists():
            fields["name_key"] = key
        return self.create(
            username=Player.normalize_username(username), password=make_password(password), **fields
        )

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        return self.create_user(username, password, is_staff=True, is_superuser=True)


class Player(AbstractBaseUser, PermissionsMixin):
    """A guest, who has no username, or a registered player. Staff are players too."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    name = models.CharField(max_length=MAX_NAME)
    name_key = models.CharField(  # noqa: DJ001 - a unique index admits many nulls
        max_length=KEY_LENGTH,
        unique=True,
        null=True,
        editable=False,
        help_text="What a registered player's name looks like. A guest has no claim to a name.",
    )
    username = models.CharField(  # noqa: DJ001
        max_length=MAX_NAME, unique=True, null=True, validators=[check_username]
    )
    email = models.EmailField(blank=True, db_index=True, help_text="Set only once it is verified.")
    language = models.CharField(
        max_length=MAX_LANGUAGE,
        blank=True,
        default="",
        db_default="",
        help_text="Blank until it is chosen.",
    )
    time_zone = models.CharField(max_length=64, default="UTC")
    quiet_from = models.TimeField(null=True, blank=True)
    quiet_until = models.TimeField(null=True, blank=True)
    notices_off = models.JSONField(default=list, blank=True, help_text="Kinds not to be told of.")
    email_notices = models.BooleanField(default=True, db_column="notices_by_email")
    digest_hour = models.PositiveSmallIntegerField(null=True, blank=True, help_text="In UTC.")
    digest_due = models.DateTimeField(null=True, blank=True, editable=False)
    is_bot = models.BooleanField(
        default=False, db_default=False, help_text="Its owner has said that a program plays."
    )
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=this_second, editable=False)
    deleted_at = models.DateTimeField(null=True, blank=True, editable=False)
    # Copies of what other tables know, so that a move need not ask them.
    restricted_until = models.DateTimeField(
        null=True, blank=True, editable=False, help_text="No sanction is in force after this."
    )
    on_vacation = models.BooleanField(default=False, editable=False)
    has_receivers = models.BooleanField(
        default=False, editable=False, help_text="There is a device or a webhook to tell."
    )

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"

    class Meta:
        indexes = [
            models.Index(
                fields=["digest_due"],
                name="player_digest",
                condition=models.Q(digest_due__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        """Usernames are kept in lower case, so that the unique index ignores case.

        A profile shows one behind an `@`, and so it is typed.
        """
        return username and super().normalize_username(username).strip().removeprefix("@").lower()

    @property
    def shown_name(self) -> str:
        """Their name as others read it: a bot's is labelled, and a deleted account has none."""
        if self.name == DELETED_NAME:
            return say("account.deleted_player")
        return say("game.bot_account.name", name=self.name) if self.is_bot else self.name

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def takes_email(self) -> bool:
        return bool(self.email) and self.email_notices

    @property
    def may_be_restricted(self) -> bool:
        return self.restricted_until is not None and self.restricted_until > timezone.now()


class Token(models.Model):
    """One device's key to an account. Only its digest is kept."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    name = models.CharField(max_length=MAX_LABEL, blank=True)
    created_at = models.DateTimeField(default=this_second, editable=False)
    last_used_at = models.DateTimeField(default=this_second, editable=False)
    replaces = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        editable=False,
        related_name="+",
        help_text="The token that this device had as a guest, which ends with this one.",
    )

    def __str__(self) -> str:
        return self.id


class OneUseCode(models.Model):
    """A secret that does one thing once. A player has at most one for each purpose.

    Only a guest's recovery code is not used up, since it stands in for a password.
    """

    class Purpose(models.TextChoices):
        VERIFY = "verify"
        RESET = "reset"
        TRANSFER = "transfer"
        RECOVERY = "recovery"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    purpose = models.CharField(max_length=10, choices=Purpose)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    email = models.EmailField(blank=True, help_text="The address that the code was sent to.")
    asked_by = models.CharField(
        max_length=ID_LENGTH, blank=True, help_text="The token that asked for a new address."
    )
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "purpose"], name="one_code_a_purpose")
        ]

    def __str__(self) -> str:
        return f"{self.purpose} code of {self.player_id}"


class BlockedWord(models.Model):
    """A word or phrase that names and chat may not hold."""

    word = models.CharField(
        max_length=60,
        unique=True,
        help_text="Matches whole words, however they are spaced or disguised."
        " Put * at either end to match inside longer words too.",
    )

    class Meta:
        ordering = ["word"]

    def __str__(self) -> str:
        return self.word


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
