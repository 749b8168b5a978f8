from random import Random

import pytest

from engine.arena.intervals import ratio, share


def test_with_one_deal_a_round_the_interval_is_students():
    estimate = ratio([2, 4, 4, 4, 5, 5, 7, 9], [1] * 8)
    assert (estimate.low, estimate.high) == pytest.approx((3.212, 6.788), abs=0.001)


def test_a_clean_sweep_still_leaves_room_for_doubt():
    estimate = share([1.0] * 20)
    assert 0.8 < estimate.low < 0.85
    assert estimate.high == pytest.approx(1)


def test_both_intervals_cover_the_truth_95_times_in_100():
    rng, shares, ratios = Random(5), 0, 0
    for _ in range(600):
        # The two games of a round lean the same way, as games on the same cards may.
        leans = [rng.choice((0.4, 0.8)) for _ in range(40)]
        won = share([((rng.random() < p) + (rng.random() < p)) / 2 for p in leans])
        deals = [rng.randint(4, 12) for _ in range(40)]
        points = ratio([rng.gauss(7 * count, 20) for count in deals], deals)
        shares += won.low < 0.6 < won.high
        ratios += points.low < 7 < points.high
    assert 0.925 < shares / 600 < 0.975
    assert 0.925 < ratios / 600 < 0.975
