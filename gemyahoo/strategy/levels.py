"""The computer player: one move at a time, at one of four levels."""

import hashlib

import numpy as np

from gemyahoo.rules.game import Game
from gemyahoo.strategy.advisor import advise
from gemyahoo.strategy.decisions import SCORE, decide
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.moves import Choice, Keep
from gemyahoo.strategy.position import EXACT_PLAY, plan_for, thrown_dice
from gemyahoo.strategy.throws import throws
from gemyahoo.strategy.winning import plays_to_win


def choose(model: Model, game: Game, level: str) -> Choice:
    """The move of a computer at one of `LEVELS`; the same position always gets the same answer.

    Raises `NothingToChoose` where no dice lie thrown, and `AssetError`.
    """
    fallen = np.array([throws().number(thrown_dice(game))])
    noise = model.noise[level]
    if not noise and plays_to_win(game):
        return advise(model, game)[0].choice
    plan = plan_for(model, game.card, EXACT_PLAY)
    keeps, cells = decide(plan, len(game.throws) - 1, fallen, np.array([noise]), _whim(game))
    return game.variant.cells[int(cells[0])] if keeps[0] == SCORE else Keep(throws().keeps[keeps[0]])


def _whim(game: Game) -> np.random.Generator:
    """The source of this move's misjudgements. It tells nothing of the dice, and an undo cannot change it."""
    moment = (game.id if game.seed is None else game.seed, len(game.turns), len(game.throws))
    return np.random.default_rng(int.from_bytes(hashlib.sha256(ascii(moment).encode()).digest()))
