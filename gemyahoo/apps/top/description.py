"""TopYahtzee, described."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from gemyahoo.language import Phrase
from gemyahoo.rules.top import TOP
from gemyahoo.shell.description import Description
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.strategy.strategy import Strategy

if TYPE_CHECKING:
    from gemyahoo.gem.aes.application import Application
    from gemyahoo.strategy.model import Model

_FIRST_NAMES = (
    "Boing Ball, Copper List, Kickstart, Workbench, Chip RAM, Bitplane, Genlock, HAM Mode, Sprite, "
    "Trapdoor, Fast RAM, Joystick, Disk Swap, Interlace, Guru Error, Dice Cup, Green Felt, "
    "Odd Pip, Cocked Die, Lost Die"
)
# The best is a good game of the expert's. No game can score under 15, so even four of the worst find a place.
_FIRST_TOTALS = 1000, 950, 900, 850, 800, 750, 700, 650, 600, 550, 500, 400, 300, 200, 100, 50, 12, 9, 6, 3
_FIRST_SCORES = dict(zip(_FIRST_NAMES.split(", "), _FIRST_TOTALS, strict=True))


def _model() -> Model:
    from gemyahoo.strategy.top import TopModel

    return TopModel()


def _program() -> Callable[..., Application]:
    from gemyahoo.apps.top.app import TopYahtzee
    from gemyahoo.apps.top.menus import MENUS

    return partial(TopYahtzee, menus=MENUS)


TOP_YAHTZEE = Description(
    variant=TOP,
    files=GameFiles(TOP, "TOPYAHTZ", "TOPSCORE.DAT", "TOPPLAYR.DAT", 2, _FIRST_SCORES, date(1995, 1, 1)),
    strategy=Strategy(_model),
    program=_program,
    pitch=Phrase("Four strict columns. About an hour."),
)
