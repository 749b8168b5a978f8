from django.db import models

from engine.words import ENGLISH


class RateCount(models.Model):
    """How much of one rate one caller has spent in the current window."""

    key = models.CharField(primary_key=True, max_length=100)
    window_ends = models.BigIntegerField(help_text="Seconds since the epoch.")
    spent = models.IntegerField()

    def __str__(self) -> str:
        return self.key


class RememberedAnswer(models.Model):
    """What a POST with an Idempotency-Key answered. A move's key is kept with the move instead."""

    owner = models.CharField(max_length=20)
    key = models.CharField(max_length=64, help_text="A digest of the route and the key.")
    fingerprint = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=0)
    content_type = models.CharField(max_length=100, blank=True)
    language = models.CharField(max_length=20, default=ENGLISH, db_default=ENGLISH)
    body = models.BinaryField(default=b"")
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "key"], name="one_answer_a_key")]

    def __str__(self) -> str:
        return self.key


class KeptKeys(models.Model):
    """The keys of a player's requests in one game that were no steps of it, and never expire."""

    pk = models.CompositePrimaryKey("owner", "scope")
    owner = models.CharField(max_length=20)
    scope = models.CharField(max_length=20)
    digests = models.BinaryField(help_text="For each, 6 bytes of its key and 4 of its fingerprint.")

    class Meta:
        verbose_name_plural = "kept keys"

    def __str__(self) -> str:
        return f"keys of {self.owner} in {self.scope}"


class Lease(models.Model):
    """Who may do a thing that only one may do at a time. See `config.http.database.leases`."""

    key = models.CharField(primary_key=True, max_length=100)
    holder = models.CharField(max_length=32)
    renewed = models.FloatField(help_text="Seconds since the epoch.")

    def __str__(self) -> str:
        return self.key
