"""What a table announces to those who follow it, once the change is saved, and what it has to say."""

from typing import NamedTuple

from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import Places
from gemyahoo.rules.game import Game


class Laid(NamedTuple):
    """Another position lies on the table, with nothing chosen yet."""

    started: bool = False
    """Whether it is a game that has taken the place of the last."""
    undone: Cell | None = None
    """The box that an undo has opened again."""


class Chosen:
    """Other dice are chosen to be thrown again."""


class Thrown(NamedTuple):
    places: Places
    hurried: bool = False


class Scored(NamedTuple):
    before: Game


class Noted:
    """Something has changed that is no move, such as a name. A screen need only be drawn again."""


Change = Laid | Chosen | Thrown | Scored | Noted


class Forfeited(NamedTuple):
    """The last box got 0, though the dice would have paid."""

    reason: str


class Reopened(NamedTuple):
    cell: Cell


class Replayed:
    """The game has been counted already, so it won't be again."""


class Rematched:
    """The game carries a tally of wins."""


class Hidden:
    """A finished card has left the table, since others have yet to play its dice."""


Saying = Hidden | Forfeited | Reopened | Replayed | Rematched
"""What every screen is to tell its player, in its own words."""
