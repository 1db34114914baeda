"""Reading what a page sends. Nothing in it is trusted.

>>> read_message('{"type": "size", "width": 1170, "height": 2280, "ratio": 3}')
Size(width=1170, height=2280, ratio=3)
"""

import json
import string
from dataclasses import dataclass, field
from typing import Any, TypeVar

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.events import Button, FocusLost, Key, Mod, Modifiers, Motion, Press, Release
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.language import Language, best_of

MAX_BYTES = 1024
MAX_SIDE = 16384
"""Of a browser's window, in the device's own pixels."""

_LEAST_RATIO, MAX_RATIO = 0.01, 16

_KEYS = {
    *string.ascii_lowercase,
    *string.digits,
    *(f"f{number}" for number in range(1, 13)),
    *("space", "return", "escape", "tab", "insert", "left", "right", "up", "down", "page-up", "page-down"),
}
_ALL_MODS = Mod.SHIFT | Mod.CONTROL | Mod.ALTERNATE

T = TypeVar("T")


class BadMessage(GemYahooError):
    """Our own page never sends this."""


@dataclass(frozen=True)
class Size:
    width: int
    height: int
    ratio: float
    """How many of the device's pixels make the side of a CSS pixel."""


@dataclass(frozen=True)
class Hello:
    """The first message, and only the first."""

    secret: str = field(repr=False)
    size: Size
    muted: bool
    language: Language


@dataclass(frozen=True)
class Tap:
    """One finger came down and stayed still. The page tells of no other touch."""

    at: Point
    held: bool
    seen: int
    """How many frames the guest had had time to see when the finger came down."""


@dataclass(frozen=True)
class Drag:
    at: Point
    """Where it began."""
    down: int
    """How far to scroll on."""


@dataclass(frozen=True)
class Activate:
    """One of the page's buttons was worked by a key or a screen reader."""

    action: str


@dataclass(frozen=True)
class Speaks:
    language: Language


@dataclass(frozen=True)
class Named:
    text: str


@dataclass(frozen=True)
class Listening:
    """The browser allows sound from now on."""


@dataclass(frozen=True)
class Touchscreen:
    """The device is worked by finger, though none has come down yet."""


Input = Motion | Press | Release | Key | Modifiers | FocusLost
Message = Hello | Size | Tap | Drag | Activate | Speaks | Named | Listening | Touchscreen | Input


def read_message(raw: str | bytes) -> Message:
    """Raises `BadMessage`."""
    if not isinstance(raw, str) or len(raw) > MAX_BYTES:
        raise BadMessage(f"a message is text of at most {MAX_BYTES} bytes")
    try:
        found = json.loads(raw)
    except (ValueError, RecursionError):
        raise BadMessage("a message is JSON") from None
    if not isinstance(found, dict):
        raise BadMessage("a message is a JSON object")
    match _field(found, "type", str):
        case "hello":
            return Hello(
                _field(found, "secret", str), _size(found), _field(found, "muted", bool), _language(found)
            )
        case "size":
            return _size(found)
        case "move":
            return Motion(_point(found))
        case "press":
            return Press(_point(found), _button(found), _mods(found))
        case "tap":
            return Tap(_point(found), _field(found, "held", bool), _number(found, "seen", 0, 1 << 53))
        case "drag":
            return Drag(_point(found), _number(found, "down", -MAX_SIDE, MAX_SIDE))
        case "release":
            return Release(_point(found), _button(found))
        case "key" if (name := _field(found, "name", str)) in _KEYS:
            return Key(name, _mods(found), _field(found, "repeat", bool))
        case "mods":
            return Modifiers(_mods(found))
        case "blur":
            return FocusLost()
        case "name":
            return Named(_field(found, "text", str))
        case "activate":
            return Activate(_field(found, "action", str))
        case "language":
            return Speaks(_language(found))
        case "listen":
            return Listening()
        case "touchscreen":
            return Touchscreen()
    raise BadMessage("there is no such message")


def _field(found: dict[str, Any], name: str, kind: type[T]) -> T:
    value = found.get(name)
    if type(value) is not kind:
        raise BadMessage(f'"{name}" is missing, or of the wrong type')
    return value


def _number(found: dict[str, Any], name: str, least: int, most: int) -> int:
    if not least <= (number := _field(found, name, int)) <= most:
        raise BadMessage(f'"{name}" is from {least} to {most}')
    return number


def _size(found: dict[str, Any]) -> Size:
    ratio = found.get("ratio")
    if (
        isinstance(ratio, bool)
        or not isinstance(ratio, int | float)
        or not _LEAST_RATIO <= ratio <= MAX_RATIO
    ):
        raise BadMessage(f'"ratio" is from {_LEAST_RATIO} to {MAX_RATIO}')
    return Size(_number(found, "width", 1, MAX_SIDE), _number(found, "height", 1, MAX_SIDE), ratio)


def _language(found: dict[str, Any]) -> Language:
    return best_of([_field(found, "language", str)])


def _point(found: dict[str, Any]) -> Point:
    return Point(_number(found, "x", -1, MAX_SIDE), _number(found, "y", -1, MAX_SIDE))


def _button(found: dict[str, Any]) -> Button:
    return Button.RIGHT if _field(found, "right", bool) else Button.LEFT


def _mods(found: dict[str, Any]) -> Mod:
    return Mod(_number(found, "mods", 0, _ALL_MODS.value))
