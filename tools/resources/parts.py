"""The objects that our dialogs are built from.

A length is so many character cells plus so many pixels, so one tree serves every mode. The hard case is the
ST's low resolution in the 3D look: a dialog has 39 cells by 183 pixels, a cell is 8 pixels high, and a button
reaches 4 or 5 pixels beyond its rectangle.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from gemyahoo.gem.aes.look import TITLE_WORD
from gemyahoo.gem.aes.objects import (
    CENTRE,
    LEFT,
    SMALL_FONT,
    SYSTEM_FONT,
    BoxSpec,
    Flag,
    Kind,
    Obj,
    Spec,
    State,
    TedInfo,
)
from gemyahoo.gem.aes.resource import cells
from gemyahoo.gem.vdi.geometry import Rect

_BLACK_ON_CLEAR = 0x1100


@dataclass(frozen=True)
class Span:
    cells: int = 0
    pixels: int = 0

    def __add__(self, other: Length) -> Span:
        other = _span(other)
        return Span(self.cells + other.cells, self.pixels + other.pixels)

    __radd__ = __add__

    def __rmul__(self, times: int) -> Span:
        return Span(times * self.cells, times * self.pixels)


Length = Span | int
"""A plain number counts cells."""

ROW = Span(1, 10)
"""From one row of buttons to the next."""
BUTTON_HEIGHT = Span(1, 2)


def px(pixels: int) -> Span:
    return Span(0, pixels)


def part(
    kind: Kind,
    x: Length,
    y: Length,
    w: Length,
    h: Length,
    spec: Spec,
    name: str = "",
    flags: int = 0,
    state: int = 0,
) -> Obj:
    x, y, w, h = (cells(span.cells, span.pixels) for span in map(_span, (x, y, w, h)))
    return Obj(kind, Rect(x, y, w, h), spec, flags, state, name=name)


def dialog(name: str, w: Length, h: Length, children: Iterable[Obj]) -> Obj:
    root = part(Kind.BOX, 0, 0, w, h, BoxSpec(_BLACK_ON_CLEAR, 2), name, Flag.BACKGROUND, State.OUTLINED)
    root.children = list(children)
    return root


def group(x: Length, y: Length, w: Length, h: Length, name: str = "", children: Iterable[Obj] = ()) -> Obj:
    """An unseen box: for radio buttons, for parts that hide together, or for the program to draw in."""
    box = part(Kind.IBOX, x, y, w, h, BoxSpec(_BLACK_ON_CLEAR, 0), name)
    box.children = list(children)
    return box


def panel(x: Length, y: Length, w: Length, h: Length, name: str = "", children: Iterable[Obj] = ()) -> Obj:
    """A white box with a thin border."""
    box = part(Kind.BOX, x, y, w, h, BoxSpec(_BLACK_ON_CLEAR, -1), name)
    box.children = list(children)
    return box


def heading(text: str, dialog_width: int, name: str = "") -> Obj:
    """A dialog's title, white on a bar of dark blue (black where there is none); it ends at 1 cell + 8."""
    spec = TedInfo(text, just=CENTRE, word=TITLE_WORD, thickness=-1)
    return part(Kind.BOXTEXT, 1, px(6), dialog_width - 2, BUTTON_HEIGHT, spec, name)


def string(x: Length, y: Length, text: str, name: str = "", w: int | None = None) -> Obj:
    return part(Kind.STRING, x, y, len(text) if w is None else w, 1, text, name)


def centred(x: Length, y: Length, w: Length, text: str, name: str = "") -> Obj:
    return part(Kind.TEXT, x, y, w, 1, TedInfo(text, just=CENTRE), name)


def small(x: Length, y: Length, w: Length, text: str, name: str = "", just: int = LEFT) -> Obj:
    return part(Kind.TEXT, x, y, w, px(6), TedInfo(text, font=SMALL_FONT, just=just), name)


def button(x: Length, y: Length, w: Length, text: str, name: str = "", default: bool = False) -> Obj:
    """One that ends `Form.do`; it is named after its text unless told otherwise."""
    flags = Flag.SELECTABLE | Flag.EXIT | Flag.ACTIVATOR | Flag.DEFAULT * default
    return part(Kind.BUTTON, x, y, w, BUTTON_HEIGHT, text, name or text.lower(), flags)


def button_row(y: Length, dialog_width: int, w: int, texts: Iterable[str], default: str) -> list[Obj]:
    """Equal buttons, spread evenly across the dialog."""
    labels = list(texts)
    gap = min(24, (8 * (dialog_width - len(labels) * w)) // (len(labels) + 1))
    left = (8 * dialog_width - len(labels) * (8 * w + gap) + gap) // 2
    places = (Span(*divmod(left + n * (8 * w + gap), 8)) for n in range(len(labels)))
    return [button(x, y, w, text, default=text == default) for x, text in zip(places, labels, strict=True)]


def toggle(x: Length, y: Length, w: Length, text: str, name: str, radio: bool = False) -> Obj:
    """A button that stays lit."""
    return part(Kind.BUTTON, x, y, w, 1, text, name, Flag.SELECTABLE | Flag.INDICATOR | Flag.RBUTTON * radio)


def popup(x: Length, y: Length, w: Length, name: str) -> Obj:
    """A shadowed button for `Form.offer`."""
    return part(Kind.BUTTON, x, y, w, 1, "", name, Flag.TOUCHEXIT | Flag.INDICATOR, State.SHADOWED)


def field(x: Length, y: Length, template: str, name: str, valid: str = "X") -> Obj:
    """An editable text; the last validation character is repeated for the remaining places."""
    spec = TedInfo("", template, valid.ljust(template.count("_"), valid[-1]), SYSTEM_FONT)
    return part(Kind.FTEXT, x, y, len(template), 1, spec, name, Flag.EDITABLE)


def _span(length: Length) -> Span:
    return length if isinstance(length, Span) else Span(length)
