from django.db import models

from config.http.values import ID_LENGTH
from players.models import Player


class Counter(models.Model):
    """A player's last cursor. Its lock makes their entries commit in the order of their cursors."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    cursor = models.BigIntegerField()

    def __str__(self) -> str:
        return f"feed of {self.pk}"


class Entry(models.Model):
    """The `size` cursors up to `cursor`: a game's events up to `seq`, or one piece of news."""

    pk = models.CompositePrimaryKey("player_id", "cursor")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    cursor = models.BigIntegerField()
    size = models.PositiveIntegerField()
    game = models.ForeignKey("games.Game", models.CASCADE, related_name="+", db_index=False)
    seq = models.PositiveIntegerField(null=True)
    news = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"entry {self.cursor} of {self.player_id}"


class Chunk(models.Model):
    """A stretch of a feed up to `cursor`, whose entries have been packed. See `chunks`.

    A feed is its chunks, and then its entries.
    """

    pk = models.CompositePrimaryKey("player_id", "cursor")
    # Without a constraint, whose check would lock the player's row.
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="+", db_index=False, db_constraint=False
    )
    cursor = models.BigIntegerField()
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"chunk {self.cursor} of {self.player_id}"


class Mark(models.Model):
    """How far a feed had come at some time. It gives an age to entries, which store no time."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="+", db_constraint=False
    )
    cursor = models.BigIntegerField()
    at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"mark of {self.pk}"


class Walk(models.Model):
    """The one row that says where the search for feeds to mark goes on. None: at the start."""

    after = models.CharField(max_length=ID_LENGTH, help_text="A player's id.")

    def __str__(self) -> str:
        return f"walk after {self.after}"
