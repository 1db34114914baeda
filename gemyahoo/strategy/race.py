"""Everybody's chance to win, estimated from the totals that they can expect."""

from collections.abc import Sequence

import numpy as np

from gemyahoo.strategy.arrays import Floats
from gemyahoo.strategy.model import Model

_STEPS = (np.arange(200) + 0.5) / 200
_FORTUNES = np.log(_STEPS / (1 - _STEPS))
"""Equally likely outcomes on the logistic curve, whose long tails suit a game with Yahoos."""
_SCALE = np.sqrt(3) / np.pi
"""That curve's scale for a standard deviation of 1."""
_SETTLED = 0.01
"""The scale of a full card, which must not be 0."""


def race(model: Model, expected: Sequence[float], turns_left: Sequence[float]) -> Floats:
    """By player; the chances add up to 1. Each turn to come adds as much variance as any other."""
    means = np.array(expected)
    scales = np.maximum(_SCALE * model.spread * np.sqrt(np.array(turns_left) / model.turns), _SETTLED)
    totals = means[:, None] + scales[:, None] * _FORTUNES
    # By rival, player and fortune: the chance that the rival ends below.
    below = (1 + np.tanh((totals - means[:, None, None]) / (2 * scales[:, None, None]))) / 2
    below[np.diag_indices(len(means))] = 1
    chances = below.prod(axis=0).mean(axis=1)
    shares: Floats = chances / chances.sum()
    return shares
