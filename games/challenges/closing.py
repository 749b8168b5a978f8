"""Closing a challenge, in steps that may each be done twice, or be cut short by a crash."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

import engine
from engine.words import phrase
from games.actions.change import changing, lockable_games
from games.actions.leaving import leave
from games.challenges import standings, terms
from games.challenges.coaching import play_as_coach
from games.challenges.models import Challenge, Deal, Entry, Stage
from games.models import By, DamagedGame, Game, SeatState
from games.sweeping import visit_each
from players.models import Player
from players.notifications import kinds
from players.notifications.actions import notify

CHALLENGES_A_SWEEP = 20
ENTRIES_A_SWEEP = 200


def sweep(*, now: datetime, play: Callable[[int], object] = play_as_coach) -> None:
    """With nothing to do, it costs two reads of small indexes.

    `play` has the coach play the deal with this id, or leaves that to `finish_deal` in a worker.
    """
    over = standings.unscored().values_list("id", flat=True)
    visit_each(over[:ENTRIES_A_SWEEP], standings.score_entry)
    first = _due(now).order_by("closes_at").values_list("id", flat=True)[:CHALLENGES_A_SWEEP]
    visit_each(first, lambda challenge_id: close(challenge_id, play))


def has_work(*, now: datetime) -> bool:
    return standings.unscored().exists() or _due(now).exists()


def _due(now: datetime) -> QuerySet[Challenge]:
    return Challenge.objects.filter(closes_at__lte=now).exclude(stage=Stage.CLOSED)


def close(challenge_id: str, play: Callable[[int], object] = play_as_coach) -> None:
    # This waits for the lock of an entry that is being made, and lets no other begin.
    Challenge.objects.filter(pk=challenge_id, stage=Stage.OPEN).update(stage=Stage.CLOSING)
    challenge = Challenge.objects.get(pk=challenge_id)
    entries = challenge.entries.filter(closed=False).values_list("id", flat=True)
    visit_each(entries[:ENTRIES_A_SWEEP], _close_entry)
    if not entries.exists():
        unplayed = challenge.deals.filter(coach_moves__isnull=True)
        visit_each(unplayed.values_list("id", flat=True), play)
        _announce(challenge)


def finish_deal(deal_id: int) -> None:
    """Have the coach play a deal of a closing challenge, unless it has. The last one closes it."""
    deal = Deal.objects.select_related("challenge").get(pk=deal_id)
    if deal.coach_moves is None:
        play_as_coach(deal_id)
        _announce(deal.challenge)


def _close_entry(entry_id: int) -> None:
    """No board that ends from now on counts, so it may be unsealed before the others have ended."""
    entry = Entry.objects.get(pk=entry_id)
    with suppress(DamagedGame), changing(entry.match_id) as change:
        if change.running:
            leave(change, change.seats[terms.ENTRANT], SeatState.FORFEITED, by=By.TIMEOUT)
    standings.score_entry(entry_id)
    with transaction.atomic():
        boards = lockable_games().filter(match=entry.match_id).order_by("board")
        Game.objects.filter(pk__in=list(boards.values_list("id", flat=True))).update(sealed=False)
        Entry.objects.filter(pk=entry_id).update(closed=True)


@transaction.atomic
def _announce(challenge: Challenge) -> None:
    """Tell each ranked player who finished a board their place: once, after the coach's play."""
    if challenge.deals.filter(coach_moves__isnull=True).exists():
        return
    closing = Challenge.objects.filter(pk=challenge.pk, stage=Stage.CLOSING)
    if not closing.update(stage=Stage.CLOSED):
        return
    places = standings.standings(challenge)
    ranks = {place.player_id: place.rank for place in places if place.finished}
    title = engine.VARIANTS[challenge.variant].title
    for player in Player.objects.filter(pk__in=challenge.entries.values("player")):
        if player.pk in ranks:
            words = phrase("challenge.placed", variant=title, rank=ranks[player.pk], of=len(places))
            page = f"challenges/{challenge.id}"
            notify(player=player, kind=kinds.CHALLENGE_CLOSED, game_id=None, words=words, page=page)
