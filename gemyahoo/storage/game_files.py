"""What a game calls its files, with what they hold at first."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from gemyahoo.rules.card import Variant


class GameFiles(NamedTuple):
    variant: Variant
    stem: str
    """Of the autosave, the preferences, the tournament, the archive's index and the resource file."""
    scores: str
    players: str
    """The names of the files with the high scores and with the default players."""
    taking_part: int
    """How many seats are taken until the player says otherwise."""
    first_scores: Mapping[str, int]
    """A full table of high scores is as long as this."""
    first_date: date
    starts_empty: bool = False
    """Then `first_scores` are never shown. They are only what an earlier release wrote into the file."""
