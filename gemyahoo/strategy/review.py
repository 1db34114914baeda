"""A game gone through again: its result split into luck and skill, and how the chances to win moved."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gemyahoo.rules.dice import THROWS_PER_TURN, Dice, faces_kept
from gemyahoo.rules.game import Game, Turn
from gemyahoo.strategy.advisor import Advice, Loss, Outlook, loss
from gemyahoo.strategy.arrays import Floats, Values
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.moves import Choice, Keep
from gemyahoo.strategy.position import EXACT_ADVICE, open_boxes, values_after
from gemyahoo.strategy.race import race
from gemyahoo.strategy.turn import TurnPlan

SMALLEST_MISTAKE = 1.0
"""In points. Below that a net cannot tell who is right, and no player minds."""
_SMALLEST_SWING = 0.01


class Decision(NamedTuple):
    """A throw, and what the player made of it."""

    seat: int
    round: int
    throw: int
    """Round and throw count from 1."""
    dice: Dice
    """As they lay."""
    choice: Choice
    better: Choice
    loss: Loss

    @property
    def is_mistake(self) -> bool:
        return self.loss.points >= SMALLEST_MISTAKE or self.loss.risks_the_game

    def turn(self, game: Game) -> int:
        """Among all players' turns, from 0."""
        return (self.round - 1) * len(game.players) + self.seat

    def position(self, game: Game) -> Game:
        """The game as it stood when the player had this choice."""
        before = game.before_score(self.turn(game))
        return replace(before, throws=before.throws[: self.throw])


class Swing(NamedTuple):
    """What a throw or a choice, anybody's, did to one player's chance to win."""

    at: Decision
    before: float
    after: float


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
    mistakes: tuple[Decision, ...]
    """Costliest first."""
    chances: tuple[float, ...]
    """The chance to win before the first turn, and after each of anybody's."""
    biggest_throw: Swing | None
    biggest_choice: Swing | None
    """Those that moved that chance most, if any moved it."""

    def rounded(self, digits: int | None = None) -> tuple[float, float, float]:
        """Start, luck and skill. Luck takes up the rounding, so that the figures shown add up too."""
        start, skill = round(self.start, digits), round(self.skill, digits)
        return start, self.total - start - skill, skill


class _Step(NamedTuple):
    """A decision, with everybody's chances before its throw, after the throw, and after the choice."""

    decision: Decision
    before: Floats
    thrown: Floats
    chosen: Floats


def review(model: Model, game: Game) -> list[PlayerReview]:
    """One for each seat. Raises `AssetError`."""
    seats = len(game.players)
    starts = list(_turn_starts(game))
    outlooks = list(_outlooks(model, starts))
    expected = [_expected(game, seat, outlooks[seat::seats]) for seat in range(seats)]
    steps: list[_Step] = []
    chances = []
    for number, start in enumerate(starts[: len(game.turns) + 1]):
        standing = [each[(number + seats - 1 - seat) // seats] for seat, each in enumerate(expected)]
        if start.finished:
            chances.append(np.array([(seat in game.leaders) / len(game.leaders) for seat in range(seats)]))
            break
        outlook = outlooks[number]
        win = abs(round(float(outlook.to_win.start[0]), 9)) if outlook.to_win else None
        opening = Advice(Keep(()), standing[start.seat], win)
        field = _Field(model, start, standing)
        chances.append(field.chances(opening, 0))
        if number < len(game.turns):
            steps += _steps(field, outlook, opening, game.turns[number])
    return [_summary(game, seat, expected[seat], steps, np.array(chances)) for seat in range(seats)]


def _turn_starts(game: Game) -> Iterator[Game]:
    """Before each turn and after the last; then, in an unfinished game, as each other seat stands."""
    now = game.restarted()
    yield now
    for throws, cell in game.turns:
        yield (now := replace(now, throws=throws).after(cell))
    for step in range(1, len(game.players)):
        seat = (now.seat + step) % len(game.players)
        yield replace(now, players=(now.players[seat],), cards=(now.cards[seat],))


def _outlooks(model: Model, starts: list[Game]) -> Iterator[Outlook]:
    """For those that have a turn left. A seat's first exact endgame serves all its turns that follow."""
    seats = len(starts[0].players)
    values: dict[int, Values] = {}
    for number, start in enumerate(starts):
        if not open_boxes(start.card):
            return
        state = model.state(start.card)
        if open_boxes(start.card) >= EXACT_ADVICE:
            values[number % seats] = values_after(model, state, EXACT_ADVICE)
        yield Outlook.of(model, start, TurnPlan.solve(model, state, values[number % seats]))


def _expected(game: Game, seat: int, outlooks: list[Outlook]) -> tuple[float, ...]:
    totals = [_addable(each.total + float(each.for_points.start[0])) for each in outlooks]
    return tuple(totals if open_boxes(game.cards[seat]) else [*totals, float(game.cards[seat].total)])


class _Field(NamedTuple):
    """How all players stand during one turn."""

    model: Model
    start: Game
    expected: list[float]

    def chances(self, move: Advice, throws: int) -> Floats:
        """Everybody's, if the player on turn makes that move after so many throws."""
        seat, expected = self.start.seat, list(self.expected)
        left = [float(open_boxes(card)) for card in self.start.cards]
        if move.win is None:
            expected[seat] = move.expected
            left[seat] -= throws / THROWS_PER_TURN
            return race(self.model, expected, left)
        del expected[seat], left[seat]
        return np.insert((1 - move.win) * race(self.model, expected, left), seat, move.win)


def _steps(field: _Field, outlook: Outlook, opening: Advice, turn: Turn) -> Iterator[_Step]:
    keeps = [Keep(faces_kept(before.faces, after.thrown)) for before, after in pairwise(turn.throws)]
    made: list[Choice] = [*keeps, turn.cell]
    start, before = field.start, field.chances(opening, 0)
    for number, (throw, choice) in enumerate(zip(turn.throws, made, strict=True), 1):
        advice = outlook.advice(number - 1, throw.faces)
        best, played = advice[0], next(move for move in advice if move.choice == choice)
        decision = Decision(
            start.seat, start.round, number, throw.faces, choice, best.choice, loss(advice, choice)
        )
        chosen = field.chances(played, number)
        yield _Step(decision, before, field.chances(best, number), chosen)
        before = chosen


def _summary(
    game: Game, seat: int, expected: tuple[float, ...], steps: list[_Step], chances: Floats
) -> PlayerReview:
    own = [step.decision for step in steps if step.decision.seat == seat]
    total, start, skill = round(expected[-1]), expected[0], _addable(-sum(each.loss.points for each in own))
    mistakes = [each for each in own if each.is_mistake]
    return PlayerReview(
        game.players[seat].name,
        total,
        start,
        total - start - skill,
        skill,
        expected,
        tuple(sorted(mistakes, key=lambda each: -each.loss.weight(game.variant))),
        tuple(chances[:, seat].tolist()),
        _biggest(
            [Swing(step.decision, float(step.before[seat]), float(step.thrown[seat])) for step in steps]
        ),
        _biggest(
            [Swing(step.decision, float(step.thrown[seat]), float(step.chosen[seat])) for step in steps]
        ),
    )


def _biggest(swings: list[Swing]) -> Swing | None:
    felt = [swing for swing in swings if abs(swing.after - swing.before) >= _SMALLEST_SWING]
    return max(felt, key=lambda swing: abs(swing.after - swing.before), default=None)


def _addable(points: float) -> float:
    """The nearest number that adds to its like without any rounding."""
    return round(points * 2**20) / 2**20
