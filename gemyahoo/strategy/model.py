"""A rule set as the solver sees it: positions between turns, packed into arrays, and the steps between them.

A position is a row with one code per column and then the Yahoo counter, which tells how the Yahoo Bonus
stands. A code holds, from its lowest bit, a flag per open box, the points that the upper bonus still needs,
and whatever the rule set adds.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from gemyahoo.rules.boxes import BONUS_FROM, five_alike
from gemyahoo.rules.card import Card, Cell, Variant
from gemyahoo.rules.dice import DICE, FACES, Dice
from gemyahoo.strategy.arrays import Flags, Ints, States
from gemyahoo.strategy.throws import throws

FLAG_BITS = 15
"""The most boxes that a column can have."""
OPEN = (1 << FLAG_BITS) - 1
UPPER = (1 << len(FACES)) - 1
NEEDS = 63
"""The mask of the points needed: 0 once the bonus is won, and `BONUS_FROM` once it is out of reach."""
OWN_BITS = FLAG_BITS + NEEDS.bit_length()


class Step(NamedTuple):
    """What filling a box does to its column; the points are not yet multiplied."""

    code: Ints
    counter: Ints
    points: Ints


class Successors(NamedTuple):
    """Every way to fill one more box in some positions."""

    states: States
    """Where they lead; neighbours that lead to the same position share it."""
    leads_to: Ints
    gains: Ints
    places: Ints
    """Each way's index in an array by column, slot and position, flattened."""


class Model:
    """The rules that every variant shares. A slot is a box with one thing that dice can give in it."""

    noise: dict[str, float]
    """By level, the scale in points of its misjudgements."""
    spread: float
    """By how many points a game's total is uncertain at its start; `tools.train.calibration` checks it."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.columns = len(variant.columns)
        self.boxes = len(variant.boxes)
        self.turns = len(variant.cells)
        self.multipliers = np.array(variant.multipliers, np.int32)

        rows = range(self.boxes)
        given = [[self._slot(row, dice) for dice in throws().faces] for row in rows]
        slots = sorted({slot for row in given for slot in row} | {(row, 0, 0) for row in rows})
        index = {slot: number for number, slot in enumerate(slots)}
        self.slots = len(slots)
        self.slot_of: Ints = np.array([[index[slot] for slot in row] for row in given])
        """By box and throw."""
        self.slot_row, self.slot_five_alike, self.slot_points = np.array(slots, np.int32).T.copy()
        self.late_slots: Ints | None = None
        """By column and slot, the slot that counts after a turn's first throw, if that ever differs."""

        faces = np.array([box.face for box in variant.boxes])
        self._slot_upper_points = np.where(faces[self.slot_row] > 0, self.slot_points, 0)
        flags = np.arange(1 << self.boxes, dtype=np.int32)[:, None] >> np.array(rows, np.int32) & 1
        self.open_flags: Flags = flags.astype(bool)
        """By a code's open bits."""
        self._reach = flags[: UPPER + 1] @ faces * DICE
        self._open_count = flags.sum(axis=1)

    def state(self, card: Card) -> States:
        """The card's position, as a batch of one."""
        codes = [self._code(card, column) for column in self.variant.columns]
        return np.array([[*codes, self._counter(card)]], np.int32)

    def empty(self, games: int = 1) -> States:
        return self.state(Card.empty(self.variant)).repeat(games, axis=0)

    def turns_left(self, states: States) -> Ints:
        left: Ints = self._open_count[states[:, :-1] & OPEN].sum(axis=1)
        return left

    def after(self, states: States, columns: Ints, slots: Ints) -> tuple[States, Ints]:
        """The position after each has filled its slot, and the points gained, bonuses included."""
        games = np.arange(len(states))
        step = self._step(states[games, columns], states[:, -1], slots)
        gains = step.points * self.multipliers[columns]
        return _changed(states.copy(), columns, step.code, step.counter), gains

    def successors(self, states: States) -> Successors:
        legal = self._legal_slots(states[:, :-1] & OPEN)
        game_columns, slots = np.divmod(np.flatnonzero(legal), self.slots)
        games, columns = np.divmod(game_columns, self.columns)
        step = self._step(states[:, :-1].take(game_columns), states[:, -1].take(games), slots)
        new = np.ones(len(slots), bool)
        new[1:] = np.diff(game_columns) | np.diff(step.code) | np.diff(step.counter)
        first = np.flatnonzero(new)
        return Successors(
            _changed(
                states.take(games[first], axis=0), columns[first], step.code[first], step.counter[first]
            ),
            new.cumsum() - 1,
            step.points * self.multipliers[columns],
            (columns * self.slots + slots) * len(states) + games,
        )

    def _slot(self, row: int, dice: Dice) -> tuple[int, int, int]:
        """The box, above 0 for five alike that count as such, and the points."""
        points = self.variant.boxes[row].points(dice)
        return row, points > 0 and five_alike(dice) > 0, points

    def _code(self, card: Card, column: int) -> int:
        boxes = self.variant.boxes
        flags = sum(1 << row for row, box in enumerate(boxes) if card[Cell(box.key, column)] is None)
        needs = card.bonus_needs(column)
        return flags | (BONUS_FROM if needs is None else needs) << FLAG_BITS

    def _counter(self, card: Card) -> int:
        return 0

    def _legal_slots(self, flags: Ints) -> Flags:
        """By position, column and slot, what may be filled now, given the flags of the open boxes."""
        legal: Flags = self.open_flags[flags].take(self.slot_row, axis=2)
        return legal

    def _step(self, codes: Ints, counters: Ints, slots: Ints) -> Step:
        flags = codes & OPEN & ~(1 << self.slot_row[slots])
        needed = codes >> FLAG_BITS & NEEDS
        needs = np.maximum(needed - self._slot_upper_points[slots], 0)
        points = self.slot_points[slots] + self.variant.bonus * ((needs == 0) & (needed > 0))
        needs[needs > self._reach[flags & UPPER]] = BONUS_FROM
        return Step(flags | needs << FLAG_BITS, counters, points)


def _changed(states: States, columns: Ints, codes: Ints, counters: Ints) -> States:
    states[np.arange(len(states)), columns] = codes
    states[:, -1] = counters
    return states
