"""What a table announces to those who follow it, once the change is saved."""

from dataclasses import dataclass

from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import Places
from gemyahoo.rules.game import Game


@dataclass(frozen=True)
class Laid:
    """Another position lies on the table, with nothing chosen yet."""

    started: bool = False
    """Whether it is a game that has taken the place of the last."""
    undone: Cell | None = None
    """The box that an undo has opened again."""


@dataclass(frozen=True)
class Chosen:
    """Other dice are chosen to be thrown again."""


@dataclass(frozen=True)
class Thrown:
    places: Places
    hurried: bool = False


@dataclass(frozen=True)
class Scored:
    before: Game


Change = Laid | Chosen | Thrown | Scored
