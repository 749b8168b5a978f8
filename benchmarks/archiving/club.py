"""Plays many tables side by side on a made-up clock, so that feeds interleave as real ones do."""

import heapq
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice, product
from math import log
from random import Random
from unittest.mock import patch

import engine
from config.http.database.background import Courier
from games.actions.creating import Plan, create_game
from games.actions.leaving import resign
from games.queries.games import load_game
from players.accounts.actions import create_guest
from tests.games.archive.playing import play_once

KINDS = ("two people", "against a bot", "up to four people", "a match")
TABLES_A_PLAYER = 5
BOARDS = 3
SHARE_RESIGNED = 0.1
# The medians of log-normal times: until a person begins a turn, and between the moves of a turn.
WAIT_SECONDS, PAUSE_SECONDS = 3 * 3600, 8


class Club:
    def __init__(self, tables):
        self.rng = Random(1)
        self.now = datetime(2026, 1, 1, tzinfo=UTC)
        count = max(4, tables * 2 // TABLES_A_PLAYER)
        self.players = [create_guest(name=f"Player {number}") for number in range(count)]
        self.wanted = list(islice(cycle(product(KINDS, engine.VARIANTS)), tables))
        self.kinds = {}

    def play(self):
        """Play every table to its end. Each person's move has an idempotency key."""
        with (
            patch("games.actions.change.this_second", lambda: self.now),
            patch.object(Courier, "send_after_commit"),  # no worker or client is listening
        ):
            waiting = [
                (self.now, board.id, load_game(board.id), self._patience(kind))
                for kind, variant in self.wanted
                for board in self._create(kind, variant)
            ]
            heapq.heapify(waiting)
            while waiting:
                self.now, _, game, patience = heapq.heappop(waiting)
                seat = game.roster[game.state.turn]
                if game.version > patience and not seat.bot:
                    after = resign(game_id=game.id, player=seat.player)
                else:
                    after = play_once(game, self.rng)
                if after.status == "active":
                    at = self.now + self._thinking(game, after)
                    heapq.heappush(waiting, (at, game.id, after, patience))

    def _create(self, kind, variant):
        seats = (
            min(4, max(engine.VARIANTS[variant].seat_counts)) if kind == "up to four people" else 2
        )
        bots = {1: "medium"} if kind == "against a bot" else {}
        host, *others = self.rng.sample(self.players, seats - len(bots))
        rules = engine.make_rules(variant, seats, {})
        boards = min(BOARDS, engine.max_boards(rules)) if kind == "a match" else 1
        seeds = [self.rng.randbytes(32).hex() for _ in range(boards)]
        plan = Plan(rules=rules, bots=bots, boards=boards, seeds=seeds, visibility="private")
        game = create_game(creator=host, plan=plan, others=[(each, "") for each in others])
        self.kinds |= {board.id: kind for board in game.all_boards}
        return game.all_boards

    def _patience(self, kind):
        """Return the version after which people resign."""
        gives_up = kind != "a match" and self.rng.random() < SHARE_RESIGNED
        return self.rng.randrange(10, 200) if gives_up else float("inf")

    def _thinking(self, before, after):
        if after.roster[after.state.turn].bot:
            return timedelta(seconds=self.rng.randrange(2))
        median = PAUSE_SECONDS if before.state.turn == after.state.turn else WAIT_SECONDS
        return timedelta(seconds=round(self.rng.lognormvariate(log(median), 1)))
