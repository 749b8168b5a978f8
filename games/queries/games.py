"""Finding games, and who may look at them."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from config.http.problems import Problem, forbidden, missing, unauthenticated
from games import join_codes
from games.models import UNFINISHED, Game, Seat, SeatState, Status, Visibility
from games.queries.loading import find_game
from players.models import Player

NO_DEADLINE = 1e15
MOST_URGENT_FIRST = ("due", "-created_at", "id")


def load_game(game_id: str) -> Game:
    game = find_game(game_id)
    if game is None:
        raise missing("game")
    return game


def visible_game(*, game_id: str, viewer: Player | None) -> Game:
    """Return a game that is public, or that the viewer sits at or is invited to."""
    game = find_game(game_id)
    if game is not None and may_watch(game, viewer):
        return game
    # Either way the answer is the same for a private game as for none.
    if viewer is None:
        raise unauthenticated("Only a public game can be read without a token.")
    raise missing("game")


def may_watch(game: Game, viewer: Player | None) -> bool:
    if game.visibility == Visibility.PUBLIC:
        return True
    return viewer is not None and any(
        viewer.pk in (seat.player_id, seat.invited_id) for seat in game.roster
    )


def own_seat(game: Game, player: Player) -> Seat:
    if seat := game.seat_of(player):
        return seat
    raise (
        forbidden("You have no seat in this game.") if may_watch(game, player) else missing("game")
    )


def hand_shown_to(game: Game, viewer: Player | None) -> int | None:
    """Return the seat whose cards the viewer may see. Whoever left a running game sees none."""
    seat = game.seat_of(viewer)
    if seat is None or (seat.has_left and game.status == Status.ACTIVE):
        return None
    return seat.number


def game_id_for_code(text: str) -> str:
    code = join_codes.read(text)
    game_id = code and Game.objects.filter(join_code=code).values_list("id", flat=True).first()
    if not game_id:
        detail = f"No game has that code. A code is {join_codes.LENGTH} letters and digits."
        raise Problem(404, "not_found", detail)
    return game_id


def games_of(*, player: Player, my_turn: bool = False, status: str | None = None) -> QuerySet[Game]:
    """Return a player's games, ready to be ordered by `MOST_URGENT_FIRST`."""
    games = Game.objects.filter(**{"turn_player" if my_turn else "seats__player": player})
    if status:
        games = games.filter(status=status)
    return games.annotate(due=Coalesce("deadline", NO_DEADLINE))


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
