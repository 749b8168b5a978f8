from datetime import timedelta

from django.db import models
from django.utils import timezone

from config.http.values import ID_LENGTH, new_id
from players.models import Player

MAX_REPORT = 2000
CLAIM_LASTS = timedelta(hours=2)


class Report(models.Model):
    """One player's complaint about another, with a copy of the evidence as it stood."""

    class Reason(models.TextChoices):
        ABUSE = "abuse"
        CHEATING = "cheating"
        STALLING = "stalling"
        NAME = "name"
        SPAM = "spam"
        OTHER = "other"

    class Status(models.TextChoices):
        OPEN = "open"
        UPHELD = "upheld"
        DISMISSED = "dismissed"
        CLOSED = "closed"  # the reported player deleted their account

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    reporter = models.ForeignKey(Player, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="reports_against")
    reason = models.CharField(max_length=10, choices=Reason)
    text = models.TextField(blank=True)
    # Plain ids, empty for a report that cites no game or no message.
    game_id = models.CharField(max_length=ID_LENGTH, blank=True)
    message_id = models.CharField(max_length=64, blank=True)
    evidence = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    settled_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        default_permissions = ()
        permissions = [
            ("handle_reports", "Can read and settle reports"),
            ("sanction_players", "Can sanction players and decide appeals"),
            ("rule_games", "Can pause, adjudicate and annul games"),
        ]
        indexes = [models.Index(fields=["status", "created_at"], name="report_queue")]

    def __str__(self) -> str:
        return f"report {self.id}"


class CaseClaim(models.Model):
    """A moderator is dealing with this player. It lapses, so that no case stays locked."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    moderator = models.ForeignKey(Player, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"claim of {self.pk}"


class AuditEntry(models.Model):
    """One thing that a member of staff did. The database refuses to change or delete it."""

    at = models.DateTimeField(default=timezone.now, editable=False)
    staff_name = models.CharField(max_length=60, db_index=True)
    staff_id = models.CharField(max_length=ID_LENGTH, blank=True)
    action = models.CharField(max_length=40)
    player = models.ForeignKey(
        Player, models.DO_NOTHING, null=True, db_constraint=False, related_name="+"
    )
    game_id = models.CharField(max_length=ID_LENGTH, blank=True, db_index=True)
    reason = models.TextField(blank=True)
    detail = models.TextField(blank=True)

    class Meta:
        default_permissions = ("view",)
        verbose_name_plural = "audit entries"

    def __str__(self) -> str:
        return f"{self.action} by {self.staff_name}"

    @property
    def words(self) -> str:
        return self.action.replace("_", " ").capitalize()
