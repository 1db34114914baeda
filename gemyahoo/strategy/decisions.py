"""Acting on a plan, well or with a person's misjudgements, in many games at once."""

from typing import NamedTuple

import numpy as np

from gemyahoo.rules.dice import THROWS_PER_TURN
from gemyahoo.strategy.arrays import Floats, Ints, States
from gemyahoo.strategy.throws import KEEP_NONE, throws
from gemyahoo.strategy.turn import LAST_THROW, TurnPlan

SCORE = -1
"""In place of a keep: the dice go on the card."""
_KEEP_NOISE = 0.1
"""Keeps lie closer together in value than boxes do, so they take this share of the noise."""
_ROUNDING = 16
"""In units of a value's last digit: a keep that is ahead by less is no better than scoring."""


class Played(NamedTuple):
    """A turn of each game."""

    states: States
    gains: Ints
    luck: Floats
    """What the throws gave beyond their expectation. It averages 0 for any player."""
    fallen: Ints
    """By throw and game; dice that are scored early stay as they lie."""
    keeps: Ints
    """By throw and game."""
    cells: Ints


def decide(
    plan: TurnPlan, throw: int, fallen: Ints, noise: Floats, whim: np.random.Generator
) -> tuple[Ints, Ints]:
    """For each game its keep, or `SCORE`, and the cell that it would score in.

    Every value is misjudged by Gumbel noise of the game's scale, so close calls go wrong and plain ones
    seldom do. Whether to throw again is judged truly.
    """
    games = np.arange(len(fallen))
    by_cell = plan.cell_values(throw, fallen)
    cells = (by_cell + noise[:, None] * whim.gumbel(size=by_cell.shape)).argmax(axis=1)
    if throw == LAST_THROW:
        return np.full(len(games), SCORE), cells
    options, by_keep = throws().keeps_of[fallen], plan.keep_values(throw, fallen)
    # A keep that equal dice offer in several ways gets one chance, not several.
    errors = np.where(throws().repeated[fallen], -np.inf, 0)
    errors += _KEEP_NOISE * noise[:, None] * whim.gumbel(size=options.shape)
    keeps = options[games, (by_keep + errors).argmax(axis=1)]
    again = by_keep.max(axis=1) > by_cell.max(axis=1) * (1 + _ROUNDING * np.finfo(by_cell.dtype).eps)
    return np.where(again, keeps, SCORE), cells


def play_turn(plan: TurnPlan, states: States, noise: Floats, chance: np.random.Generator) -> Played:
    games = np.arange(len(states))
    fallen = np.zeros((THROWS_PER_TURN, len(games)), np.intp)
    keeps = np.zeros_like(fallen)
    cells, slots, luck = np.zeros_like(games), np.zeros_like(games), np.zeros(len(games))
    kept: Ints = np.full(len(games), KEEP_NONE)
    expected = plan.start
    for throw in range(THROWS_PER_TURN):
        going = kept != SCORE
        fallen[throw] = np.where(going, throws().after(kept, chance), fallen[throw - 1])
        luck += going * (plan.best[throw][fallen[throw], games] - expected)
        keep, cell = decide(plan, throw, fallen[throw], noise, chance)
        keeps[throw] = kept = np.where(going, keep, SCORE)
        cells[going] = cell[going]
        slots[going] = plan.slots(throw, fallen[throw])[games, cell][going]
        if throw < LAST_THROW:
            expected = plan.keeps[throw][kept, games]
    return Played(*plan.model.after(states, cells // plan.model.boxes, slots), luck, fallen, keeps, cells)
