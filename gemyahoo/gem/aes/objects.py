"""GEM's objects: the parts that dialogs, menus and window frames are made of."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Final, NamedTuple, Protocol

import numpy as np

from gemyahoo.gem.vdi.bitmap import unpacked
from gemyahoo.gem.vdi.canvas import Bits, Pixels
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE

# A TedInfo's `font` and `just`.
SYSTEM_FONT, SMALL_FONT = 3, 5
LEFT, RIGHT, CENTRE = range(3)

_CORNER, _NOWHERE = Point(0, 0), Rect(0, 0, 0, 0)


class Kind(IntEnum):
    BOX = 20
    TEXT = 21
    BOXTEXT = 22
    IMAGE = 23
    USERDEF = 24
    IBOX = 25
    BUTTON = 26
    BOXCHAR = 27
    STRING = 28
    FTEXT = 29
    FBOXTEXT = 30
    ICON = 31
    TITLE = 32
    CICON = 33


BOXES = frozenset({Kind.BOX, Kind.IBOX, Kind.BOXCHAR})
FIELDS = frozenset({Kind.FTEXT, Kind.FBOXTEXT})
TEXTS = FIELDS | {Kind.TEXT, Kind.BOXTEXT}
STRINGS = frozenset({Kind.BUTTON, Kind.STRING, Kind.TITLE})


class Flag:
    """Plain integers, since they are tested for every object drawn."""

    NONE: Final = 0
    SELECTABLE: Final = 0x1
    DEFAULT: Final = 0x2
    EXIT: Final = 0x4
    EDITABLE: Final = 0x8
    RBUTTON: Final = 0x10
    LASTOB: Final = 0x20
    TOUCHEXIT: Final = 0x40
    HIDETREE: Final = 0x80
    INDIRECT: Final = 0x100
    # The 3D kind is a field of two bits.
    INDICATOR: Final = 0x200
    BACKGROUND: Final = 0x400
    ACTIVATOR: Final = 0x600
    SUBMENU: Final = 0x800
    # Our own, beyond the sixteen that a resource file holds.
    SHRUNK: Final = 0x10000
    """Its words are too long for the system font, and take the small one."""


class State:
    NORMAL: Final = 0
    SELECTED: Final = 0x1
    CROSSED: Final = 0x2
    CHECKED: Final = 0x4
    DISABLED: Final = 0x8
    OUTLINED: Final = 0x10
    SHADOWED: Final = 0x20
    WHITEBAK: Final = 0x40


class BoxSpec(NamedTuple):
    """`word` is border colour, text colour, opaque bit, pattern and fill colour, from the top.

    A negative `thickness` puts the border outside.
    """

    word: int
    thickness: int
    char: str = ""


class TedInfo(NamedTuple):
    """In a field, `text` fills the `_` places of `template`, and `valid` says what each may hold."""

    text: str
    template: str = ""
    valid: str = ""
    font: int = SYSTEM_FONT
    just: int = LEFT
    word: int = 0x1100
    thickness: int = 0


@dataclass(frozen=True, eq=False)
class BitBlk:
    bits: Bits
    colour: int = BLACK


@dataclass(frozen=True, eq=False)
class IconBlk:
    """`at` and `label` are relative to the object, `char_at` to the image."""

    data: Bits
    mask: Bits
    text: str = ""
    at: Point = _CORNER
    label: Rect = _NOWHERE
    foreground: int = BLACK
    background: int = WHITE
    char: str = ""
    char_at: Point = _CORNER


@dataclass(frozen=True, eq=False)
class Planar:
    """A colour picture as a file holds it, plane after plane and then its mask; unpacked when first drawn."""

    planes: int
    width: int
    height: int
    data: bytes = field(repr=False)

    @cached_property
    def values(self) -> Pixels:
        """Pixel values, not VDI colours."""
        values = np.zeros((self.height, self.width), np.uint8)
        for bit, plane in enumerate(self._layers()[:-1]):
            values |= plane.view(np.uint8) << bit
        return values

    @cached_property
    def mask(self) -> Bits:
        return self._layers()[-1].copy()  # type: ignore[no-any-return]

    def _layers(self) -> Bits:
        count = self.planes + 1
        return unpacked(self.data, self.width, count * self.height).reshape(count, self.height, self.width)


class ColourImage(NamedTuple):
    normal: Planar
    selected: Planar | None = None


@dataclass(frozen=True, eq=False)
class ColourIcon:
    """`images` are by number of planes, and of the monochrome icon's size."""

    mono: IconBlk
    images: Mapping[int, ColourImage]


Spec = BoxSpec | str | TedInfo | BitBlk | IconBlk | ColourIcon | None


class Drawable(Protocol):
    """All that drawing reads of an object."""

    @property
    def kind(self) -> int: ...
    @property
    def flags(self) -> int: ...
    @property
    def state(self) -> int: ...
    @property
    def spec(self) -> Spec: ...


@dataclass(eq=False)
class Obj:
    """`rect` is relative to the parent. `extended` is the byte of the type that is the program's own."""

    kind: int
    rect: Rect
    spec: Spec = None
    flags: int = 0
    state: int = 0
    children: list[Obj] = field(default_factory=list, repr=False)
    name: str = ""
    extended: int = 0

    def __getitem__(self, name: str) -> Obj:
        """The first object of that name from here down, hidden or not. Raises KeyError."""
        for obj in self.family():
            if obj.name == name:
                return obj
        raise KeyError(name)

    def __contains__(self, name: str) -> bool:
        return any(obj.name == name for obj in self.family())

    @property
    def text(self) -> str:
        spec = self.spec
        if isinstance(spec, ColourIcon):
            spec = spec.mono
        if isinstance(spec, TedInfo | IconBlk):
            return spec.text
        if isinstance(spec, BoxSpec):
            return spec.char
        return spec if isinstance(spec, str) else ""

    @text.setter
    def text(self, text: str) -> None:
        spec = self.spec
        if isinstance(spec, ColourIcon):
            self.spec = replace(spec, mono=replace(spec.mono, text=text))
        elif isinstance(spec, IconBlk):
            self.spec = replace(spec, text=text)
        elif isinstance(spec, TedInfo):
            self.spec = spec._replace(text=text)
        elif isinstance(spec, BoxSpec):
            self.spec = spec._replace(char=text)
        else:
            self.spec = text

    def has(self, flag: int) -> bool:
        """Whether any of those flags is set; asked for a 3D kind, whether it is just that one."""
        if flag & Flag.ACTIVATOR:
            return self.flags & Flag.ACTIVATOR == flag
        return self.flags & flag != 0

    def is_(self, state: int) -> bool:
        return self.state & state != 0

    def set_flag(self, flag: int, on: bool = True) -> None:
        self.flags = self.flags | flag if on else self.flags & ~flag

    def set_state(self, state: int, on: bool = True) -> None:
        self.state = self.state | state if on else self.state & ~state

    def family(self) -> Iterator[Obj]:
        """This object and all below it, hidden ones too, in drawing order."""
        waiting = [self]
        while waiting:
            obj = waiting.pop()
            yield obj
            waiting += reversed(obj.children)

    def walk(self, skip: int = Flag.HIDETREE) -> Iterator[tuple[Obj, Rect]]:
        """Each object that shows, with its place on the screen, in drawing order."""
        waiting = [(self, 0, 0)]
        while waiting:
            obj, left, top = waiting.pop()
            if not obj.flags & skip:
                x, y, w, h = obj.rect
                x, y = x + left, y + top
                yield obj, Rect(x, y, w, h)
                if obj.children:
                    waiting += [(child, x, y) for child in reversed(obj.children)]

    def rect_of(self, descendant: Obj) -> Rect:
        """Its place on the screen, hidden or not. Raises KeyError."""
        for obj, rect in self.walk(skip=Flag.NONE):
            if obj is descendant:
                return rect
        raise KeyError(descendant.name)

    def copy(self) -> Obj:
        """Of the whole tree; the specs are frozen, and so shared."""
        root = replace(self)
        waiting = [root]
        while waiting:
            obj = waiting.pop()
            obj.children = [replace(child) for child in obj.children]
            waiting += obj.children
        return root
