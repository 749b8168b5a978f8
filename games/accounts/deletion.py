"""Deleting an account. The player's change commits first; their games follow one by one."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from config.http.problems import Problem
from games.accounts.models import Departure
from games.actions.leaving import resign
from games.chat.actions import erase_chat
from games.feed.models import Entry
from games.lobby.invitations import decline_all
from games.lobby.matchmaking import leave_queue
from games.moderation.erasure import erase_moderation_data
from games.queries.games import seats_in_play
from games.sweeping import visit_each
from games.vacations.actions import erase_vacations
from players.actions import erase_player
from players.models import Player
from players.queries import lock_player
from players.ratings.actions import erase_ratings

# A request that began before the tokens were revoked may still take a seat or post a message.
CHECK_AFTER = timedelta(seconds=30)


@transaction.atomic
def delete_account(*, player: Player) -> None:
    _erase_person(player)
    Departure.objects.get_or_create(
        player=player, defaults={"check_at": timezone.now() + CHECK_AFTER}
    )
    transaction.on_commit(lambda: _leave_games(player), robust=True)


def check_departure(player_id: str) -> None:
    """Do all of a deletion again, which finishes one that was cut short."""
    departure = Departure.objects.filter(pk=player_id)
    departure.update(check_at=timezone.now() + CHECK_AFTER)
    player = Player.objects.get(pk=player_id)
    _erase_person(player)
    if _leave_games(player):
        departure.delete()


@transaction.atomic
def _erase_person(player: Player) -> None:
    lock_player(player.pk)
    # The ticket before the seed, which is the order in which pairing locks them.
    leave_queue(player=player)
    erase_vacations(player=player)
    erase_chat(player=player)
    erase_moderation_data(player=player)
    erase_player(player=player)


def _leave_games(player: Player) -> bool:
    """Return whether all are left. Seats, moves and entropy stay: records verify by them."""

    def leave(game_id: str) -> None:
        with suppress(Problem):  # it has ended meanwhile
            resign(game_id=game_id, player=player)

    unfinished = seats_in_play(player_id=player.pk)
    visit_each(unfinished.values_list("game_id", flat=True), leave)
    declined = decline_all(player=player)
    # Only now, since resigning adds to both.
    erase_ratings(player_id=player.pk)
    Entry.objects.filter(player=player).delete()
    return declined and not unfinished.exists()
