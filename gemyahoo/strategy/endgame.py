"""The exact value of every position that can still come about."""

from collections.abc import Iterator

import numpy as np

from gemyahoo.strategy.arrays import Floats, Ints, States
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.turn import TurnPlan

_BATCH = 128
"""So many positions at a time keep a plan in the processor's cache."""
_MIXERS = np.array([pow(0x1E3779B97F4A7C15, power, 2**63 - 25) | 1 for power in range(1, 12)])
"""One for each number of the longest row, which is two positions and a lead."""


class Endgame:
    def __init__(self, model: Model, roots: States) -> None:
        """Solves all that follows the roots, which have equally many turns left: at least one."""
        layers = [roots]
        for _ in range(model.turns_left(roots)[0]):
            ahead = [_distinct(model.successors(batch).states) for batch in batches(layers[-1])]
            layers.append(_distinct(np.concatenate(ahead)))
        del layers[0]
        self.layers = layers
        """The positions that can come about, by the turn after which they do."""
        self._keys = np.sort(np.concatenate([keys(layer) for layer in layers]))
        self._values = np.zeros(len(self._keys))
        # The last layer is of full cards, which are worth 0.
        for layer in reversed(layers[:-1]):
            for batch in batches(layer):
                self._values[self._find(batch)] = TurnPlan.solve(model, batch, self).start

    def __call__(self, states: States) -> Floats:
        """The points still to come under the best play, in positions that follow the roots."""
        return self._values[self._find(states)]

    def _find(self, states: States) -> Ints:
        return np.searchsorted(self._keys, keys(states))


def keys(states: States) -> Ints:
    """A 64-bit hash of each position, which sorts many times faster than its row would.

    Even a whole game of one column has far too few positions for two of them to share a hash.
    """
    hashes: Ints = states @ _MIXERS[: states.shape[1]]
    return hashes


def _distinct(states: States) -> States:
    return states[np.unique(keys(states), return_index=True)[1]]


def batches(states: States) -> Iterator[States]:
    return (states[start : start + _BATCH] for start in range(0, len(states), _BATCH))
