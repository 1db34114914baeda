"""Classic Yahoo as the solver sees it.

The counter is 1 once the Yahoo box holds 50. Five alike of each face have a slot of their own in every box,
since the face decides where a joker may go.
"""

from functools import cache

import numpy as np

from gemyahoo.rules.boxes import five_alike
from gemyahoo.rules.card import Card
from gemyahoo.rules.classic import CLASSIC, YAHOO, YAHOO_BONUS, joker_boxes, joker_points
from gemyahoo.rules.dice import DICE, FACES, Dice
from gemyahoo.strategy.arrays import Flags, Ints
from gemyahoo.strategy.model import Step
from gemyahoo.strategy.solved import SolvedModel
from gemyahoo.strategy.throws import throws

_YAHOO_ROW = CLASSIC.rows[YAHOO.box]


class ClassicModel(SolvedModel):
    counters = 2

    def __init__(self, table_file: str, noise: dict[str, float]) -> None:
        super().__init__(CLASSIC, table_file, noise, spread=55)
        self._joker_slots = {face: self.slot_of[:, throws().number((face,) * DICE)] for face in FACES}
        self._joker_gain = np.zeros_like(self.slot_points)
        """By slot, how much more it pays a joker."""
        for face, slots in self._joker_slots.items():
            points = [joker_points(box, (face,) * DICE) for box in CLASSIC.boxes]
            self._joker_gain[slots] = points - self.slot_points[slots]
        self._slots_while_open = cache(self._ask_the_rules)

    def _slot(self, row: int, dice: Dice) -> tuple[int, int, int]:
        return row, dice[0] if five_alike(dice) else 0, CLASSIC.boxes[row].points(dice)

    def _counter(self, card: Card) -> int:
        return 1 if card[YAHOO] else 0

    def _legal_slots(self, flags: Ints) -> Flags:
        return np.array([[self._slots_while_open(each)] for each in flags[:, 0].tolist()])

    def _ask_the_rules(self, flags: int) -> Flags:
        is_open = self.open_flags[flags]
        legal: Flags = is_open[self.slot_row]
        if not is_open[_YAHOO_ROW]:
            boxes = [box for box, flag in zip(CLASSIC.boxes, is_open, strict=True) if flag]
            for face, slots in self._joker_slots.items():
                allowed = joker_boxes(boxes, face)
                legal[slots] = [box in allowed for box in CLASSIC.boxes]
        return legal

    def _step(self, codes: Ints, counters: Ints, slots: Ints) -> Step:
        step = super()._step(codes, counters, slots)
        alike = self.slot_five_alike[slots] > 0
        joker = alike & (codes >> _YAHOO_ROW & 1 == 0)
        points = step.points + joker * (self._joker_gain[slots] + YAHOO_BONUS * counters)
        return Step(step.code, counters | alike & (self.slot_row[slots] == _YAHOO_ROW), points)
