"""Canasta's simulator as the coach's fit uses it, but not compiled."""

import numpy as np

import engine
from benchmarks.training.expert_canasta import table as training
from benchmarks.training.expert_canasta.dealing import deal
from engine.bots.expert.network import model


def test_a_playout_that_starts_with_the_experts_move_ends_as_the_experts_deal_does():
    variant, network = engine.VARIANTS["canasta"], model("canasta")

    def dealt():
        table = deal(variant, [120] * variant.seats, np.random.default_rng(3))
        return table._replace(learning=False, haze=np.zeros(variant.seats))

    whole, resumed = dealt(), dealt()
    points = training.play(whole, network, 1, 1.0)
    sight = training._sight_of(resumed, 0)
    assert training.resume(resumed, network, sight, training.LEAVES, sight) == points
    assert resumed.counters.tolist() == whole.counters.tolist()
    assert whole.counters[training.LESSONS] == 0 < whole.counters[training.DRAWN]
