"""A window's frame, laid out as a tree of ordinary objects."""

from collections.abc import Mapping, Sequence
from enum import IntFlag
from typing import NamedTuple

from gemyahoo.gem.aes.look import TITLE_WORD, Look
from gemyahoo.gem.aes.objects import CENTRE, LEFT, BoxSpec, Flag, Kind, Obj, State, TedInfo
from gemyahoo.gem.aes.surfaces import RISE
from gemyahoo.gem.vdi.geometry import Rect


class Gadget(IntFlag):
    NAME = 0x1
    CLOSER = 0x2
    FULLER = 0x4
    MOVER = 0x8
    INFO = 0x10
    SIZER = 0x20
    UPARROW = 0x40
    DNARROW = 0x80
    VSLIDE = 0x100
    LFARROW = 0x200
    RTARROW = 0x400
    HSLIDE = 0x800


class Slider(NamedTuple):
    """In thousandths. Without a size it is one gadget long."""

    size: int | None
    position: int


# By part, the colour words of the top window and of a lower one.
Colours = Mapping[str, Sequence[int]]

_GLYPHS = {"up": 1, "down": 2, "right": 3, "left": 4, "closer": 5, "sizer": 6, "fuller": 7}
_PLAIN_WORDS = (0x1101, 0x1101)
_PLAIN: Colours = {"name": (0x11A1, 0x1101), "vtrack": (0x1111, 0x1111), "htrack": (0x1111, 0x1111)}
COLOURED: Colours = {
    **dict.fromkeys((*_GLYPHS, "vslider", "hslider"), (0x1100, 0x1100)),
    **dict.fromkeys(("vtrack", "htrack"), (0x1179, 0x1179)),
    "name": (TITLE_WORD, 0x1100),
    "vbar": (0x1178, 0x1178),
}

_TITLE = Gadget.NAME | Gadget.CLOSER | Gadget.FULLER
_VERTICAL = Gadget.UPARROW | Gadget.DNARROW | Gadget.VSLIDE
_HORIZONTAL = Gadget.LFARROW | Gadget.RTARROW | Gadget.HSLIDE
_UNSET = Slider(None, 0)


class _Measures(NamedTuple):
    """A gadget takes up `gw` by `gh`, but is drawn `wide`; neighbours share `overlap` pixels."""

    gw: int
    gh: int
    wide: int
    overlap: int
    vertical: bool
    horizontal: bool


def _measures(look: Look, gadgets: Gadget) -> _Measures:
    sizer, vertical, horizontal = (bool(gadgets & parts) for parts in (Gadget.SIZER, _VERTICAL, _HORIZONTAL))
    if not look.three_d:
        return _Measures(look.bw, look.bh, look.bw, 1, vertical or sizer, horizontal or sizer)
    wide = look.bw + 2 * RISE
    squeeze = 0 if look.mode.width >= 640 else 2 if look.mode.height >= 400 else 1
    vertical = vertical or (sizer and not horizontal)
    return _Measures(wide - squeeze, look.bh + 2 * RISE, wide, 0, vertical, horizontal)


def frame_colours(look: Look) -> Colours | None:
    """Grey gadgets and a blue title, where the look and the screen allow."""
    return {**COLOURED, "name": (look.title_word, COLOURED["name"][1])} if look.coloured else None


def work_area(look: Look, gadgets: Gadget, rect: Rect) -> Rect:
    """What the frame leaves to the program of a window at `rect`."""
    m = _measures(look, gadgets)
    above = (m.gh - 1 if gadgets & _TITLE else 0) + (look.bh - m.overlap if gadgets & Gadget.INFO else 0)
    x, y, w, h = rect.grown(-1)
    return Rect(x, y + above, w - (m.gw - 1) * m.vertical, h - above - (m.gh - 1) * m.horizontal)


def outer_rect(look: Look, gadgets: Gadget, work: Rect) -> Rect:
    """The window, without its shadow, that has this work area."""
    x, y, w, h = work_area(look, gadgets, Rect(0, 0, 0, 0))
    return Rect(work.x - x, work.y - y, work.w - w, work.h - h)


def frame_tree(
    look: Look,
    gadgets: Gadget,
    rect: Rect,
    *,
    top: bool,
    name: str = "",
    info: str = "",
    horizontal: Slider = _UNSET,
    vertical: Slider = _UNSET,
    colours: Colours | None = None,
) -> Obj:
    """The parts are all children of the root, in drawing order, each under its name."""
    frame = _Frame(look, gadgets, top, {**_PLAIN, **(colours or {})})
    m, (_, _, w, h) = frame.measures, rect
    y = 0
    if gadgets & _TITLE:
        frame.add_title(w, name)
        y += m.gh - m.overlap
    if gadgets & Gadget.INFO:
        frame.add("info", Rect(0, y, w, look.bh), info)
        y += look.bh - m.overlap
    corner = bool(gadgets & Gadget.SIZER) or (m.vertical and m.horizontal)
    if m.vertical:
        frame.add_vertical_bar(Rect(w - m.gw, y, m.gw, h - y - (m.gh - 1) * corner), vertical)
    if m.horizontal:
        frame.add_horizontal_bar(Rect(0, h - m.gh, w - (m.gw - 1) * corner, m.gh), horizontal)
    if corner:
        part = "sizer" if gadgets & Gadget.SIZER and frame.live else "corner"
        frame.add(part, Rect(w - m.wide, h - m.gh, m.wide, m.gh), raised=True)
    return Obj(Kind.IBOX, rect, BoxSpec(frame.word("box"), 1), state=State.SHADOWED, children=frame.parts)


class _Frame:
    """Collects the parts."""

    def __init__(self, look: Look, gadgets: Gadget, top: bool, colours: Colours) -> None:
        self.look, self.top, self.colours = look, top, colours
        self.measures = _measures(look, gadgets)
        self.live = top or look.three_d
        self.shown = gadgets if self.live else Gadget(0)
        self.parts: list[Obj] = []

    def word(self, part: str) -> int:
        return self.colours.get("sizer" if part == "corner" else part, _PLAIN_WORDS)[not self.top]

    def add(self, part: str, rect: Rect, text: str | None = None, *, raised: bool = False) -> None:
        obj = Obj(Kind.BOX, rect, BoxSpec(self.word(part), 1), name=part)
        if text is not None:
            just = CENTRE if part == "name" else LEFT
            obj.kind, obj.spec = Kind.BOXTEXT, TedInfo(text, just=just, word=self.word(part), thickness=1)
        elif part in _GLYPHS:
            obj.kind, obj.text = Kind.BOXCHAR, chr(_GLYPHS[part])
        if raised and self.look.three_d:
            obj.rect, obj.flags = rect.grown(-RISE), Flag.ACTIVATOR
        self.parts.append(obj)

    def add_title(self, width: int, name: str) -> None:
        gw, gh, wide = self.measures[:3]
        self.add("title", Rect(0, 0, width, gh))
        left, right = 0, width
        if self.shown & Gadget.CLOSER:
            self.add("closer", Rect(0, 0, wide, gh), raised=True)
            left += gw
        if self.shown & Gadget.FULLER:
            right -= gw
            self.add("fuller", Rect(right, 0, wide, gh), raised=True)
        self.add("name", Rect(left, 0, right - left, gh), name, raised=True)
        self.parts[-1].set_state(State.DISABLED, not self.top)

    def add_vertical_bar(self, bar: Rect, slider: Slider) -> None:
        self.add("vbar", bar)
        m = self.measures
        for part, start, length, raised in self._along(_UP_DOWN, bar.h, m.gh, self.look.bh, slider):
            self.add(part, Rect(bar.x, bar.y + start, m.wide if raised else m.gw, length), raised=raised)

    def add_horizontal_bar(self, bar: Rect, slider: Slider) -> None:
        self.add("hbar", bar)
        m = self.measures
        for part, start, length, raised in self._along(_LEFT_RIGHT, bar.w, m.gw, self.look.bw, slider):
            width = m.wide if part in _GLYPHS else length
            self.add(part, Rect(bar.x + start, bar.y, width, m.gh), raised=raised)

    def _along(
        self, names: Mapping[Gadget, str], length: int, gadget: int, shortest: int, slider: Slider
    ) -> list[tuple[str, int, int, bool]]:
        """The parts of a scroll bar: name, start, length, and whether it is raised."""
        (back, back_name), (on, on_name), (slide, axis) = names.items()
        three_d = self.look.three_d
        parts, start, end = [], 0, length
        if self.shown & back:
            parts.append((back_name, 0, gadget, True))
            start += gadget - self.measures.overlap
        if self.shown & on:
            parts.append((on_name, length - gadget - three_d, gadget, True))
            end -= gadget - self.measures.overlap
        if self.shown & slide:
            track, rounding = end - start, 0 if three_d else 500
            size = min(track, max(shortest, (track * _thousandths(slider.size or 0) + rounding) // 1000))
            offset = ((track - size) * _thousandths(slider.position) + rounding) // 1000
            parts.append((f"{axis}track", start, track, False))
            parts.append((f"{axis}slider", start + offset, size - three_d, True))
        return parts


_UP_DOWN = {Gadget.UPARROW: "up", Gadget.DNARROW: "down", Gadget.VSLIDE: "v"}
_LEFT_RIGHT = {Gadget.LFARROW: "left", Gadget.RTARROW: "right", Gadget.HSLIDE: "h"}


def _thousandths(value: int) -> int:
    return min(max(value, 0), 1000)
