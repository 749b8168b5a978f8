"""Patterns in rated games that cheating leaves behind. Honest play leaves them too.

A match counts as one game.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from itertools import groupby, permutations
from typing import NamedTuple, TypeVar

from django.db.models import BooleanField, Exists, ExpressionWrapper, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.models import EndReason, Game, Seat, SeatState, Status
from games.moderation.wholes import whole_is
from games.queries import history
from games.queries.games import whole_id
from players.models import Player

WINDOW = timedelta(days=90)
MIN_GAMES_TOGETHER = 5
MIN_SHARE_OF_GAMES = 0.6
MIN_SHARE_OF_WINS = 0.8
EARLY_MOVES = 10
MIN_EARLY_RESIGNATIONS = 2
MAX_LEADS = 100
BATCH = 500

T = TypeVar("T")

_WON = ExpressionWrapper(Q(won=True, game__match=None) | Q(won_match=True), BooleanField())


class OneSidedPair(NamedTuple):
    winner: Player
    loser: Player
    wins: int
    together: int
    winner_games: int
    loser_games: int


class EarlyResigner(NamedTuple):
    player: Player
    game_ids: list[str]
    gainer: Player | None
    gains: int


def _rated_seats() -> QuerySet[Seat]:
    return Seat.objects.filter(
        whole_is("game__", status=Status.FINISHED, ended_at__gte=timezone.now() - WINDOW),
        game__board=1,
        game__rated=True,
        game__aborted=False,
        player__isnull=False,
    ).exclude(game__end_reason=EndReason.ANNULLED)


def one_sided_pairs() -> list[OneSidedPair]:
    """Return pairs of whom one mostly plays the other, and where one nearly always wins."""
    played: Counter[str] = Counter()
    together: Counter[tuple[str, str]] = Counter()
    wins: Counter[tuple[str, str]] = Counter()
    rows = _rated_seats().order_by("game_id").values_list("game_id", "player_id", _WON)
    for _, seats in groupby(rows.iterator(), key=lambda row: row[0]):
        won = {player_id: has_won for _, player_id, has_won in seats}
        played.update(won.keys())
        for one, other in permutations(won, 2):
            together[one, other] += 1
            wins[one, other] += won[one] and not won[other]
    found = [
        (one, other)
        for (one, other), games in together.most_common()
        if games >= MIN_GAMES_TOGETHER
        and games / min(played[one], played[other]) >= MIN_SHARE_OF_GAMES
        and wins[one, other] / games >= MIN_SHARE_OF_WINS
    ][:MAX_LEADS]
    players = _players(each for pair in found for each in pair)
    return [
        OneSidedPair(players[a], players[b], wins[a, b], together[a, b], played[a], played[b])
        for a, b in found
    ]


def early_resigners() -> list[EarlyResigner]:
    """Return players who keep resigning rated games after a few moves, and who gains by it."""
    games: dict[str, list[str]] = defaultdict(list)
    for player_id, game_id in _early_resignations():
        games[player_id].append(game_id)
    often = [each for each in games if len(games[each]) >= MIN_EARLY_RESIGNATIONS]
    often = sorted(often, key=lambda each: -len(games[each]))[:MAX_LEADS]
    winners = defaultdict(list)
    won = Seat.objects.filter(_WON, player__isnull=False).select_related("player")
    for batch in _batches(list({game_id for each in often for game_id in games[each]})):
        for seat in won.filter(game__in=batch):
            winners[seat.game_id].append(seat.player)
    players = _players(often)
    leads = []
    for each in often:
        gainers = Counter(winner for game_id in games[each] for winner in winners[game_id])
        gainer, gains = gainers.most_common(1)[0] if gainers else (None, 0)
        leads.append(EarlyResigner(players[each], games[each], gainer, gains))
    return leads


def _early_resignations() -> Iterator[tuple[str, str]]:
    """Yield the ids of a player and of a game or match, the latest first."""
    # A first board that was over by then does not show that its match was resigned.
    on_a_board = Seat.objects.filter(
        game__match=OuterRef("game"), number=OuterRef("number"), state=SeatState.RESIGNED
    )
    resigned = _rated_seats().filter(Q(state=SeatState.RESIGNED) | Exists(on_a_board))
    latest_first = resigned.order_by(Coalesce("game__match__ended_at", "game__ended_at").desc())
    for batch in _batches(list(latest_first.values_list("player", "game", "number"))):
        ids = [game_id for _, game_id, _ in batch]
        boards = Game.objects.filter(Q(pk__in=ids) | Q(match__in=ids))
        wholes = dict(boards.values_list("id", whole_id()))
        conduct = defaultdict(list)
        for (board_id, number), each in history.conduct_in(wholes).items():
            conduct[wholes[board_id], number].append(each)
        for player_id, game_id, number in batch:
            own = conduct[game_id, number]
            # A resignation that a ban caused is not the player's own.
            if (
                any(each.resigned for each in own)
                and sum(each.moves for each in own) <= EARLY_MOVES
            ):
                yield player_id, game_id


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


def _players(ids: Iterable[str]) -> dict[str, Player]:
    return Player.objects.in_bulk(list(ids))
