"""Yatzy, described."""

from datetime import date

from gemyahoo.apps.yatzy.words import FIRST_SCORES, WORDS
from gemyahoo.rules.yatzy import YATZY
from gemyahoo.shell.description import Description
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.strategy.strategy import Strategy

NORDIC_YATZY = Description(
    variant=YATZY,
    files=GameFiles(YATZY, "YATZY", "YATSCORE.DAT", "YATPLAYR.DAT", 1, FIRST_SCORES, date(1994, 1, 1)),
    strategy=Strategy.solved(
        YATZY, "YATZY.TAB", {"novice": 7.3, "casual": 4.6, "strong": 2.55, "expert": 0}, spread=39
    ),
    program=WORDS.program,
    pitch="The Nordic game. About 20 minutes.",
)
