"""Yatzy, described."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from gemyahoo.language import Phrase
from gemyahoo.rules.yatzy import YATZY
from gemyahoo.shell.description import Description
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.strategy.strategy import Strategy

if TYPE_CHECKING:
    from gemyahoo.gem.aes.application import Application

_INVENTED = {
    "Aurora": 320,
    "Midnight Sun": 295,
    "Longship": 270,
    "Fjord": 248,
    "Sauna": 225,
    "Reindeer": 200,
    "Cloudberry": 175,
    "Elk": 150,
    "Herring": 125,
    "Troll": 100,
}


def _program() -> Callable[..., Application]:
    from gemyahoo.apps.yatzy.words import WORDS

    return WORDS.program()


NORDIC_YATZY = Description(
    variant=YATZY,
    files=GameFiles(
        YATZY, "YATZY", "YATSCORE.DAT", "YATPLAYR.DAT", 1, _INVENTED, date(1994, 1, 1), starts_empty=True
    ),
    strategy=Strategy.solved(
        YATZY, "YATZY.TAB", {"novice": 7.3, "casual": 4.6, "strong": 2.55, "expert": 0}, spread=39
    ),
    program=_program,
    pitch=Phrase("The Nordic game. About 20 minutes."),
)
