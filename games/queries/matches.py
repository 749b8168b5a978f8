"""What clients are sent about a match as a whole."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from config.http.api.problems import missing, unauthenticated
from engine.words import phrase
from games.models import Game, Match, Seat, SeatState, Status
from games.queries.games import NO_DEADLINE, may_watch
from games.queries.views import end_of, summaries
from games.schemas import GameSeat, GameSummary, MatchStanding, MatchView
from players.models import Player


def visible_boards(*, match_id: str, viewer: Player | None) -> list[Game]:
    """Return the boards of a match that the viewer may watch, as they all stood at one moment."""
    boards = list(Game.objects.filter(match=match_id).select_related("match").order_by("board"))
    if boards and may_watch(boards[0], viewer):
        return boards
    # Either way the answer is the same for a private match as for none.
    if viewer is None:
        raise unauthenticated(phrase("game.needs_token"))
    raise missing("match")


def match_view(
    *, boards: Sequence[Game], viewer: Player | None, unread: Mapping[str, int] | None = None
) -> MatchView:
    match = boards[0].match
    assert match is not None
    rows = summaries(games=boards, viewer=viewer, unread=unread)
    first = rows[0]
    return MatchView(
        id=match.id,
        variant=first.variant,
        status=match.status,
        rated=first.rated,
        unrated=first.unrated,
        ended=end_of(match),
        seats=[_seat(rows, number, total) for number, total in enumerate(match.totals)],
        your_seat=first.your_seat,
        boards=rows,
        totals=tuple(match.totals),
        winners=match.winners,
        ranking=tuple(match.ranking),
        aborted=match.aborted,
    )


def match_standings(*, games: Sequence[Game], viewer: Player | None) -> list[MatchStanding]:
    """Return how the matches of these games stand, in two queries."""
    found: dict[str, list[Game]] = {game.match_id: [] for game in games if game.match_id}
    boards = Game.objects.filter(match__in=found).select_related("match")
    for board in boards.defer("stored_rules", "snapshot", "scoresheet", "archive").order_by(
        "board"
    ):
        found[board.whole_id].append(board)
    own = Seat.objects.filter(game__match__in=found, player=viewer)
    seen = dict(own.values_list("game", "seen")) if viewer else {}
    return [_standing(each, viewer, seen) for each in found.values()]


def _standing(
    boards: Sequence[Game], viewer: Player | None, seen: Mapping[str, int]
) -> MatchStanding:
    match = boards[0].match
    assert match is not None
    waiting = [board for board in boards if viewer and board.turn_player_id == viewer.pk]
    waiting.sort(key=lambda board: (board.deadline or NO_DEADLINE, board.board))
    return MatchStanding(
        id=match.id,
        status=match.status,
        boards=len(boards),
        finished=sum(board.status == Status.FINISHED for board in boards),
        waiting=[board.id for board in waiting],
        unseen=_unseen(match, boards, seen),
        ended=end_of(match),
        totals=tuple(match.totals),
        winners=match.winners,
        ranking=tuple(match.ranking),
    )


def _unseen(match: Match, boards: Sequence[Game], seen: Mapping[str, int]) -> list[str]:
    if match.ended_at:
        boards = [each for each in boards if each.ended_at and each.ended_at >= match.ended_at]
    behind = [board.id for board in boards if seen.get(board.id, board.version) < board.version]
    return [] if match.ended_at and len(behind) < len(boards) else behind


def _seat(boards: Sequence[GameSummary], number: int, total: int) -> GameSeat:
    """A board that ended before its player left does not show that they did."""
    seats = [board.seats[number] for board in boards]
    left = [seat for seat in seats if seat.state in (SeatState.RESIGNED, SeatState.FORFEITED)]
    return replace(
        left[0] if left else replace(seats[0], state=SeatState.PLAYING.value),
        total=total,
        cards=0,
        timeouts=max(seat.timeouts for seat in seats),
        opened=None,
        opening_minimum=None,
        red_threes=(),
    )
