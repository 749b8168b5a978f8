"""A game's view, summary and invite."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import blake2b

from django.db import Error as DatabaseError
from msgspec.structs import replace

import engine
from config.http.database.failures import describe
from config.http.values import whole_seconds
from engine.options import option_label
from engine.words import Phrase, current_language, listed, say
from games.clocks import bank, service, turns
from games.models import DamagedGame, EndReason, Game, Match, Seat
from games.queries.events import last_events
from games.queries.games import fill_rosters, hand_shown_to
from games.queries.requests import request_of, words_on_buying
from games.schemas import (
    Fairness,
    GameClock,
    GameEnd,
    GameEvent,
    GameSeat,
    GameSummary,
    GameTurn,
    GameView,
    Invite,
    MatchRef,
    Unrated,
)
from players.models import Player
from players.schemas import player_ref

logger = logging.getLogger(__name__)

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
        match=_match(game),
        club=game.club_id or None,
        tournament=game.tournament_id or None,
        challenge=game.challenge_id or None,
        options=cards.options,
        status=game.status,
        version=game.version,
        preset=bool(game.setup),
        rated=game.counts_for_ratings,
        unrated=_unrated(game),
        visibility=game.visibility,
        clock=_clock(game),
        created_at=whole_seconds(game.created_at),
        ended=end_of(game),
        join_code=code,
        invite_url=code and f"{site}/join/{code}",
        seats=_seats(game, cards.seats),
        you=_you(game, cards.you),
        turn=_turn(game, cards),
        table=cards.table,
        scoresheet=cards.scoresheet,
        winners=game.winners,
        ranking=game.ranking,
        aborted=game.aborted,
        fairness=Fairness(game.commitment, seat.entropy if seat else None),
        traits=cards.traits,
    )


def view_tag(*, game: Game, viewer: Player | None, form: str) -> str:
    """Return a weak ETag, without reading the snapshot.

    Besides its events, only its clocks, its players' names and labels, the language, the aborting
    of its match, its unsealing and the viewer's own request to buy change a game's view.
    """
    seat = game.seat_of(viewer)
    people = [who for each in game.roster for who in (each.player, each.invited)]
    names = [who and (who.name, who.is_bot) for who in people]
    timer = game.deadline, game.time_left  # while it is stopped, no deadline shows a change
    banks = game.bank_seconds and [(each.bank, each.bank_from) for each in game.roster]
    unnumbered = _deadline(game), timer, banks, names, game.aborted, game.sealed
    shown = (game.id, game.version, seat and (seat.number, words_on_buying(seat)), form, unnumbered)
    digest = blake2b(repr((shown, current_language())).encode(), digest_size=12)
    return f'W/"{digest.hexdigest()}"'


def summaries(
    *, games: Sequence[Game], viewer: Player | None, unread: Mapping[str, int] | None = None
) -> list[GameSummary]:
    """Summarise any number of games in two queries."""
    fill_rosters(games)
    latest = last_events(games, [hand_shown_to(game, viewer) for game in games])
    return [
        _summary(game, viewer, latest[game.id], (unread or {}).get(game.id, 0)) for game in games
    ]


def _summary(game: Game, viewer: Player | None, last_event: GameEvent, unread: int) -> GameSummary:
    seat = game.seat_of(viewer)
    try:
        if outline := game.outline:
            seats, turn = _seats(game, outline.seats), None
            options, deal = game.rules.options, outline.deal
        else:
            cards = _cards(game, None)
            seats, turn = _seats(game, cards.seats), _turn(game, cards)
            options, deal = cards.options, cards.table.deal
        ranking, winners, damaged = game.ranking, game.winners, False
    except DatabaseError:
        raise
    except Exception as error:  # not only DamagedGame: what can be decoded may still make no sense
        logger.error("Game %s cannot be listed whole: %s", game.id, describe(error))
        seats, turn = _seats(game, _bare_seats(range(len(game.roster)))), None
        ranking, winners, damaged = (), tuple(s.number for s in game.roster if s.won), True
        options, deal = _readable_options(game), last_event.deal
    return GameSummary(
        id=game.id,
        variant=game.variant,
        match=_match(game),
        club=game.club_id or None,
        tournament=game.tournament_id or None,
        challenge=game.challenge_id or None,
        options=options,
        status=game.status,
        version=game.version,
        deal=deal,
        rated=game.counts_for_ratings,
        unrated=_unrated(game),
        visibility=game.visibility,
        clock=_clock(game),
        created_at=whole_seconds(game.created_at),
        ended=end_of(game),
        seats=seats,
        your_seat=seat.number if seat else None,
        turn=turn,
        winners=winners,
        ranking=ranking,
        aborted=game.aborted,
        damaged=damaged,
        last_event=last_event,
        unread_messages=unread,
        seen=seat.seen if seat else None,
    )


def _readable_options(game: Game) -> engine.Options:
    with suppress(DamagedGame):
        return game.rules.options
    return engine.Options()


def invite_of(game: Game) -> Invite:
    return Invite(
        id=game.id,
        variant=game.variant,
        options=game.rules.options,
        # The first board may be over while its match runs. Lists of waiting games load no match.
        status=(game.match or game).status if game.ended_at else game.status,
        clock=_clock(game),
        # Not the running game's counts and totals: a code is no ticket to watch.
        seats=_seats(game, _bare_seats(game.rules.teams)),
        rated=game.counts_for_ratings,
        unrated=_unrated(game),
        preset=bool(game.setup),
        visibility=game.visibility,
        commitment=game.commitment,
        created_at=whole_seconds(game.created_at),
        boards=game.boards,
        estimated_days=engine.estimate_days(engine.match_rules(game.rules), game.boards),
    )


def _cards(game: Game, seat: int | None) -> engine.View:
    return _undealt(game, seat) if game.state is None else engine.view(game.state, seat)


def _you(game: Game, you: engine.YouView | None) -> engine.YouView | None:
    if you and you.may_buy and request_of(game, game.roster[you.seat]):
        return replace(you, buy_requested=True)
    return you


def _bare_seats(teams: Iterable[int]) -> tuple[engine.SeatView, ...]:
    return tuple(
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
        for number, team in enumerate(teams)
    )


def _undealt(game: Game, seat: int | None) -> engine.View:
    return engine.View(
        variant=game.variant,
        options=game.rules.options,
        seats=_bare_seats(game.rules.teams),
        you=None if seat is None else engine.YouView(seat, (), (), _NO_CARDS, ()),
        turn=None,
        table=_BARE_TABLE,
        scoresheet=(),
        winners=(),
        board=game.rules.board,
        revision=game.rules.revision,
    )


def _clock(game: Game) -> GameClock:
    return GameClock(game.turn_seconds, game.on_timeout, game.bank_seconds)


def _match(game: Game) -> MatchRef | None:
    return MatchRef(game.match_id, game.board, game.boards) if game.match_id else None


def end_of(game: Game | Match) -> GameEnd | None:
    return GameEnd(whole_seconds(game.ended_at), game.end_reason) if game.ended_at else None


def _unrated(game: Game) -> Unrated | None:
    if game.other_game:
        return Unrated("options", _other_game(game))
    if game.rated and game.end_reason == EndReason.ANNULLED:
        return Unrated("annulled", say("game.unrated.annulled"))
    if game.rated and game.aborted:
        return Unrated("aborted", say("game.unrated.aborted"))
    return None


def _other_game(game: Game) -> str:
    names: list[Phrase | str] = []
    with suppress(DamagedGame):
        names = [option_label(name) for name in engine.unrated_options(game.rules)]
    if not names:
        return say("game.unrated.some_options")
    return say("game.unrated.options", options=listed(names))


def _seats(game: Game, seats: Sequence[engine.SeatView]) -> list[GameSeat]:
    return [_seat(seat, shown) for seat, shown in zip(game.roster, seats, strict=True)]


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
        bank_seconds=round(bank.seconds_left(seat)),
        opened=shown.opened,
        opening_minimum=shown.opening_minimum,
        red_threes=shown.red_threes,
        foot=shown.foot,
        buys_left=shown.buys_left,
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
    paused = "outage" if service.is_stopped(clock) else None
    return int(service.wall_time(clock, game.deadline)), paused
