"""TopYahtzee as the solver sees it.

A column's code also holds its bound: a Minimum or Maximum above 0 whose partner is still open.
"""

import numpy as np

from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.top import DOWNWARDS, FIRST_THROW, TOP, UPWARDS
from gemyahoo.strategy.arrays import Flags, Floats, Ints
from gemyahoo.strategy.learned import LearnedModel
from gemyahoo.strategy.model import OWN_BITS, Step

_MINIMUM, _MAXIMUM = TOP.rows["minimum"], TOP.rows["maximum"]
_PAIR = 0b11
"""The flags of Minimum and Maximum, which are neighbours, once shifted down."""
_MINIMUM_OPEN, _MAXIMUM_OPEN = 0b01, 0b10
_BOUNDS = 32


class TopModel(LearnedModel):
    pars = (14, 20, 18, 10, 25, 22, 10)
    scale = 50.0
    spread = 72
    weights_file = "TOPYAHTZ.NET"

    def __init__(self) -> None:
        super().__init__(TOP)
        self.noise = {"novice": 6, "casual": 3.5, "strong": 1.5, "expert": 0}
        self.late_slots = np.tile(np.arange(self.slots), (self.columns, 1))
        # A box's first slot is its 0.
        self.late_slots[FIRST_THROW] = np.searchsorted(self.slot_row, self.slot_row)
        self._last_open = np.array([1 << flags.bit_length() >> 1 for flags in range(1 << self.boxes)])
        self._bound_inputs = _bound_inputs()

    def own_inputs(self, codes: Ints) -> Floats:
        index: Ints = (codes >> _MINIMUM & _PAIR) * _BOUNDS + (codes >> OWN_BITS)
        return self._bound_inputs.take(index, axis=0)

    def _code(self, card: Card, column: int) -> int:
        minimum, maximum = card[Cell("minimum", column)], card[Cell("maximum", column)]
        bound = (minimum or maximum or 0) if None in (minimum, maximum) else 0
        return super()._code(card, column) | bound << OWN_BITS

    def _legal_slots(self, flags: Ints) -> Flags:
        legal = flags.copy()
        legal[:, UPWARDS] = self._last_open[flags[:, UPWARDS]]
        legal[:, DOWNWARDS] &= -flags[:, DOWNWARDS]
        return super()._legal_slots(legal)

    def _step(self, codes: Ints, counters: Ints, slots: Ints) -> Step:
        step = super()._step(codes, counters, slots)
        rows, bound = self.slot_row[slots], codes >> OWN_BITS
        minimum, maximum = rows == _MINIMUM, rows == _MAXIMUM
        forfeit = (bound > 0) & ((maximum & (step.points <= bound)) | (minimum & (step.points >= bound)))
        partner_open = (step.code >> _MINIMUM & _PAIR) > 0
        bound = np.where(minimum | maximum, step.points * partner_open, bound)
        return Step(step.code | bound << OWN_BITS, counters, step.points * ~forfeit)


def _bound_inputs() -> Floats:
    """By the pair's open flags and the bound: how hard the bound is to beat, and whether both are open."""
    pair, bound = np.divmod(np.arange((_PAIR + 1) * _BOUNDS), _BOUNDS)
    low = np.where(pair == _MAXIMUM_OPEN, bound, 0)
    high = np.where((pair == _MINIMUM_OPEN) & (bound > 0), bound, _BOUNDS - 1)
    hardness = 1 / (1 + np.exp(-np.array([low - 17, low - 24, 18 - high, 11 - high]) / 2))
    return np.array([*hardness, pair == _PAIR], np.float32).T.copy()
