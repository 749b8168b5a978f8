"""What the network's outputs are worth at the score of a pool, or of a game of a few deals."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from engine.bots.expert.indian.features import GAINED, OUTPUTS, PAID, SPREADS, UNIT, outcome
from engine.bots.expert.indian.pools import pool_chances
from engine.bots.expert.network import Doubles
from engine.bots.expert.stakes import Stakes, stakes_of
from engine.bots.position import Position
from engine.variants.indian import DROP_COSTS, LEAST_POINTS, MOST_POINTS

_PACE, _SPREAD = 13.0, 30.0
_POINTS = np.arange(LEAST_POINTS, MOST_POINTS + 1)
_DROPPED = 0.25  # the share of deals that a first drop ends
_FADING = 24.0  # points, over which a loser's count grows e times rarer
_FEW_DEALS = 3  # up to which a lead that drops can defend is worked out
_STIFFNESS = 1.0  # against leaning on the spreads, which the network knows less well than the means


class PoolStakes(Stakes):
    """Two players in a pool, whose `target` puts a player out."""

    def chance(self, own: ArrayLike, rival: ArrayLike) -> Doubles:
        pool = int(self.target or 0)
        # A game that was set up with a total below 0 is taken to stand at 0.
        ours = np.clip(self.own + np.asarray(own), 0, pool).astype(int)
        theirs = np.clip(self.rival + np.asarray(rival), 0, pool).astype(int)
        return np.asarray(pool_chances(pool)[pool - ours, pool - theirs])


class ShortStakes(Stakes):
    """Two players with few deals to come, so that one who leads enough can drop them all."""

    def chance(self, own: ArrayLike, rival: ArrayLike) -> Doubles:
        chances = _lead_chances(self.deals_after or 0)
        lead = self.rival + np.asarray(rival) - self.own - np.asarray(own)
        return np.asarray(chances.take(lead.astype(int) + len(chances) // 2, mode="clip"))


def stakes_at(position: Position) -> Stakes:
    stakes = stakes_of(position, _PACE, _SPREAD, position.view.options.pool)
    if position.view.board or seats_dealt(position) > 2:
        # Among several, the first total to fill a pool ends the game only for its owner.
        ends_here = stakes.target is not None and stakes.own >= stakes.rival
        return stakes if ends_here else stakes._replace(target=None)
    if stakes.target is not None:
        return PoolStakes(*stakes)
    short = stakes.deals_after is not None and stakes.deals_after <= _FEW_DEALS
    return ShortStakes(*stakes) if short else stakes


def pool_stakes(own: int, rival: int, pool: int) -> PoolStakes:
    return PoolStakes(own, rival, _PACE, _SPREAD, pool, None, -1)


def seats_dealt(position: Position) -> int:
    return sum([each.state != "eliminated" for each in position.view.seats])


def lead_prices(seats: int) -> Doubles:
    """Return what each output is worth at a level score. All rivals but one lose in any case."""
    prices = np.zeros(OUTPUTS)
    prices[PAID], prices[GAINED] = -UNIT, UNIT / (seats - 1)
    return prices


@lru_cache(maxsize=256, typed=True)
def prices_at(stakes: Stakes, seats: int) -> tuple[Doubles, float]:
    """Return the price of each output, and a constant, that best give every outcome its worth."""
    worths = np.append(stakes.worth(_POINTS, 0), stakes.worth(0, _POINTS) / (seats - 1))
    fitted = _fitter() @ worths
    return fitted[:-1], float(fitted[-1])


@lru_cache(maxsize=256, typed=True)
def errors_at(stakes: Stakes, seats: int) -> Doubles:
    """Return, by a hand's count, how much of the worth of paying it the prices miss.

    The prices are smooth, and a score is not: one point more may put the seat out of a pool.
    """
    prices, constant = prices_at(stakes, seats)
    paid = np.arange(MOST_POINTS + 1).clip(LEAST_POINTS)
    priced = _outcomes()[paid - LEAST_POINTS, :OUTPUTS] @ prices + constant
    return np.asarray(stakes.worth(paid, 0) - priced)


@cache
def _outcomes() -> Doubles:
    """Return the outputs, and a 1 for the constant, of every loss and then of every win."""
    losses = [[*outcome(points, 0), 1] for points in _POINTS.tolist()]
    return np.array(losses + [[*outcome(0, points), 1] for points in _POINTS.tolist()])


@cache
def _fitter() -> Doubles:
    outcomes, stiffness = _outcomes(), np.full(OUTPUTS + 1, 1e-9)
    stiffness[SPREADS:OUTPUTS] = _STIFFNESS
    return np.asarray(np.linalg.solve(outcomes.T @ outcomes + np.diag(stiffness), outcomes.T))


@cache
def _loss_chances() -> Doubles:
    """Return the chance that a deal's loser adds each number of points, from 0."""
    chances = np.zeros(MOST_POINTS + 1)
    chances[_POINTS] = np.exp(-_POINTS / _FADING)
    chances *= (1 - _DROPPED) / chances.sum()
    chances[DROP_COSTS[0]] += _DROPPED
    return chances


@cache
def _lead_chances(deals: int) -> Doubles:
    """Return the chance of winning with so many deals to come, by the lead, centred on 0."""
    most = MOST_POINTS * (_FEW_DEALS + 1)
    if not deals:
        return np.asarray(0.5 + 0.5 * np.sign(np.arange(-most, most + 1)))
    later, losses = np.pad(_lead_chances(deals - 1), MOST_POINTS, "edge"), _loss_chances()
    played = np.convolve(later, np.append(losses[::-1], losses[1:]) / 2, "valid")
    after_our_drop = later[MOST_POINTS - DROP_COSTS[0] :][: len(played)]
    after_their_drop = later[MOST_POINTS + DROP_COSTS[0] :][: len(played)]
    return np.asarray(np.clip(played, after_our_drop, after_their_drop))
