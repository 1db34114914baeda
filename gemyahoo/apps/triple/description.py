"""Triple Yahoo, described."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from gemyahoo.language import Phrase
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.shell.description import Description
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.strategy.strategy import Strategy

if TYPE_CHECKING:
    from gemyahoo.gem.aes.application import Application
    from gemyahoo.strategy.model import Model

_FIRST_SCORES = {
    "Blitter": 1500,
    "Busy Bee": 1300,
    "Boxcars": 1100,
    "Mega STE": 900,
    "Trash Can": 750,
    "Floppy A": 600,
    "MIDI Thru": 450,
    "Two Bombs": 300,
    "Lone Pip": 200,
    "Snake Eyes": 100,
}


def _model() -> Model:
    from gemyahoo.strategy.triple import TripleModel

    return TripleModel()


def _program() -> Callable[..., Application]:
    from gemyahoo.apps.triple.app import MENUS, TripleYahoo

    return partial(TripleYahoo, menus=MENUS)


TRIPLE_YAHOO = Description(
    variant=TRIPLE,
    files=GameFiles(TRIPLE, "TRIYAHOO", "HIGHSCOR.DAT", "PLAYERS.DAT", 1, _FIRST_SCORES, date(1994, 1, 1)),
    strategy=Strategy(_model),
    program=_program,
    pitch=Phrase("Three columns at once. About 45 minutes."),
    icon_files=("YAH_ICON.RSC", "YAH_CICN.RSC"),
)
