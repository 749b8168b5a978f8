"""Takes a name out of the answers that are kept for `Idempotency-Key`.

They are rewritten and not dropped, since a repeated request must still do nothing.
"""

import re

import msgspec
from django.db.models import Q, QuerySet

from config.http.api.idempotency import kept_since
from config.http.models import RememberedAnswer
from games.feed.models import Entry
from games.feed.reading import packed_game_ids
from games.models import Game, Seat
from games.moderation.models import Report
from games.queries import history
from players.models import Player
from players.sanctions.models import Block

GAMES_AT_ONCE = 500
# The first line of a text table names its game, and no player.
_HEADING = re.compile(rb".*\(game (\w+),.*\n")


def forget_old_names(*, player: Player, name: str | None = None) -> None:
    """Leave the player no name but `name`, by default their present one, in any kept answer."""
    named = re.compile(rb'("id":"%s","name":)"(?:[^"\\]|\\.)*"' % player.pk.encode())
    new_name = msgspec.json.encode(name or player.name)
    games = _games_of(player)
    owners = set(_owners(player, games))
    game_ids = set(games.values_list("id", flat=True))
    # After the entries, which may be packed meanwhile.
    packed = sorted(packed_game_ids(player.pk) - game_ids)
    for start in range(0, len(packed), GAMES_AT_ONCE):
        some = Game.objects.filter(pk__in=packed[start : start + GAMES_AT_ONCE])
        owners.update(_owners(player, some))
    game_ids.update(packed)
    for owner in sorted(owners):
        for answer in RememberedAnswer.objects.filter(owner=owner):
            old = bytes(answer.body)
            heading = answer.content_type.startswith("text/plain") and _HEADING.match(old)
            if heading and heading[1].decode() in game_ids:
                # A table gives names without ids, so an earlier name could not be found in it.
                new = heading[0]
            else:
                new = named.sub(lambda found: found[1] + new_name, old)
            if new != old:
                RememberedAnswer.objects.filter(pk=answer.pk).update(body=new)


def _games_of(player: Player) -> QuerySet[Game]:
    """The feed also knows the tables that they declined or left."""
    places = Seat.objects.filter(Q(player=player) | Q(invited=player)).values("game")
    followed = Entry.objects.filter(player=player).values("game")
    return Game.objects.filter(pk__in=places.union(followed))


def _owners(player: Player, games: QuerySet[Game]) -> list[str]:
    """Return those who have kept answers, and can have been given one that names the player."""
    recent = games.exclude(ended_at__lt=kept_since())
    acquaintances = (
        Seat.objects.filter(game__in=games)
        .values("player")
        .union(
            Block.objects.filter(blocked=player).values("player"),
            Report.objects.filter(player=player).values("reporter"),
            Player.objects.filter(pk__in={player.pk, *history.passers_by(recent)}).values("pk"),
        )
    )
    answers = RememberedAnswer.objects.filter(owner__in=acquaintances).order_by("owner")
    return list(answers.values_list("owner", flat=True).distinct())
