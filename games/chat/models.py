from django.db import models

from config.http.values import ID_LENGTH, new_id, this_second
from games.models import Game
from players.models import Player

MAX_MESSAGE = 500


class Message(models.Model):
    """Something said at a table. A row is never removed, so that no `seq` is given out twice."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="messages", db_index=False)
    seq = models.PositiveIntegerField(help_text="Counts this game's messages from 1.")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    seat = models.PositiveSmallIntegerField()
    text = models.TextField(blank=True, help_text="Empty once its writer's account is deleted.")
    hidden = models.BooleanField(default=False, help_text="A moderator has hidden it.")
    created_at = models.DateTimeField(default=this_second, editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "seq"], name="one_message_a_seq")]

    def __str__(self) -> str:
        return f"message {self.seq} of {self.game_id}"


class ReadMark(models.Model):
    """How far a player has read a game's chat."""

    pk = models.CompositePrimaryKey("player_id", "game_id")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    seq = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.player_id} has read {self.game_id} up to {self.seq}"
