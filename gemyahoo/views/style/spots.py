"""The names of the places that take a click. That of a box is its `Cell`."""

from dataclasses import dataclass

ROLL, ALL_DICE = "ROLL", "ALL"


@dataclass(frozen=True)
class Die:
    position: int
    """In the window, which is not its place in the throw while the dice are sorted."""
