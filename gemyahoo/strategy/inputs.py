"""What the net is told of a position, with the rough value that it learns to correct."""

from math import comb

import numpy as np

from gemyahoo.rules.boxes import BONUS_FROM
from gemyahoo.rules.dice import DICE, FACES
from gemyahoo.strategy.arrays import Floats, Ints, States
from gemyahoo.strategy.learned import COUNTER_OVER, LearnedModel
from gemyahoo.strategy.model import FLAG_BITS, NEEDS, OPEN, UPPER

_PAR_DICE = 3
_PAR_HIT = 0.6
_HITS = (0.35, 0.5, 0.62, 0.75)


class Inputs:
    def __init__(self, model: LearnedModel) -> None:
        self._model = model
        self._flags = model.open_flags.astype(np.float32)
        self._pars = self._flags @ np.array([*(_PAR_DICE * face for face in FACES), *model.pars], np.float32)
        needs = np.arange(NEEDS + 1).repeat(UPPER + 1)
        self._bonus = np.array(
            [*(_bonus_chances(hit) for hit in _HITS), needs / BONUS_FROM, needs == 0], np.float32
        ).T.copy()
        self._bonus_par = (model.variant.bonus * _bonus_chances(_PAR_HIT) * (needs > 0)).astype(np.float32)
        self._stage = _stages(model.turns)
        self._multipliers = model.multipliers.astype(np.float32)
        self.count: int = self(model.empty()).shape[1]

    def __call__(self, states: States) -> Floats:
        """A row of inputs for each position, each near the range from -0.5 to 0.5."""
        codes = states[:, :-1]
        parts = (
            self._flags.take(codes & OPEN, axis=0),
            self._bonus.take(_bonus_index(codes), axis=0),
            self._model.own_inputs(codes),
            self._stage[self._model.turns_left(states), states[:, -1]],
        )
        inputs: Floats = np.hstack([part.reshape(len(states), -1) for part in parts])
        inputs -= 0.5
        return inputs

    def baseline(self, states: States) -> Floats:
        """A par for every open box, and each bonus by its chance."""
        codes = states[:, :-1]
        pars: Floats = (self._pars[codes & OPEN] + self._bonus_par[_bonus_index(codes)]) @ self._multipliers
        return pars


def _bonus_index(codes: Ints) -> Ints:
    index: Ints = (codes >> FLAG_BITS & NEEDS) * (UPPER + 1) + (codes & UPPER)
    return index


def _bonus_chances(hit: float) -> Floats:
    """By `_bonus_index`, the bonus's chance if a die shows an open upper box's face with chance `hit`."""
    counts = [comb(DICE, n) * hit**n * (1 - hit) ** (DICE - n) for n in range(DICE + 1)]
    needs = np.arange(NEEDS + 1)
    chances: Floats = (needs == 0).astype(float)[:, None]
    for face in FACES:
        with_face = sum(share * chances[np.maximum(needs - n * face, 0)] for n, share in enumerate(counts))
        chances = np.hstack([chances, with_face])
    return chances.ravel()


def _stages(turns: int) -> Floats:
    """By turns left and Yahoo counter: how far the game has come, and what Yahoos may still bring."""
    left, counter = np.indices((turns + 1, COUNTER_OVER + 1))
    share = left / turns
    inputs = [
        *(counter == value for value in range(COUNTER_OVER)),
        2 * share,
        np.sqrt(share),
        2 / (1 + left),
        np.exp(-left / 6),
        share * counter / 3 * (counter < COUNTER_OVER),
        share * (COUNTER_OVER - counter) / 2 * (counter >= 3),
    ]
    return np.stack(inputs, axis=2).astype(np.float32)
