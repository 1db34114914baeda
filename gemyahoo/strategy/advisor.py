"""The one judgement of a move, which the hint, the coach, the review and the expert share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gemyahoo.rules.card import Variant
from gemyahoo.rules.dice import Dice
from gemyahoo.rules.game import Game
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.moves import Choice
from gemyahoo.strategy.position import EXACT_ADVICE, choices, plan_for, thrown_dice
from gemyahoo.strategy.turn import TurnPlan
from gemyahoo.strategy.winning import plan_to_win, plays_to_win

SAME_CHANCE = 0.0005
"""Moves whose chances to win are closer than this are equally good for the win."""
NOTABLE_CHANCE = 0.02
"""To lose so much of the chance to win weighs as much as to lose a point in every column."""


class Advice(NamedTuple):
    choice: Choice
    expected: float
    """The final total to be expected, with the best play for points from there on."""
    win: float | None = None
    """The chance to win, where the player `plays_to_win`."""


class Loss(NamedTuple):
    """What a move gives up against the best one."""

    points: float
    win: float = 0.0
    best_win: float = 0.0
    """The chance to win after this move, and after the best. Both are 0 where only points count."""

    @property
    def chance(self) -> float:
        return self.best_win - self.win

    @property
    def risks_the_game(self) -> bool:
        """Whether it gives up a notable chance, a sure win, or the last hope."""
        return self.chance >= NOTABLE_CHANCE or (self.chance > 0 and (self.best_win == 1 or self.win == 0))

    def weight(self, variant: Variant) -> float:
        """Points and chances on one scale, on which 1 is worth a word from the coach."""
        return max(self.points / sum(variant.multipliers), self.chance / NOTABLE_CHANCE, self.risks_the_game)


class Outlook(NamedTuple):
    """A turn's plans."""

    total: int
    """On the card before it."""
    for_points: TurnPlan
    to_win: TurnPlan | None

    @classmethod
    def of(cls, model: Model, game: Game, for_points: TurnPlan | None = None) -> Outlook:
        return cls(
            game.card.total,
            for_points or plan_for(model, game.card, EXACT_ADVICE),
            plan_to_win(model, game) if plays_to_win(game) else None,
        )

    def advice(self, throw: int, dice: Dice) -> list[Advice]:
        """By the chance to win, and by points among equals. The throw counts from 0."""
        chances = choices(self.to_win, throw, dice) if self.to_win else {}
        # Rounding can leave a 0 with a minus sign.
        wins = {choice: abs(chance) for choice, chance in chances.items()}
        by_points = choices(self.for_points, throw, dice).items()
        moves = [Advice(choice, self.total + points, wins.get(choice)) for choice, points in by_points]
        return sorted(moves, key=lambda move: -(move.win or 0))


def advise(model: Model, game: Game) -> list[Advice]:
    """Every distinct legal move, best first.

    Raises `NothingToChoose` where no dice lie thrown, and `AssetError`.
    """
    dice = thrown_dice(game)
    return Outlook.of(model, game).advice(len(game.throws) - 1, dice)


def decides_the_game(advice: Sequence[Advice]) -> bool:
    """Whether the chance to win depends on the move. If not, only points are left to play for."""
    return (advice[0].win or 0) - (advice[-1].win or 0) >= SAME_CHANCE


def loss(advice: Sequence[Advice], choice: Choice) -> Loss:
    """Nothing for a best move for the win, however many points it gives up."""
    best, made = advice[0], next(move for move in advice if move.choice == choice)
    points = max(0.0, best.expected - made.expected)
    if best.win is None or made.win is None or not decides_the_game(advice):
        return Loss(points)
    return Loss(points, made.win, best.win) if best.win - made.win >= SAME_CHANCE else Loss(0.0)
