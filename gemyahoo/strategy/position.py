"""The solver's numbers for one card's turn, in the words of the rules."""

import numpy as np

from gemyahoo.errors import GemYahooError
from gemyahoo.rules.card import Card
from gemyahoo.rules.dice import Dice
from gemyahoo.rules.game import Game
from gemyahoo.strategy.arrays import States, Values
from gemyahoo.strategy.endgame import Endgame
from gemyahoo.strategy.learned import LearnedModel
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.moves import Choice, Keep
from gemyahoo.strategy.net import net_of
from gemyahoo.strategy.solved import SolvedModel
from gemyahoo.strategy.throws import throws
from gemyahoo.strategy.turn import LAST_THROW, TurnPlan

EXACT_ADVICE = 6
"""With up to so many open boxes, hints and reviews are exact even in a game that is not solved."""
EXACT_PLAY = 3
"""The same for computer players. The net ranks late moves well; it is its totals that can be off."""


class NothingToChoose(GemYahooError):
    """No dice lie thrown."""


def thrown_dice(game: Game) -> Dice:
    """Raises `NothingToChoose`."""
    if game.finished:
        raise NothingToChoose("the game is over, so no dice lie thrown")
    if game.dice is None:
        raise NothingToChoose("no dice lie thrown: the turn has not begun")
    return game.dice


def open_boxes(card: Card) -> int:
    return len(card.entries) - card.boxes_filled


def advice_is_exact(model: Model, card: Card) -> bool:
    return isinstance(model, SolvedModel) or open_boxes(card) <= EXACT_ADVICE


def values_after(model: Model, states: States, exact_from: int) -> Values:
    """The values of what follows the positions: exact in a solved game, or from `exact_from` turns left."""
    if isinstance(model, SolvedModel):
        return model.table
    if isinstance(model, LearnedModel) and model.turns_left(states)[0] > exact_from:
        return net_of(model)
    return Endgame(model, states)


def plan_for(model: Model, card: Card, exact_from: int) -> TurnPlan:
    state = model.state(card)
    return TurnPlan.solve(model, state, values_after(model, state, exact_from))


def choices(plan: TurnPlan, throw: int, dice: Dice) -> dict[Choice, float]:
    """Every distinct legal choice with its value, best first; a keep that only ties goes after scoring."""
    fallen = np.array([throws().number(dice)])
    by_cell = zip(plan.model.variant.cells, plan.cell_values(throw, fallen)[0].tolist(), strict=True)
    values: dict[Choice, float] = {cell: value for cell, value in by_cell if value > -np.inf}
    if throw < LAST_THROW:
        keeps = (Keep(throws().keeps[keep]) for keep in throws().keeps_of[fallen[0]])
        values.update(zip(keeps, plan.keep_values(throw, fallen)[0].tolist(), strict=True))
    # Values that differ only by the rounding of their sums must tie.
    rounded = ((choice, round(value, 9)) for choice, value in values.items())
    return dict(sorted(rounded, key=lambda item: -item[1]))
