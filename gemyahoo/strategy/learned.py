"""A rule set with too many positions to solve, so that a net has to estimate their values."""

import numpy as np

from gemyahoo.rules.card import Card
from gemyahoo.strategy.arrays import Floats, Ints
from gemyahoo.strategy.model import Model

COUNTER_OVER = 6
"""The Yahoo counter when no Yahoo Bonus can come."""


class LearnedModel(Model):
    pars: tuple[int, ...]
    """What an open lower box is roughly worth, top to bottom."""
    scale: float
    """The points in one unit of the net's output."""
    weights_file: str

    def own_inputs(self, codes: Ints) -> Floats:
        """What the net is told of each column beyond its open boxes and its bonus, along a new last axis."""
        return np.zeros((*codes.shape, 0), np.float32)

    def _counter(self, card: Card) -> int:
        return COUNTER_OVER
