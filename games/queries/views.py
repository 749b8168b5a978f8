"""A game's view, summary and invite."""

import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from hashlib import blake2b

import engine
from config.http.values import whole_seconds
from games.clocks import service, turns
from games.models import Game, Seat
from games.queries.events import last_events
from games.queries.games import fill_rosters, hand_shown_to
from games.shapes import (
    Fairness,
    GameClock,
    GameEnd,
    GameSeat,
    GameSummary,
    GameTurn,
    GameView,
    Invite,
)
from players.models import Player
from players.shapes import player_ref

_BARE_TABLE = engine.TableView(
    deal=0,
    stock=0,
    discard=(),
    wild_rank=None,
    cut=None,
    knock_limit=None,
    contract=None,
    frozen=None,
    melds=(),
)
_NO_CARDS = engine.Arrangement(melds=(), deadwood=(), points=0, exact=True)


def game_view(*, game: Game, viewer: Player | None, site: str) -> GameView:
    """Return what the viewer may know. `site` is the server's address, for the invite link."""
    cards = _cards(game, hand_shown_to(game, viewer))
    seat = game.seat_of(viewer)
    code = game.join_code if seat else None
    return GameView(
        id=game.id,
        variant=game.variant,
        options=cards.options,
        status=game.status,
        version=game.version,
        preset=bool(game.setup),
        rated=game.counts_for_ratings,
        visibility=game.visibility,
        clock=_clock(game),
        created_at=whole_seconds(game.created_at),
        ended=_end(game),
        join_code=code,
        invite_url=code and f"{site}/join/{code}",
        seats=_seats(game, cards),
        you=cards.you,
        turn=_turn(game, cards),
        table=cards.table,
        scoresheet=cards.scoresheet,
        winners=cards.winners,
        fairness=Fairness(game.commitment, seat.entropy if seat else None),
    )


def view_tag(*, game: Game, viewer: Player | None, form: str) -> str:
    """Return a weak ETag, without reading the snapshot.

    Besides its events, only a game's clock and its players' names change what a view shows.
    """
    seat = game.seat_of(viewer)
    names = [(each.name, each.invited and each.invited.name) for each in game.roster]
    shown = (game.id, game.version, seat and seat.number, form, _deadline(game), names)
    return f'W/"{blake2b(repr(shown).encode(), digest_size=12).hexdigest()}"'


def summaries(
    *, games: Sequence[Game], viewer: Player | None, unread: Mapping[str, int] | None = None
) -> list[GameSummary]:
    """Summarise any number of games in two queries."""
    fill_rosters(games)
    latest = last_events(games, [hand_shown_to(game, viewer) for game in games])
    rows = []
    for game in games:
        cards, seat = _cards(game, None), game.seat_of(viewer)
        rows.append(
            GameSummary(
                id=game.id,
                variant=game.variant,
                status=game.status,
                version=game.version,
                rated=game.counts_for_ratings,
                visibility=game.visibility,
                clock=_clock(game),
                created_at=whole_seconds(game.created_at),
                ended=_end(game),
                seats=_seats(game, cards),
                your_seat=seat.number if seat else None,
                turn=_turn(game, cards),
                winners=cards.winners,
                last_event=latest[game.id],
                unread_messages=(unread or {}).get(game.id, 0),
            )
        )
    return rows


def invite_of(game: Game) -> Invite:
    return Invite(
        id=game.id,
        variant=game.variant,
        options=game.rules.options,
        status=game.status,
        clock=_clock(game),
        # Not the running game's counts and totals: a code is no ticket to watch.
        seats=_seats(game, _undealt(game, None)),
        rated=game.counts_for_ratings,
        preset=bool(game.setup),
        visibility=game.visibility,
        commitment=game.commitment,
        created_at=whole_seconds(game.created_at),
    )


def _cards(game: Game, seat: int | None) -> engine.View:
    return _undealt(game, seat) if game.state is None else engine.view(game.state, seat)


def _undealt(game: Game, seat: int | None) -> engine.View:
    seats = [
        engine.SeatView(
            seat=number,
            team=team,
            state="playing",
            cards=0,
            total=0,
            opened=None,
            opening_minimum=None,
            red_threes=(),
        )
        for number, team in enumerate(game.rules.teams)
    ]
    return engine.View(
        variant=game.variant,
        options=game.rules.options,
        seats=tuple(seats),
        you=None if seat is None else engine.YouView(seat, (), (), _NO_CARDS, ()),
        turn=None,
        table=_BARE_TABLE,
        scoresheet=(),
        winners=(),
    )


def _clock(game: Game) -> GameClock:
    return GameClock(game.turn_seconds, game.on_timeout)


def _end(game: Game) -> GameEnd | None:
    return GameEnd(game.ended_at, game.end_reason) if game.ended_at else None


def _seats(game: Game, cards: engine.View) -> list[GameSeat]:
    return [_seat(seat, shown) for seat, shown in zip(game.roster, cards.seats, strict=True)]


def _seat(seat: Seat, shown: engine.SeatView) -> GameSeat:
    return GameSeat(
        seat=seat.number,
        team=shown.team,
        player=player_ref(seat.player) if seat.player else None,
        invited=player_ref(seat.invited) if seat.invited else None,
        bot=seat.bot or None,
        state=seat.state if seat.has_left else shown.state,
        cards=shown.cards,
        total=shown.total,
        timeouts=seat.timeouts,
        opened=shown.opened,
        opening_minimum=shown.opening_minimum,
        red_threes=shown.red_threes,
    )


def _turn(game: Game, cards: engine.View) -> GameTurn | None:
    if cards.turn is None:
        return None
    deadline, paused = _deadline(game)
    return GameTurn(
        seat=cards.turn.seat,
        phase=cards.turn.phase,
        deadline=None if deadline is None else datetime.fromtimestamp(deadline, UTC),
        seconds_left=round(turns.seconds_left(game)),
        paused=paused,
    )


def _deadline(game: Game) -> tuple[int | None, str | None]:
    """Return the deadline in wall time, and why the clock is paused, if it is."""
    if game.deadline is None:
        return None, game.paused or None
    clock = service.read()
    if clock.frozen:
        return None, "frozen"
    if service.is_stopped(clock):
        return int(time.time() + turns.seconds_left(game)), "outage"
    return int(game.deadline + clock.downtime), None
