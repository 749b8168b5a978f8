from django.db import IntegrityError, transaction

from config.http.problems import invalid_field
from config.http.values import random_text
from players.models import Player


def create_guest(*, name: str = "") -> Player:
    return Player.objects.create(name=name or f"Guest {random_text('0123456789', 4)}")


def register(*, username: str, password: str) -> Player:
    try:
        with transaction.atomic():
            return Player.objects.create_user(username, password)
    except IntegrityError:
        raise invalid_field("username", "That username is taken.") from None
