"""The bot's own search and the training table, compiled by Numba.

Nothing is cached: Numba would not notice a change to the modules that are compiled from here.
"""

from inspect import getmembers, isfunction

import numpy as np
from numba import njit
from numba.extending import overload, register_jitable

from benchmarks.training.expert_canasta import eager, table
from engine.bots.expert._canasta_family import backdrop, features, inputs, plans, search, sight

FIRST, SECOND = 128, 32  # units in the hidden layers
_FAST = {"fastmath": True, "error_model": "numpy"}


@overload(sight.zeros)
def _zeros(length):
    return lambda length: np.zeros(length, np.int64)


@overload(inputs.blank_row)
def _blank_row():
    return lambda: np.zeros(inputs.WIDTH, np.float32)


@overload(search.lead_to_come, jit_options=_FAST)
def _lead_to_come(network, row):
    """Run the network. One row is much like the last, so only their difference is multiplied."""

    def run(network, row):
        first, second, third, scratch = network
        last, sums, hidden = scratch[0], scratch[1], scratch[2]
        for place in range(inputs.WIDTH):
            change = row[place] - last[place]
            if change != 0:
                last[place] = row[place]
                for unit in range(FIRST):
                    sums[unit] += change * first[place, unit]
        for unit in range(SECOND):
            hidden[unit] = second[FIRST, unit]
        for place in range(FIRST):
            active = sums[place]
            if active > 0:
                for unit in range(SECOND):
                    hidden[unit] += active * second[place, unit]
        lead = third[SECOND, 0]
        for unit in range(SECOND):
            lead += max(hidden[unit], np.float32(0)) * third[unit, 0]
        return np.float64(lead)

    return run


def prepared(network):
    """Return a network as the compiled search runs it: with each bias as a last row of weights."""
    weights = network.weights
    scratch = np.zeros((3, inputs.WIDTH), np.float32)
    scratch[1, :FIRST] = weights[1]
    return (*[np.vstack(weights[index : index + 2]) for index in (0, 2, 4)], scratch)


for _module in (backdrop, eager, features, inputs, plans, search, sight, table):
    for _, _function in getmembers(_module, isfunction):
        replaced = _function in (sight.zeros, inputs.blank_row, search.lead_to_come)
        if _function.__module__ == _module.__name__ and not replaced:
            register_jitable(error_model="numpy")(_function)


@njit
def play(dealt, network, seed, trace):
    return table.play(dealt, network, seed, trace)


@njit
def resume(dealt, network, before, stage, after):
    return table.resume(dealt, network, before, stage, after)
