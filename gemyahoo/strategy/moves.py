"""What a player decides, as against what the dice do."""

from typing import NamedTuple

from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import Dice


class Keep(NamedTuple):
    """Throw again, all but these faces."""

    faces: Dice
    """Ascending; empty to throw all five."""


Choice = Keep | Cell


def choice_text(choice: Choice) -> str:
    """The choice as the commands print it.

    >>> choice_text(Keep((2, 4, 4))), choice_text(Keep(())), choice_text(Cell("fours", 2))
    ('keep 244', 'keep', 'score fours 3')
    """
    if isinstance(choice, Keep):
        return f"keep {''.join(map(str, choice.faces))}".rstrip()
    return f"score {choice.box} {choice.column + 1}"
