"""A moderator's rulings on a game: the table's own actions, with the checks and the audit entry."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction

from config.http.problems import Problem, forbidden
from games.actions import rulings
from games.clocks import service
from games.models import Game, Status
from games.moderation import audit, conflicts, roles
from games.queries.games import load_game
from players.models import Player


@contextmanager
def _ruling(staff: Player, action: str, game_id: str, reason: str, detail: str) -> Iterator[Game]:
    if not staff.has_perm(roles.RULE_GAMES):
        raise forbidden("Your role does not include ruling on games.")
    game = load_game(game_id)
    conflicts.refuse(conflicts.over_game(staff, game))
    with transaction.atomic():
        yield game
        audit.record(staff, action, game_id=game_id, reason=reason, detail=detail)


def pause_game(*, staff: Player, game_id: str, reason: str) -> None:
    with _ruling(staff, "pause_game", game_id, reason, "") as game:
        if game.held:
            raise Problem(409, "already_in_force", "The clock is paused already.")
        rulings.pause_game(game_id=game_id)


def resume_game(*, staff: Player, game_id: str, reason: str) -> None:
    with _ruling(staff, "resume_game", game_id, reason, "") as game:
        if not game.held:
            raise Problem(409, "already_lifted", "Staff have not paused this clock.")
        rulings.resume_game(game_id=game_id)


def give_time(*, staff: Player, game_id: str, seconds: int, reason: str) -> None:
    with _ruling(staff, "give_time", game_id, reason, f"{seconds / 3600:g} h") as game:
        if game.status == Status.ACTIVE and game.turn_player_id is None:
            raise Problem(409, "not_allowed_now", "A bot is to play, and needs no time.")
        rulings.give_time(game_id=game_id, seconds=seconds)


def adjudicate(*, staff: Player, game_id: str, winners: Sequence[int], reason: str) -> None:
    detail = f"Winning seats: {', '.join(map(str, winners))}"
    with _ruling(staff, "adjudicate", game_id, reason, detail):
        rulings.adjudicate(game_id=game_id, winners=winners)


def annul(*, staff: Player, game_id: str, reason: str) -> None:
    with _ruling(staff, "annul", game_id, reason, ""):
        rulings.annul(game_id=game_id)


@transaction.atomic
def set_clocks_frozen(*, staff: Player, frozen: bool, reason: str) -> None:
    service.set_frozen(frozen)
    audit.record(staff, "freeze_clocks" if frozen else "unfreeze_clocks", reason=reason)
