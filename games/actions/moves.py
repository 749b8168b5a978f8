"""A player's move."""

from collections.abc import Sequence

from django.db import transaction

import engine
from config.http.api.idempotency import Claim, is_remembered, remember
from config.http.database import rows
from engine.orders import Orders
from engine.previews import preview_request
from games.actions import buying
from games.actions.admission import check_may_move
from games.actions.change import Change
from games.actions.orders import give_between_moves, give_with_move, read_with_move
from games.models import By, Game, Seat
from games.queries import archived
from games.queries.games import load_game, locked_game, own_seat
from players.models import Player

_FIND_KEY = """SELECT fingerprint FROM games_step WHERE game_id = %s AND idempotency_key = %s
    AND seat = (SELECT number FROM games_seat WHERE game_id = %s AND player_id = %s LIMIT 1)"""


def play_move(
    *,
    game_id: str,
    player: Player,
    actions: Sequence[engine.Action],
    expected_version: int | None = None,
    claim: Claim | None = None,
    typed: bool = False,
    orders: Orders | None = None,
) -> Game:
    """Apply the move, or raise and change nothing. A repeat of `claim` also changes nothing."""
    with transaction.atomic():
        earlier = rows.Statement(_FIND_KEY, [game_id, claim and claim.key, game_id, player.pk])
        game = locked_game(game_id, earlier) if claim else locked_game(game_id)
        seat = own_seat(game, player)
        # Requests first, since their keys are exact and an archive's are short hashes.
        if claim and (_was_asked(seat, player, claim) or _was_played(game, seat, claim, earlier)):
            return game
        check_may_move(game, seat, expected_version=expected_version)
        if buying.is_request(game, seat, actions):
            buying.note_request(game, seat, actions[0])
            if orders:
                give_between_moves(game, seat, orders)
            rows.update(seat, ["asked_in", "asks", "orders", "orders_stopped"])
            if claim:
                remember(owner=player.pk, scope=game.id, claim=claim)
            return game
        change = Change(game)
        before = change.state
        if typed:
            actions = engine.as_meant(before, seat.number, actions)
        change.play(seat, actions, by=By.PLAYER, claim=claim)
        if orders:
            give_with_move(game, seat, orders, before=before, actions=actions)
        change.save()
    return game


def preview_move(
    *,
    game_id: str,
    player: Player,
    actions: Sequence[engine.Action],
    expected_version: int | None = None,
    typed: bool = False,
    orders: Orders | None = None,
) -> tuple[Game, engine.Preview]:
    """Raise what `play_move` would, or say what it would leave. Nothing is locked or stored."""
    game = load_game(game_id)
    seat = own_seat(game, player)
    check_may_move(game, seat, expected_version=expected_version)
    state = game.state
    assert state is not None
    if buying.is_request(game, seat, actions):
        if orders:
            give_between_moves(game, seat, orders)  # on a copy that nobody stores
        return game, preview_request(state, seat.number, actions[0])
    if typed:
        actions = engine.as_meant(state, seat.number, actions)
    preview = engine.preview(state, seat.number, actions)
    if orders:
        read_with_move(orders, engine.view(state, seat.number), before=state, actions=actions)
    return game, preview


def _was_asked(seat: Seat, player: Player, claim: Claim) -> bool:
    """A request to buy is no step, so its key is kept apart: a late repeat must not buy anew."""
    return bool(seat.asked_in) and is_remembered(owner=player.pk, scope=seat.game_id, claim=claim)


def _was_played(game: Game, seat: Seat, claim: Claim, earlier: rows.Statement) -> bool:
    if game.archive is not None:
        return archived.was_played(game, seat.number, claim)
    for (fingerprint,) in earlier.rows:
        claim.check_repeats(fingerprint)
        return True
    return False
