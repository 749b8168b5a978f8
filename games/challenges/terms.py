"""What every challenge has in common: its day, its rules, and its pool."""

import hashlib
from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings

import engine
from config.http.values import ID_LENGTH
from engine.shuffle import first_seat, game_key
from games.challenges.models import Challenge
from players.models import new_seed

BOARDS = 3
ENTRANT, BOT = SEATS = 0, 1
BOT_LEVEL = "medium"
MAX_ENTRANTS = 5_000
# A board's pool has a deal for so many entrants, so that each has others to be compared with.
ENTRANTS_A_DEAL = 10
MAX_POOL = 10
ONE_DAY = timedelta(days=1)


def variants() -> list[str]:
    """Return those that two can play for long enough. With more, bots would play on unwatched."""
    return [key for key in engine.VARIANTS if _is_suitable(key)]


def _is_suitable(variant: str) -> bool:
    try:
        return engine.max_boards(rules_of(variant)) >= BOARDS
    except engine.Refusal:
        return False


def rules_of(variant: str) -> engine.Rules:
    return engine.make_rules(variant, len(SEATS), {})


def day_at(moment: datetime) -> date:
    return (moment.astimezone(UTC) - timedelta(hours=settings.CHALLENGE_HOUR)).date()


def planned(*, day: date, variant: str, club_id: str = "") -> Challenge:
    """Return a challenge as it is before anyone enters."""
    closes_at = datetime.combine(day + ONE_DAY, time(settings.CHALLENGE_HOUR), UTC)
    key = id_of(day, variant, club_id)
    return Challenge(id=key, variant=variant, club_id=club_id, day=day, closes_at=closes_at)


def id_of(day: date, variant: str, club_id: str) -> str:
    return hashlib.sha256(f"{day} {variant} {club_id}".encode()).hexdigest()[:ID_LENGTH]


def pool_size(challenge: Challenge) -> int:
    """Return how many deals each board is now drawn from."""
    return max(1, min(MAX_POOL, max(challenge.expected, challenge.entrants) // ENTRANTS_A_DEAL))


def seed_for(board: int) -> str:
    """Return a new deal's seed.

    Board 1's shuffle picks who starts every board of a match. It must pick the same seat for all,
    or two who share a later deal could play it from different sides.
    """
    while True:
        seed = new_seed()
        key = game_key(bytes.fromhex(seed), [""] * len(SEATS))
        if board > 1 or first_seat(key, len(SEATS)) == ENTRANT:
            return seed


def lead_in(state: engine.State) -> int:
    """Return by how many points the entrant beat the bot. More is better in every variant."""
    lead = state.totals[ENTRANT] - state.totals[BOT]
    return -lead if engine.VARIANTS[state.rules.variant].lowest_wins else lead
