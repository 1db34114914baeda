"""What the voice says, and to what melody."""

from typing import NamedTuple

Melody = tuple[tuple[float, float], ...]
"""Pitches in hertz, each at a share of the way through the voiced part."""

GLAD: Melody = ((0, 140), (0.55, 250), (1, 150))
PROUD: Melody = ((0, 170), (0.25, 230), (0.7, 190), (1, 125))
SORRY: Melody = ((0, 170), (0.25, 190), (1, 95))

# From its spelling the voice makes "Yeah" of it.
_YAHOO = "[[ jɑːhˈuː! ]]"


class Line(NamedTuple):
    words: str
    melody: Melody
    slowness: float = 1.1
    phonemes: str = ""


LINES = {
    # Each call higher than the last.
    "HELLO1": Line("Yahoo!", ((0, 125), (0.55, 205), (1, 140)), 1.2, _YAHOO),
    "HELLO2": Line("Yahoo!", ((0, 140), (0.55, 235), (1, 160)), 1.25, _YAHOO),
    "HELLO3": Line("Yahoo!", ((0, 155), (0.5, 275), (1, 165)), 1.45, _YAHOO),
    "SECRET": Line("Stop poking me!", ((0, 190), (0.4, 250), (1, 130))),
    "GOOD1": Line("Nice roll!", GLAD),
    "GOOD2": Line("Excellent!", PROUD),
    "GOOD3": Line("Oh yeah!", GLAD),
    "GOOD4": Line("All right!", GLAD),
    "GOOD5": Line("Way to go!", GLAD),
    "GOOD6": Line("Beautiful!", PROUD),
    "BAD1": Line("Oh no!", SORRY),
    "BAD2": Line("Too bad!", SORRY),
    "BAD3": Line("That stinks!", SORRY),
    "BAD4": Line("Better luck next time!", SORRY),
    "BAD5": Line("You must be kidding!", SORRY),
    "BONUS1": Line("There's the bonus!", GLAD),
    "BONUS2": Line("Money in the bank!", PROUD),
    "BONUS3": Line("You earned it!", GLAD),
    "ZERO1": Line("That's a zero!", SORRY),
    "ZERO2": Line("That hurts!", SORRY),
    "ZERO3": Line("Nothing at all!", SORRY),
    "FIVE1": Line("Yahoo!", GLAD, 1.3, _YAHOO),
    "FIVE2": Line("Five of a kind!", PROUD),
    "FIVE3": Line("Unbelievable!", GLAD),
    "HOUSE1": Line("Full house!", GLAD),
    "HOUSE2": Line("The house is full!", PROUD),
    "ROW1": Line("What a straight!", GLAD),
    "ROW2": Line("All in a row!", PROUD),
}
