"""Setting up a new game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import msgspec
from django.db import transaction

import engine
from config.http.problems import forbidden, invalid_field
from games import join_codes
from games.actions import notices
from games.actions.admission import check_may_play
from games.actions.change import Change
from games.actions.seating import sit_down
from games.clocks.turns import DEFAULT_TURN_SECONDS
from games.feed import actions as feed
from games.models import By, Game, OnTimeout, Seat, Visibility
from players.models import Player
from players.sanctions.queries import blocked_among
from players.seeds import take_seed


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What a creator asks for. The creator has seat 0; `bots` and `invited` are by seat."""

    rules: engine.Rules
    setup: engine.Setup | None = None
    turn_seconds: int = DEFAULT_TURN_SECONDS
    on_timeout: str = OnTimeout.AUTOPLAY
    visibility: str = Visibility.PRIVATE
    rated: bool = False
    entropy: str = ""
    bots: Mapping[int, str] = field(default_factory=dict)
    invited: Mapping[int, Player] = field(default_factory=dict)


@transaction.atomic
def create_game(*, creator: Player, plan: Plan, others: Sequence[tuple[Player, str]] = ()) -> Game:
    """Create a game, and start it if it is full.

    `others`, each with their entropy, have agreed to play, and take the free seats in order.
    """
    seed = take_seed(player=creator)  # first, as its lock also makes the quota exact
    _check(creator, plan)
    game = Game.objects.create(
        variant=plan.rules.variant,
        stored_rules=msgspec.json.encode(plan.rules).decode(),
        setup=msgspec.json.encode(plan.setup).decode() if plan.setup else "",
        seed=seed,
        creator=creator,
        join_code=_unused_join_code(),
        visibility=plan.visibility,
        rated=plan.rated,
        turn_seconds=plan.turn_seconds,
        on_timeout=plan.on_timeout,
    )
    seats = [
        Seat(game=game, number=number, bot=plan.bots.get(number, ""))
        for number in range(plan.rules.seats)
    ]
    seats[0].player, seats[0].entropy = creator, plan.entropy
    for number, player in plan.invited.items():
        seats[number].invited = player
    game.roster = Seat.objects.bulk_create(seats)

    change = Change(game)
    change.note("created", by=By.PLAYER, seat=seats[0], player=creator)
    for player, entropy in others:
        sit_down(change, player=player, entropy=entropy)
    change.start_if_full()
    change.save()
    if plan.invited:
        invited_ids = [player.pk for player in plan.invited.values()]
        feed.tell(game=game, kind="invited", text="You are invited.", player_ids=invited_ids)
        for player in plan.invited.values():
            notices.invited(game, player)
    return game


def _check(creator: Player, plan: Plan) -> None:
    invited = list(plan.invited.values())
    if plan.rated and (plan.bots or plan.setup):
        raise invalid_field("rated", "A game with bots or a stacked deal cannot be rated.")
    if plan.rated and any(player.is_guest for player in invited):
        raise invalid_field("invite", "A guest cannot be invited to a rated game.")
    check_may_play(player=creator, rated=plan.rated, visibility=plan.visibility)
    if blocked_among(player=creator, other_ids=[player.pk for player in invited]):
        raise forbidden("You cannot invite one of these players.")


def _unused_join_code() -> str:
    while Game.objects.filter(join_code=(code := join_codes.new())).exists():
        pass
    return code
