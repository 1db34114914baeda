"""A game's result, split into luck and skill."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from gemyahoo.rules.card import Card
from gemyahoo.rules.dice import Dice, faces_kept
from gemyahoo.rules.game import Game, Turn
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.moves import Choice, Keep
from gemyahoo.strategy.position import EXACT_ADVICE, choices, open_boxes, values_after
from gemyahoo.strategy.turn import TurnPlan

SMALLEST_MISTAKE = 1.0
"""In points. Below that a net cannot tell who is right, and no player minds."""


class Mistake(NamedTuple):
    round: int
    throw: int
    """Both count from 1."""
    dice: Dice
    """As they lay."""
    choice: Choice
    better: Choice
    cost: float

    def position(self, game: Game, seat: int) -> Game:
        """The game as it stood when that seat had this choice."""
        before = game.before_score((self.round - 1) * len(game.players) + seat)
        return replace(before, throws=before.throws[: self.throw])


class PlayerReview(NamedTuple):
    """`start + luck + skill == total`. Only completed turns count."""

    name: str
    total: int
    """The final total; while the card has open boxes, the final total that is now to be expected."""
    start: float
    luck: float
    skill: float
    """What the player's choices cost against the best ones: 0 or less."""
    expected: tuple[float, ...]
    """The final total to be expected before the first turn, and after each of the player's turns."""
    mistakes: tuple[Mistake, ...]
    """Costliest first."""

    def rounded(self, digits: int | None = None) -> tuple[float, float, float]:
        """Start, luck and skill. Luck takes up the rounding, so that the figures shown add up too."""
        start, skill = round(self.start, digits), round(self.skill, digits)
        return start, self.total - start - skill, skill


def review(model: Model, game: Game) -> list[PlayerReview]:
    """One for each seat. Raises `AssetError`."""
    seats = len(game.players)
    return [
        _review(model, player.name, Card.empty(game.variant), game.turns[seat::seats])
        for seat, player in enumerate(game.players)
    ]


def _review(model: Model, name: str, empty: Card, turns: Sequence[Turn]) -> PlayerReview:
    cards = [empty]
    for throws, cell in turns:
        cards.append(
            cards[-1].filled(cell, empty.variant.entry(cards[-1], cell, throws[-1].faces, len(throws)))
        )
    plans = list(_plans(model, cards))
    ahead = [float(plan.start[0]) for plan in plans] + [0.0]
    expected = tuple(_addable(card.total + points) for card, points in zip(cards, ahead, strict=False))
    moves = [
        move
        for number, (plan, turn) in enumerate(zip(plans, turns, strict=False), 1)
        for move in _judged(number, plan, turn)
    ]
    total, start, skill = round(expected[-1]), expected[0], _addable(-sum(move.cost for move in moves))
    mistakes = sorted((move for move in moves if move.cost >= SMALLEST_MISTAKE), key=lambda move: -move.cost)
    return PlayerReview(name, total, start, total - start - skill, skill, expected, tuple(mistakes))


def _plans(model: Model, cards: list[Card]) -> Iterator[TurnPlan]:
    """The plan for each card that has a turn left. The first exact one's endgame serves all that follow."""
    for card in filter(open_boxes, cards):
        state = model.state(card)
        if open_boxes(card) >= EXACT_ADVICE:
            values = values_after(model, state, EXACT_ADVICE)
        yield TurnPlan.solve(model, state, values)


def _judged(number: int, plan: TurnPlan, turn: Turn) -> Iterator[Mistake]:
    """Every choice of the turn, with its cost, which is 0 for the best."""
    keeps = [Keep(faces_kept(before.faces, after.thrown)) for before, after in pairwise(turn.throws)]
    made: list[Choice] = [*keeps, turn.cell]
    for index, (throw, choice) in enumerate(zip(turn.throws, made, strict=True)):
        values = choices(plan, index, throw.faces)
        best = next(iter(values))
        yield Mistake(number, index + 1, throw.faces, choice, best, values[best] - values[choice])


def _addable(points: float) -> float:
    """The nearest number that adds to its like without any rounding."""
    return round(points * 2**20) / 2**20
