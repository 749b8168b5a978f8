"""Playing the same people again."""

from django.db import transaction

from config.http.problems import Problem, forbidden, missing
from games.actions.change import lockable_games
from games.actions.creating import Plan, create_game
from games.actions.seating import join_game
from games.feed import actions as feed
from games.lobby.models import Rematch
from games.models import Game, Status
from games.queries.games import own_seat
from players.models import Player


@transaction.atomic
def ask_rematch(*, game_id: str, player: Player, entropy: str) -> tuple[Game, bool]:
    """Offer a rematch, or take up the one on offer. Return it, and whether it is new."""
    # The old game's lock is what makes two who ask at once meet in one game.
    previous = lockable_games().filter(pk=game_id).first()
    if previous is None:
        raise missing("game")
    seat = own_seat(previous, player)
    if previous.status != Status.FINISHED:
        raise Problem(409, "game_not_finished", "Only a finished game can have a rematch.")
    standing = Rematch.objects.filter(previous=previous).exclude(game__status=Status.CANCELLED)
    if rematch := standing.first():
        return join_game(game_id=rematch.game_id, player=player, entropy=entropy), False
    game = create_game(creator=player, plan=_plan_like(previous, seat.number, entropy))
    Rematch.objects.update_or_create(previous=previous, defaults={"game": game})
    invited_ids = [each.invited_id for each in game.roster if each.invited_id]
    feed.tell(
        game=previous,
        kind="rematch",
        text="A rematch is on offer.",
        seat=seat.number,
        player_ids=invited_ids,
    )
    return game, True


def _plan_like(previous: Game, asker: int, entropy: str) -> Plan:
    """Turn the table until the asker has seat 0, which keeps partners and the order of play."""
    seats = previous.roster[asker:] + previous.roster[:asker]
    invited = {number: seat.player for number, seat in enumerate(seats) if number and seat.player}
    if any(player.deleted_at for player in invited.values()):
        raise forbidden("A player of that game has deleted their account. Create a new game.")
    return Plan(
        rules=previous.rules,
        turn_seconds=previous.turn_seconds,
        on_timeout=previous.on_timeout,
        visibility=previous.visibility,
        rated=previous.rated,
        entropy=entropy,
        bots={number: seat.bot for number, seat in enumerate(seats) if not seat.player},
        invited=invited,
    )
