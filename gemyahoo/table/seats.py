"""Who makes the moves for each card."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Protocol

from gemyahoo.rules.game import Game
from gemyahoo.strategy.moves import Choice
from gemyahoo.strategy.strategy import Strategy

HOME = "home"
"""The screen of the machine that the program runs on."""


class Seat(Protocol):
    @property
    def screen(self) -> Hashable | None:
        """The one on which its moves are made; None if it makes them by itself."""

    def decide(self, game: Game) -> Choice | None:
        """Its move for the dice that lie, or None if a screen is to make it. It may be slow."""


@dataclass(frozen=True)
class Person:
    screen: Hashable = HOME

    def decide(self, game: Game) -> None:
        return None


@dataclass(frozen=True)
class Computer:
    strategy: Strategy
    level: str
    screen = None

    def decide(self, game: Game) -> Choice:
        return self.strategy.choose(game, self.level)
