"""Every rule set, by the key that files and commands use."""

from gemyahoo.rules.classic import CLASSIC
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.yatzy import YATZY

VARIANTS = {variant.key: variant for variant in (TRIPLE, TOP, CLASSIC, YATZY)}
FIRST_VARIANT = TRIPLE
"""The one that is meant until the player names another."""
