from django.db import models

from config.http.values import ID_LENGTH, new_id, this_second
from players.models import Player

MAX_TEXT = 500


class Notice(models.Model):
    """Something to tell a player, written in the transaction that caused it."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=20)
    game_id = models.CharField(max_length=ID_LENGTH, blank=True)
    text = models.CharField(max_length=MAX_TEXT)
    created_at = models.DateTimeField(default=this_second)

    def __str__(self) -> str:
        return self.id
