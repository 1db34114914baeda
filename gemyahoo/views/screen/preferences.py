"""A game's settings, as one frozen value."""

from collections.abc import Callable, Collection
from enum import Enum, StrEnum
from typing import Any, NamedTuple, Self

from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.gem.vdi.palette import BLACK, RED, WHITE
from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.sound.cues import SoundChoice
from gemyahoo.views.die.picture import DiceStyle

SYSTEM_FONT = "System"
POINT_SIZES = range(4, 97)
ROLL_SECONDS = {"slow": 1.2, "medium": 0.8, "brisk": 0.5, "fast": 0.25, "instant": 0.0}
FELT = 11


class Pace(NamedTuple):
    """A computer's, in seconds: before each of its steps, and the most that its dice tumble."""

    pause: float
    tumble: float


PACES = {"slow": Pace(1.0, 0.8), "medium": Pace(0.55, 0.5), "brisk": Pace(0.25, 0.25), "fast": Pace(0.06, 0)}


class NameEmphasis(StrEnum):
    """How the player on turn stands out: in bold, by the others being light, both ways, or not at all."""

    BOLD = "bold"
    LIGHT = "light"
    BOTH = "both"
    NEITHER = "neither"


class Preferences(NamedTuple):
    """Choices are kept as made, even where the present mode can't show them."""

    sound: SoundChoice = SoundChoice.ALL
    comments: int = 30
    dice: DiceStyle = DiceStyle.COLOR
    dice_color: int = WHITE
    roll: str = "brisk"
    pace: str = "brisk"
    background: int = WHITE
    dice_window: int = FELT
    names: NameEmphasis = NameEmphasis.BOLD
    name_color: int = RED
    score_color: int = BLACK
    text_color: int = BLACK
    font: str = SYSTEM_FONT
    font_file: str = ""
    """Where a font of the host's was found, which spares searching for it at the next start."""
    points: int = 0
    """0 takes the largest size that shows a whole card."""
    width: int = 0
    """0 keeps an outline font's true proportions."""
    sorted_dice: bool = False
    click_keeps: bool = False
    """This and `coach` hold for those who have made no choice of their own."""
    confirm_zero: bool = False
    show_points: bool = True
    coach: bool = False
    saved_with_game: bool = False

    def dice_in(self, mode: Mode) -> DiceStyle:
        """The dice that this mode shows."""
        if mode.cell[1] == 8:
            return DiceStyle.SMALL
        return DiceStyle.DICE if self.dice is DiceStyle.COLOR and mode.colours < 16 else self.dice

    def to_json(self) -> Json:
        return {name: _stored(value) for name, value in self._asdict().items()}

    def with_json(self, stored: Json, complain: Callable[[str], None]) -> Self:
        """With the stored settings taken over; one that makes no sense is named, and stays as it was."""
        changes = {}
        for name, like in self._asdict().items():
            if stored.get(name) is not None:
                try:
                    changes[name] = _setting(name, like, stored[name])
                except BadRecord as error:
                    complain(error.brief)
        return self._replace(**changes)


_RANGES: dict[str, Collection[int]] = {
    "comments": range(101),
    "points": (0, *POINT_SIZES),
    "width": (0, *POINT_SIZES),
}
_WORDS: dict[str, Collection[str]] = {"roll": ROLL_SECONDS, "pace": PACES}
_COLOURS = range(256)


def _stored(value: object) -> object:
    return value.value if isinstance(value, Enum) else value


def _setting(name: str, like: object, value: object) -> Any:
    what = f'"{name}"'
    if isinstance(like, Enum):
        return type(like)(fields.word(value, what, [choice.value for choice in type(like)]))
    if isinstance(like, bool):
        return fields.flag(value, what)
    if isinstance(like, int):
        allowed = _RANGES.get(name, _COLOURS)
        if (number := fields.integer(value, what)) not in allowed:
            raise fields.wrong(value, what, Phrase("a number up to {n}", n=max(allowed)))
        return number
    return fields.word(value, what, _WORDS[name]) if name in _WORDS else fields.text(value, what)
