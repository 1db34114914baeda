"""One turn, solved exactly, in many positions at once."""

from __future__ import annotations

import numpy as np

from gemyahoo.rules.dice import THROWS_PER_TURN
from gemyahoo.strategy.arrays import Floats, Ints, States, Values
from gemyahoo.strategy.model import Model, Successors
from gemyahoo.strategy.throws import throws

LAST_THROW = THROWS_PER_TURN - 1


class TurnPlan:
    """The value of every decision in a turn. Throws are counted from 0, and the last axis is the position."""

    def __init__(self, model: Model, worth: Floats) -> None:
        """`worth` is what each column's slot is worth in each position, or minus infinity where forbidden."""
        self.model = model
        self.worth = worth
        first = late = self._best_box(worth)
        if model.late_slots is not None:
            late = self._best_box(worth[np.arange(model.columns)[:, None], model.late_slots])

        self.best = [late]
        """By throw of the turn, the value of each way that the dice can fall."""
        self.keeps: list[Floats] = []
        """By throw of the turn but the last, the value of each keep."""
        for score in (late, first):
            self.keeps.insert(0, throws().expected(self.best[0]))
            self.best.insert(0, np.maximum(score, throws().best_keep(self.keeps[0])))
        self.start = throws().expected_of_all(self.best[0])
        """The value before the first throw."""

    @classmethod
    def solve(cls, model: Model, states: States, values: Values) -> TurnPlan:
        """The plan for the most points in all, given the values of the positions that can follow."""
        ways = model.successors(states)
        ahead = values(ways.states)
        return cls.of_ways(model, len(states), ways, (ways.gains + ahead[ways.leads_to]).astype(ahead.dtype))

    @classmethod
    def of_ways(cls, model: Model, positions: int, ways: Successors, values: Floats) -> TurnPlan:
        """The plan for so many positions, given the value of each way to fill a box in them."""
        worth = np.full((model.columns, model.slots, positions), -np.inf, values.dtype)
        worth.reshape(-1)[ways.places] = values
        return cls(model, worth)

    def slots(self, throw: int, fallen: Ints) -> Ints:
        """By position and cell, the slot that the dice would fill."""
        slots = self.model.slot_of[:, fallen].T
        if throw == 0 or self.model.late_slots is None:
            return np.tile(slots, self.model.columns)
        return np.hstack(list(self.model.late_slots[:, slots]))

    def cell_values(self, throw: int, fallen: Ints) -> Floats:
        """By position and cell, the value of scoring the dice there."""
        columns = np.arange(self.model.turns) // self.model.boxes
        values: Floats = self.worth[columns, self.slots(throw, fallen), np.arange(len(fallen))[:, None]]
        return values

    def keep_values(self, throw: int, fallen: Ints) -> Floats:
        """By position, the value of each of the dice's keeps, in the order of `Throws.keeps_of`."""
        values: Floats = self.keeps[throw][throws().keeps_of[fallen], np.arange(len(fallen))[:, None]]
        return values

    def _best_box(self, worth: Floats) -> Floats:
        best: Floats = worth.max(axis=0)[self.model.slot_of].max(axis=0)
        return best
