"""Whole games through the server's own actions, in which people choose as the medium bot does."""

import engine
from config.http.api.idempotency import Claim
from engine.bots import choose_move
from games.actions.bots import play_bot_turn
from games.actions.moves import play_move
from games.queries.games import load_game


def play_once(game, rng):
    """Play a bot's turn, or a person's move under a key of its own. Return the game after it."""
    seat = game.roster[game.state.turn]
    if seat.bot:
        play_bot_turn(game_id=game.id, version=game.version)
        return load_game(game.id)
    actions = choose_move("medium", engine.view(game.state, seat.number), [], rng)
    claim = Claim(rng.randbytes(16).hex(), rng.randbytes(16).hex())
    return play_move(game_id=game.id, player=seat.player, actions=actions, claim=claim)


def play_until(game_id, rng, is_enough=lambda game: False):
    game = load_game(game_id)
    while game.status == "active" and not is_enough(game):
        game = play_once(game, rng)
    return game
