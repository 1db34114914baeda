"""A player's last turn, played for the win rather than for points."""

import numpy as np

from gemyahoo.rules.card import Card
from gemyahoo.rules.game import Game
from gemyahoo.strategy.arrays import Floats
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.position import open_boxes, plan_for
from gemyahoo.strategy.turn import TurnPlan

_POINT = 1e-9
"""A point's worth beside a win: just enough that a game already decided is still played well."""


def plan_to_win(model: Model, game: Game) -> TurnPlan:
    """The plan for the best chance of winning, in the last round."""
    for_points = plan_for(model, game.card, exact_from=1)
    legal = np.isfinite(for_points.worth)
    gains = for_points.worth[legal]
    totals = game.card.total + gains
    chances, ties = np.ones(len(totals)), np.zeros(len(totals))
    for card in (*game.cards[: game.seat], *game.cards[game.seat + 1 :]):
        if open_boxes(card):
            chances *= 1 - _chances_to_pass(model, card, totals)
        else:
            chances *= totals >= card.total
            ties += totals == card.total
    worth = for_points.worth.copy()
    worth[legal] = chances / (1 + ties) + _POINT * gains
    return TurnPlan(for_points.model, worth)


def _chances_to_pass(model: Model, card: Card, totals: Floats) -> Floats:
    """How likely a player with one turn left is to pass each total, playing for it. A tie counts half."""
    plan = plan_for(model, card, exact_from=1)
    outcomes = (1 + np.sign(card.total + plan.worth - totals)) / 2
    return TurnPlan(plan.model, outcomes).start
