"""What each game calls its files, with what they hold at first."""

from datetime import date
from typing import NamedTuple

from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE


class Layout(NamedTuple):
    stem: str
    """Of the autosave, the preferences, the tournament and the archive's summary."""
    scores: str
    players: str
    taking_part: int
    first_scores: dict[str, int]
    """The table is always as long as this."""
    first_date: date


_TRIPLE_SCORES = {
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

_TOP_NAMES = (
    "Boing Ball, Copper List, Kickstart, Workbench, Chip RAM, Bitplane, Genlock, HAM Mode, Sprite, "
    "Trapdoor, Fast RAM, Joystick, Disk Swap, Interlace, Guru Error, Dice Cup, Green Felt, "
    "Odd Pip, Cocked Die, Lost Die"
)

LAYOUTS = {
    TRIPLE: Layout("TRIYAHOO", "HIGHSCOR.DAT", "PLAYERS.DAT", 1, _TRIPLE_SCORES, date(1994, 1, 1)),
    # No game can score under 15, so even four of the worst all find a place.
    TOP: Layout(
        "TOPYAHTZ",
        "TOPSCORE.DAT",
        "TOPPLAYR.DAT",
        2,
        dict(zip(_TOP_NAMES.split(", "), range(60, 0, -3), strict=True)),
        date(1995, 1, 1),
    ),
}
