"""Hints: what each move open to the player on turn is worth."""

from typing import NamedTuple

from gemyahoo.rules.game import Game
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.moves import Choice
from gemyahoo.strategy.position import EXACT_ADVICE, choices, plan_for, thrown_dice


class Advice(NamedTuple):
    choice: Choice
    expected: float
    """The final total to be expected, with the best play from there on."""


def advise(model: Model, game: Game) -> list[Advice]:
    """Every distinct legal move, best first.

    Raises `NothingToChoose` where no dice lie thrown, and `AssetError`.
    """
    dice, card = thrown_dice(game), game.card
    plan = plan_for(model, card, EXACT_ADVICE)
    total = card.total
    return [
        Advice(choice, total + value) for choice, value in choices(plan, len(game.throws) - 1, dice).items()
    ]
