"""A bot's turn: thought out without the lock, then played under it."""

import logging
import time
from random import Random

from django.db import transaction

import engine
from engine.bots import choose_move
from games.actions.change import changing, lockable_games
from games.models import By, Game
from games.queries.events import deal_events
from games.queries.loading import find_game

logger = logging.getLogger(__name__)

Move = tuple[engine.Action, ...]

FALLBACK_LEVEL = "medium"
# Past this many moves in one turn a bot is going in circles, and the turn is finished for it.
MAX_MOVES = 60
CALL_AGAIN_SECONDS = 10.0
CALLS_IN_A_SWEEP = 500


def play_bot_turn(*, game_id: str, version: int) -> None:
    """Play one whole turn, unless the game has moved on from `version`."""
    game = find_game(game_id)
    if game is None or game.version != version or game.bot_due is None:
        return
    assert game.state is not None
    assert game.state.turn is not None
    seat = game.state.turn
    moves = _think(game, game.state, seat)
    with changing(game_id) as change:
        if change.game.version == version:
            for move in moves:
                change.play(change.seats[seat], move, by=By.BOT)


def claim_late_bots() -> list[tuple[str, int]]:
    """Return the games whose bot has not answered, with their versions, and give each more time."""
    now = time.time()
    if not Game.objects.filter(bot_due__lte=now).exists():
        return []
    with transaction.atomic():
        late = lockable_games(skip_locked=True).filter(bot_due__lte=now).order_by("bot_due")
        claimed = list(late.values_list("id", "version")[:CALLS_IN_A_SWEEP])
        ids = [game_id for game_id, _ in claimed]
        Game.objects.filter(pk__in=ids).update(bot_due=now + CALL_AGAIN_SECONDS)
    return claimed


def _think(game: Game, state: engine.State, seat: int) -> list[Move]:
    """Ask for each move on the seat's own view, so that the bot sees a card only once drawn."""
    seen = [engine.event_view(event, seat) for event in deal_events(game)]
    rng = Random(f"{game.id} {game.version}")  # repeatable, and nothing to do with the seed
    turn = state.turn_number
    moves: list[Move] = []
    while not state.finished and state.turn_number == turn:
        levels = (game.roster[seat].bot, FALLBACK_LEVEL) if len(moves) < MAX_MOVES else ()
        move, state, events = _next_move(levels, state, seat, seen, rng)
        moves.append(move)
        seen += [engine.event_view(event, seat) for event in events]
    return moves


def _next_move(
    levels: tuple[str, ...],
    state: engine.State,
    seat: int,
    seen: list[engine.EventView],
    rng: Random,
) -> tuple[Move, engine.State, tuple[engine.Event, ...]]:
    for level in levels:
        try:
            move = choose_move(level, engine.view(state, seat), seen, rng)
            return move, *engine.apply(state, seat, move)
        except Exception as error:
            # The kind alone: a message could name a card in the bot's hand.
            logger.error(
                "The %s bot failed in %s: %s", level, state.rules.variant, type(error).__name__
            )
    move = engine.autoplay(state)
    return move, *engine.apply(state, seat, move)
