"""What the host tells GEM. Positions are in the Atari screen's pixels."""

from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from pathlib import Path
from typing import NamedTuple

from gemyahoo.gem.vdi.geometry import Point

ARROWS = {"up": Point(0, -1), "down": Point(0, 1), "left": Point(-1, 0), "right": Point(1, 0)}
"""By the name of an arrow key, or of a slider's arrow, the way that it points."""


class Mod(Flag):
    """Modifier keys. Command on macOS counts as Control."""

    NONE = 0
    SHIFT = auto()
    CONTROL = auto()
    ALTERNATE = auto()


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()


class Motion(NamedTuple):
    at: Point


class Press(NamedTuple):
    at: Point
    button: Button = Button.LEFT
    mods: Mod = Mod.NONE
    clicks: int = 1
    """2 for the second press of a double click. The kernel counts; a host leaves it at 1."""


class Release(NamedTuple):
    at: Point
    button: Button = Button.LEFT


class Wheel(NamedTuple):
    """Notches turned; positive goes right and down."""

    at: Point
    dx: int
    dy: int


class Key(NamedTuple):
    """A key went down, as a command. What it types follows as `Text`.

    Names: a to z and 0 to 9 (whatever the layout; the keypad too), + and -, space, return, escape, tab,
    backspace, delete, insert, left, right, up, down, home, end, page-up, page-down, f1 to f12, help, undo.
    """

    name: str
    mods: Mod = Mod.NONE
    repeat: bool = False
    """Whether it comes from a key that is still held."""


@dataclass(frozen=True)
class Text:
    text: str
    key: Key | None = field(default=None, compare=False)
    """The press that typed it, if known. The kernel fills it in; a host leaves it out."""


class Composing(NamedTuple):
    """What an input method holds of a word so far, to be shown at the text cursor; empty at its end."""

    text: str


class Modifiers(NamedTuple):
    """The modifier keys now held, after one went down or up."""

    mods: Mod


@dataclass(frozen=True)
class FocusLost:
    """The host's window lost the keyboard; nothing counts as held any more."""


class Dropped(NamedTuple):
    """A file was dropped on the host's window."""

    path: Path


@dataclass(frozen=True)
class Quit:
    """The host wants us gone, without a question."""


Event = Motion | Press | Release | Wheel | Key | Text | Composing | Modifiers | FocusLost | Dropped | Quit
