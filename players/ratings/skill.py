"""The arithmetic of ratings, with no database."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from players.ratings.models import FIRST_MU, FIRST_SIGMA

# openskill's default proportions, on a scale that starts at 1500.
_MODEL = PlackettLuce(mu=FIRST_MU, sigma=FIRST_SIGMA, beta=FIRST_SIGMA / 2, tau=FIRST_SIGMA / 100)


class Placing(NamedTuple):
    """Where a player finished. Rank 0 is best, and ties are equal.

    Someone who left a partner to play on has a worse rank than that partner.
    """

    player_id: str
    team: int
    rank: int


class Skill(NamedTuple):
    mu: float
    sigma: float


def skills_after(placings: Sequence[Placing], before: Mapping[str, Skill]) -> dict[str, Skill]:
    """Rate each team at its best member's rank, and a leaver as if the team had come at theirs."""
    ranks = {
        team: min(each.rank for each in placings if each.team == team)
        for team in sorted({each.team for each in placings})
    }
    after = _rate(placings, ranks, before)
    for player_id, team, rank in placings:
        if rank > ranks[team]:
            mu, sigma = _rate(placings, {**ranks, team: rank}, before)[player_id]
            after[player_id] = Skill(min(mu, before[player_id].mu), sigma)
    return after


def _rate(
    placings: Sequence[Placing], ranks: Mapping[int, int], before: Mapping[str, Skill]
) -> dict[str, Skill]:
    teams = [[each.player_id for each in placings if each.team == team] for team in ranks]
    rated = _MODEL.rate(
        [[_MODEL.rating(*before[player_id]) for player_id in team] for team in teams],
        ranks=[float(rank) for rank in ranks.values()],
    )
    return {
        player_id: Skill(rating.mu, rating.sigma)
        for team, ratings in zip(teams, rated, strict=True)
        for player_id, rating in zip(team, ratings, strict=True)
    }
