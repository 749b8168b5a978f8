"""The queue of players who want any opponent."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from hashlib import sha256

import msgspec
from django.db import transaction
from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from config.http.api.problems import Problem, invalid_field
from engine.words import phrase
from games.actions import notices
from games.actions.admission import check_may_play
from games.actions.creating import Plan, create_game
from games.clocks.turns import DAY
from games.lobby import pairing
from games.lobby.models import Ticket
from games.models import Visibility
from players.models import Player
from players.notifications import kinds
from players.notifications.actions import notify
from players.queries import lock_live_player
from players.ratings.queries import current_rating
from players.sanctions.models import Block
from players.sanctions.queries import is_suspended

WAITING = Ticket.Status.WAITING

SHORTEST_WAIT = 300
LONGEST_WAIT = 7 * DAY
# Only a pool's oldest tickets are looked at in one go, which bounds the work of pairing.
POOL_SIZE = 100


def join_queue(
    *, player: Player, plan: Plan, bot: str, bot_after_seconds: int, bot_accounts: bool = False
) -> Ticket:
    """Put the player in the queue, in place of any earlier wish, and pair them if someone fits."""
    if bot and plan.rated:
        raise invalid_field("bot", phrase("game.bots.not_rated"))
    check_may_play(player=player, rated=plan.rated, visibility=Visibility.PUBLIC)
    now = timezone.now()
    rules = msgspec.json.encode(plan.rules).decode()
    wish = f"{rules} {plan.turn_seconds} {plan.on_timeout} {plan.rated}"
    if plan.boards > 1 or plan.bank_seconds:  # other wishes still meet tickets stored by 1.0.0
        wish += f" {plan.boards} {plan.bank_seconds}"
    # Whoever asked for a quick game is gone long before whoever asked for a slow one.
    patience = min(max(plan.turn_seconds, SHORTEST_WAIT), LONGEST_WAIT)
    ticket = Ticket(
        player=player,
        pool=sha256(wish.encode()).hexdigest()[:32],
        stored_rules=rules,
        boards=plan.boards,
        turn_seconds=plan.turn_seconds,
        bank_seconds=plan.bank_seconds,
        on_timeout=plan.on_timeout,
        rated=plan.rated,
        entropy=plan.entropy,
        rating=current_rating(player_id=player.pk, variant=plan.rules.variant),
        bot=bot,
        bot_at=now + timedelta(seconds=bot_after_seconds) if bot else None,
        meets_bot_accounts=bot_accounts,
        created_at=now,
        expires_at=now + timedelta(seconds=patience + (bot_after_seconds if bot else 0)),
    )
    with transaction.atomic():
        lock_live_player(player)
        Ticket.objects.filter(player=player).delete()
        ticket.save(force_insert=True)
    pair_pool(pool=ticket.pool, now=now, only_for=player)
    return Ticket.objects.filter(pk=ticket.pk).first() or ticket


@transaction.atomic
def leave_queue(*, player: Player) -> Ticket | None:
    """Forget the player's ticket. Return it if it was too late, and a game has been made."""
    ticket = Ticket.objects.select_for_update().filter(player=player).first()
    Ticket.objects.filter(player=player).delete()
    return ticket if ticket and ticket.status == Ticket.Status.MATCHED else None


def promising_pools(*, now: datetime) -> list[str]:
    """Return the pools that could make a game. Those who wait alone cost a sweep nothing."""
    pools = _seeking().values("pool")
    counted = pools.annotate(size=Count("id"), first_bot=Min("bot_at"))
    return [row["pool"] for row in counted.filter(Q(size__gt=1) | Q(first_bot__lte=now))]


def overdue_tickets(*, now: datetime) -> QuerySet[Ticket]:
    return Ticket.objects.filter(status=WAITING, expires_at__lte=now)


def expire_tickets(*, now: datetime) -> None:
    for ticket in list(overdue_tickets(now=now).select_related("player")):
        with transaction.atomic():
            _give_up(ticket, Ticket.Status.EXPIRED)


def _give_up(ticket: Ticket, status: str) -> None:
    if Ticket.objects.filter(pk=ticket.pk, status=WAITING).update(status=status, entropy=""):
        words = phrase("notice.no_match")
        notify(player=ticket.player, kind=kinds.NO_MATCH, game_id=None, words=words)


def pair_pool(*, pool: str, now: datetime, only_for: Player | None = None) -> None:
    """Start the games that a pool's tickets make up, each in a transaction of its own.

    A request starts only its own player's, since it may hold its locks until it is answered.
    """
    for table in possible_tables(pool=pool, now=now):
        if only_for is None or any(each.player_id == only_for.pk for each in table):
            _start([each.pk for each in table], asker=only_for)


def possible_tables(*, pool: str, now: datetime) -> Iterator[list[Ticket]]:
    """Yield the tickets of each game that a pool makes up at this time. It changes nothing."""
    if tickets := _oldest_tickets(pool, now):
        for table in pairing.tables(_seekers(tickets, now), _seats(tickets)):
            yield [tickets[each.player_id] for each in table]


def may_make_a_table(*, pool: str, by: datetime) -> bool:
    """If not, the pool makes up no game until then, unless one of its tickets expires first."""
    tickets = _oldest_tickets(pool, by)
    return bool(tickets) and pairing.may_make_a_table(_seekers(tickets, by), _seats(tickets))


def _oldest_tickets(pool: str, now: datetime) -> dict[str, Ticket]:
    waiting = _seeking().filter(pool=pool, expires_at__gt=now).select_related("player")
    return {each.player_id: each for each in waiting.order_by("created_at")[:POOL_SIZE]}


def _seats(tickets: Mapping[str, Ticket]) -> int:
    return next(iter(tickets.values())).rules.seats


def _seekers(tickets: Mapping[str, Ticket], now: datetime) -> list[pairing.Seeker]:
    avoids = defaultdict(set)
    blocks = Block.objects.filter(player__in=tickets, blocked__in=tickets)
    for player_id, blocked_id in blocks.values_list("player", "blocked"):
        avoids[player_id].add(blocked_id)
    return [
        pairing.Seeker(
            player_id=player_id,
            rating=ticket.rating,
            seconds_waited=(now - ticket.created_at).total_seconds(),
            avoids=avoids[player_id],
            takes_bots=ticket.bot_at is not None and ticket.bot_at <= now,
            is_program=ticket.player.is_bot,
            meets_programs=ticket.meets_bot_accounts,
        )
        for player_id, ticket in tickets.items()
    ]


@transaction.atomic
def _start(ticket_ids: Sequence[str], *, asker: Player | None) -> None:
    """Claim all of the tickets or none. What is left over waits for the next sweep."""
    tickets = list(_claimable().filter(pk__in=ticket_ids).order_by("created_at"))
    refused = [each for each in tickets if not _may_play(each)]
    for ticket in refused:
        _give_up(ticket, Ticket.Status.REFUSED)
    if refused or len(tickets) < len(ticket_ids):
        return
    host, *others = tickets
    plan = Plan(
        rules=host.rules,
        boards=host.boards,
        turn_seconds=host.turn_seconds,
        bank_seconds=host.bank_seconds,
        on_timeout=host.on_timeout,
        rated=host.rated,
        entropy=host.entropy,
        bots=dict.fromkeys(range(len(tickets), host.rules.seats), host.bot),
    )
    try:
        game = create_game(
            creator=host.player, plan=plan, others=[(each.player, each.entropy) for each in others]
        )
    except Problem:
        return  # a block or a full quota came this instant, and the next sweep will see it
    Ticket.objects.filter(pk__in=ticket_ids).update(
        status=Ticket.Status.MATCHED, game=game, entropy=""
    )
    notices.paired(game, asker=asker)


def _seeking() -> QuerySet[Ticket]:
    """Whoever joins the queue while on vacation is passed over until they are back."""
    return Ticket.objects.filter(status=WAITING, player__on_vacation=False)


def _claimable() -> QuerySet[Ticket]:
    return _seeking().select_for_update(skip_locked=True, of=["self"]).select_related("player")


def _may_play(ticket: Ticket) -> bool:
    player = ticket.player
    try:
        check_may_play(player=player, rated=ticket.rated, visibility=Visibility.PUBLIC)
    except Problem:
        return False
    return player.deleted_at is None and not is_suspended(player=player)
