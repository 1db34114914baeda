"""Triple Yahoo as the solver sees it.

The counter is 0, 1 or 2 while that many Yahoo boxes hold 50, then 3, 4 or 5 as bonuses are paid, then over.
"""

import numpy as np

from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.triple import TRIPLE, YAHOO_BONUS
from gemyahoo.strategy.arrays import Ints
from gemyahoo.strategy.learned import COUNTER_OVER, LearnedModel
from gemyahoo.strategy.model import Step


class TripleModel(LearnedModel):
    pars = (22, 13, 22, 29, 33, 17, 22)
    scale = 100.0
    spread = 163
    weights_file = "TRIYAHOO.NET"

    def __init__(self) -> None:
        super().__init__(TRIPLE)
        self.noise = {"novice": 13, "casual": 8, "strong": 3, "expert": 0}
        counters = np.arange(COUNTER_OVER + 1)[:, None]
        yahoo_box, five_alike = self.slot_row == TRIPLE.rows["yahoo"], self.slot_five_alike > 0
        paid = five_alike & (counters >= self.columns) & (counters < COUNTER_OVER)
        advanced = np.minimum(counters + (paid | yahoo_box), COUNTER_OVER)
        # Both by counter and slot.
        self._extra = YAHOO_BONUS * paid
        self._next_counter = np.where(yahoo_box & ~five_alike, COUNTER_OVER, advanced)

    def _counter(self, card: Card) -> int:
        yahoos = [card[Cell("yahoo", column)] for column in TRIPLE.columns]
        if 0 in yahoos:
            return COUNTER_OVER
        return len(yahoos) - yahoos.count(None) + sum(sums.extra for sums in card.sums) // YAHOO_BONUS

    def _step(self, codes: Ints, counters: Ints, slots: Ints) -> Step:
        step = super()._step(codes, counters, slots)
        index = counters * self.slots + slots
        return Step(step.code, self._next_counter.take(index), step.points + self._extra.take(index))
