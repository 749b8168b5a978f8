"""Finding games, and who may look at them."""

from collections.abc import Iterable

from django.db.models import CharField, QuerySet
from django.db.models.functions import Coalesce

from config.http.api.problems import Problem, forbidden, missing, unauthenticated
from config.http.database.rows import Statement
from engine.words import phrase
from games import join_codes
from games.models import UNFINISHED, Game, Seat, SeatState, Status, Visibility
from games.queries.crowding import check_room_to_open
from games.queries.loading import find_game, lock_game
from players.clubs.queries import is_member
from players.models import Player

NO_DEADLINE = 1e15
LATEST = Coalesce("ended_at", "created_at")
MOST_URGENT_FIRST = ("due", "-latest", "id")


def whole_id(through: str = "") -> Coalesce:
    """Return `Game.whole_id` as an expression. `through` leads to the game, as in `game__`."""
    return Coalesce(f"{through}match", f"{through}id", output_field=CharField())


def load_game(game_id: str) -> Game:
    game = find_game(game_id)
    if game is None:
        raise missing("game")
    return game


def locked_game(game_id: str, *reads: Statement) -> Game:
    game = lock_game(game_id, *reads)
    if game is None:
        raise missing("game")
    return game


def visible_game(*, game_id: str, viewer: Player | None) -> Game:
    """Return a game that the viewer may watch."""
    game = find_game(game_id)
    if game is not None and may_watch(game, viewer):
        check_room_to_open(game)
        return game
    # Either way the answer is the same for a private game as for none.
    if viewer is None:
        raise unauthenticated(phrase("game.needs_token"))
    raise missing("game")


def may_watch(game: Game, viewer: Player | None) -> bool:
    if game.visibility == Visibility.PUBLIC:
        return True
    if viewer is None:
        return False
    if any(viewer.pk in (seat.player_id, seat.invited_id) for seat in game.roster):
        return True
    return game.visibility == Visibility.CLUB and is_member(club_id=game.club_id, player=viewer)


def own_seat(game: Game, player: Player) -> Seat:
    if seat := game.seat_of(player):
        return seat
    raise (forbidden(phrase("game.no_seat")) if may_watch(game, player) else missing("game"))


def hand_shown_to(game: Game, viewer: Player | None) -> int | None:
    """Return the seat whose cards the viewer may see. Whoever left a running game sees none."""
    seat = game.seat_of(viewer)
    if seat is None or (seat.has_left and game.status == Status.ACTIVE):
        return None
    return seat.number


def game_id_for_code(text: str) -> str:
    code = join_codes.read(text)
    found = Game.objects.filter(join_code=code, board=1).values_list("id", flat=True)
    game_id = code and found.first()
    if not game_id:
        raise Problem(404, "not_found", phrase("game.join.unknown_code", length=join_codes.LENGTH))
    return game_id


def games_of(*, player: Player, my_turn: bool = False, status: str | None = None) -> QuerySet[Game]:
    """Return a player's games, ready to be ordered by `MOST_URGENT_FIRST`."""
    games = Game.objects.filter(**{"turn_player" if my_turn else "seats__player": player})
    if status:
        games = games.filter(status=status)
    return games.annotate(due=Coalesce("deadline", NO_DEADLINE), latest=LATEST)


def seats_in_play(*, player_id: str) -> QuerySet[Seat]:
    """Return the player's seats in unfinished games that they have not left."""
    return Seat.objects.filter(
        player=player_id, state=SeatState.PLAYING, game__status__in=UNFINISHED
    )


def fill_rosters(games: Iterable[Game]) -> None:
    """Load the seats of many games in one query."""
    by_id = {game.id: game for game in games}
    for game in by_id.values():
        game.roster = []
    for seat in Seat.in_order().filter(game__in=by_id):
        by_id[seat.game_id].roster.append(seat)
