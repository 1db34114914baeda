"""Classic Yahoo, described."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from gemyahoo.language import Phrase
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.shell.description import Description
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.strategy.strategy import Strategy

if TYPE_CHECKING:
    from gemyahoo.gem.aes.application import Application
    from gemyahoo.strategy.model import Model

_INVENTED = {
    "Hot Streak": 400,
    "The Joker": 330,
    "Grandma": 290,
    "Par": 255,
    "Rainy Day": 230,
    "Dice Cup": 205,
    "Score Pad": 180,
    "Blunt Pencil": 155,
    "Cold Tea": 130,
    "Under Sofa": 100,
}


def _model() -> Model:
    from gemyahoo.strategy.classic import ClassicModel

    return ClassicModel("CLASSIC.TAB", {"novice": 8.3, "casual": 5.5, "strong": 3.3, "expert": 0})


def _program() -> Callable[..., Application]:
    from gemyahoo.apps.classic.words import WORDS

    return WORDS.program()


CLASSIC_YAHOO = Description(
    variant=CLASSIC,
    files=GameFiles(
        CLASSIC, "CLASSIC", "CLASCORE.DAT", "CLAPLAYR.DAT", 1, _INVENTED, date(1994, 1, 1), starts_empty=True
    ),
    strategy=Strategy(_model),
    program=_program,
    pitch=Phrase("The everyday game. About 15 minutes."),
)
