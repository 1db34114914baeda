"""Who makes the moves for each card."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, Protocol

from gemyahoo.rules.game import AT_HOME, Game, Player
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


class Person(NamedTuple):
    screen: Hashable = HOME

    def decide(self, game: Game) -> None:
        return None


class Guest(NamedTuple):
    """Someone whose screen is a browser."""

    invited_as: str

    @property
    def screen(self) -> "Guest":
        return self

    def decide(self, game: Game) -> None:
        return None


class Computer(NamedTuple):
    strategy: Strategy
    level: str
    screen: None = None

    def decide(self, game: Game) -> Choice:
        return self.strategy.choose(game, self.level)


def seat_of(player: Player, strategy: Strategy) -> Seat:
    if player.stand_in == AT_HOME:
        return Person()
    if level := player.computer or player.stand_in:
        return Computer(strategy, level)
    return Guest(player.guest) if player.guest else Person()


def guests_among(players: Iterable[Player]) -> list[str]:
    """The invitations of those who play in a browser now."""
    return [player.guest for player in players if player.guest and not player.stand_in]
