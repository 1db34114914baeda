"""Solving a game of one column: backwards from the full card, through every position that can come about."""

import numpy as np

from gemyahoo.strategy.endgame import Endgame
from gemyahoo.strategy.solved import SolvedModel
from gemyahoo.strategy.turn import TurnPlan
from gemyahoo.strategy.value_table import ValueTable


def solve(model: SolvedModel) -> ValueTable:
    whole_game = Endgame(model, model.empty())
    later = np.concatenate(whole_game.layers)
    values = np.concatenate([TurnPlan.solve(model, model.empty(), whole_game).start, whole_game(later)])
    return ValueTable.of(np.concatenate([model.empty(), later]), values, model.counters, model.boxes)
