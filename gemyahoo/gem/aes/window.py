"""A window: GEM's frame around a work area that scrolls."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Key, Mod, Press
from gemyahoo.gem.aes.frame import Gadget, Slider, frame_colours, frame_tree, outer_rect, work_area
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.aes.objects import Obj, State
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import WHITE
from gemyahoo.language import worded

if TYPE_CHECKING:
    from gemyahoo.gem.aes.application import Application

SHADOW = 2
TITLED = Gadget.NAME | Gadget.MOVER | Gadget.CLOSER
VERTICAL = Gadget.UPARROW | Gadget.DNARROW | Gadget.VSLIDE
HORIZONTAL = Gadget.LFARROW | Gadget.RTARROW | Gadget.HSLIDE
SCROLLING = TITLED | Gadget.FULLER | Gadget.SIZER | VERTICAL | HORIZONTAL
_LEAST_GADGETS = 7


def usable_desktop(look: Look) -> Rect:
    """Where a window lies wholly on the screen, shadow and all."""
    x, y, w, h = look.desktop
    return Rect(x, y, w - SHADOW, h - SHADOW)


class Window:
    """Subclasses say what is in it (`content`, `size`) and what clicks do; the rest is as usual in GEM."""

    gadgets = SCROLLING
    info = ""

    def __init__(self, app: Application, name: str) -> None:
        self.app, self.gem, self.name = app, app.gem, name
        self.rect = usable_desktop(self.gem.look)
        self.pressed: str | None = None
        """The part of the frame that the mouse holds down."""
        self._offset = Point(0, 0)
        self._unfulled: Rect | None = None

    def content(self) -> Iterable[Sheet]:
        """The work area's sheets; `page` makes the usual one."""
        return ()

    def spoken(self) -> Iterable[Part]:
        """What a screen reader is told while the window is on top: by default, the words that it draws."""
        from gemyahoo.gem.aes.speech.drawn import words_on

        return [Part(self, words_on(self.sheets()))]

    @property
    def size(self) -> Point:
        """The width and height of all there is to show."""
        return Point(self.work.w, self.work.h)

    @property
    def full_size(self) -> Point:
        """The work area that the fuller asks for; more than `size` if the content stretches."""
        return self.size

    @property
    def line(self) -> Point:
        """How far one click on an arrow scrolls."""
        return Point(2 * self.gem.look.cw, self.gem.look.ch)

    @property
    def background(self) -> int:
        return WHITE

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        """A button went down in the work area. A spot gets the click even while the window is not on top."""

    def hovered(self, spot: Hashable | None) -> None:
        """The pointer now rests on that spot, or on none of this window's."""

    async def key(self, key: Key) -> bool:
        """Offered each key while on top; says whether it took it. The page keys scroll."""
        pages = {"page-up": -1, "page-down": 1}.get(key.name)
        if pages is None:
            return False
        if self.overflow.y and Mod.SHIFT not in key.mods:
            self.scroll_by(0, pages * self.work.h)
        else:
            self.scroll_by(pages * self.work.w // 2, 0)
        return True

    def closed(self) -> None:
        """The closer was clicked."""
        self.close()

    @property
    def is_open(self) -> bool:
        return self in self.gem.windows

    @property
    def work(self) -> Rect:
        return _work_area(self.gem.look, self.gadgets, self.rect)

    @property
    def most_work(self) -> Rect:
        """The work area of the largest window that the screen has room for."""
        return _work_area(self.gem.look, self.gadgets, usable_desktop(self.gem.look))

    def open(self, grow_from: Rect | None = None) -> None:
        """Open the window on top, or bring it there."""
        if grow_from and not self.is_open:
            self.gem.zoom(grow_from, self.rect, hiding=self)
        self.gem.stack(self)

    def close(self) -> None:
        if self.is_open:
            self.gem.unstack(self)
            self.gem.zoom(self.rect, self.rect.centred(self.gem.look.bw, self.gem.look.bh))

    def around(self, work: Rect) -> Rect:
        """The frame's rectangle for a work area (wind_calc)."""
        return outer_rect(self.gem.look, self.gadgets, work)

    @property
    def least_size(self) -> Point:
        look = self.gem.look
        return (
            Point(_LEAST_GADGETS * look.bw, _LEAST_GADGETS * look.bh)
            if self.gadgets & Gadget.SIZER
            else Point(1, 1)
        )

    def place(self, rect: Rect) -> None:
        """Take that place, or the nearest that lies wholly on the screen."""
        desk, least = usable_desktop(self.gem.look), self.least_size
        w, h = min(max(rect.w, least.x), desk.w), min(max(rect.h, least.y), desk.h)
        self.rect = Rect(
            max(desk.x, min(rect.x, desk.right - w)), max(desk.y, min(rect.y, desk.bottom - h)), w, h
        )

    def place_centred(self) -> None:
        """Take the middle of the desktop, large enough to show everything."""
        _, _, w, h = self.around(Rect(0, 0, *self.full_size))
        self.place(usable_desktop(self.gem.look).centred(w, h))

    def full(self) -> None:
        """Show the whole extent, as far as the screen allows."""
        before = self.rect
        self.place(self.around(Rect(self.work.x, self.work.y, *self.full_size)))
        if self.rect != before:
            self._unfulled = before

    def toggle_full(self) -> None:
        before = self.rect
        self.full()
        if self.rect == before and self._unfulled:
            self.place(self._unfulled)
        if self.rect != before:
            self.gem.zoom(before, self.rect)

    @property
    def overflow(self) -> Point:
        """How far the content can scroll."""
        size, work = self.size, self.work
        return Point(max(0, size.x - work.w), max(0, size.y - work.h))

    @property
    def offset(self) -> Point:
        """The point of the content that lies in the work area's corner."""
        if not any(self._offset):
            return self._offset
        most = self.overflow
        return Point(min(self._offset.x, most.x), min(self._offset.y, most.y))

    def scroll_to(self, x: int, y: int) -> None:
        most = self.overflow if x > 0 or y > 0 else Point(0, 0)
        self._offset = Point(max(0, min(x, most.x)), max(0, min(y, most.y)))

    def scroll_by(self, dx: int, dy: int) -> None:
        x, y = self.offset
        self.scroll_to(x + dx, y + dy)

    def reveal(self, rect: Rect, margin: Point = Point(0, 0)) -> None:  # noqa: B008
        """Scroll no more than it takes to show part of the content, clear of a margin at the left and top."""
        (x, y), work = self.offset, self.work
        self.scroll_to(
            min(max(x, rect.right - work.w), rect.x - margin.x),
            min(max(y, rect.bottom - work.h), rect.y - margin.y),
        )

    def page(self, drawing: Iterable[Mark], spots: Mapping[Hashable, Rect] | None = None) -> Sheet:
        """A sheet whose corner is the content's, so that it scrolls."""
        work, offset = self.work, self.offset
        return Sheet(work, tuple(drawing), Point(work.x - offset.x, work.y - offset.y), spots or {})

    def sheets(self) -> Iterator[Sheet]:
        rect, work = self.rect, self.work
        yield Sheet(Rect(rect.x, rect.y, rect.w + SHADOW, rect.h + SHADOW), self._frame()[1])
        yield from self.app.title_sheets(self)
        yield Sheet(work, (marks.fill(work, self.background),))
        yield from self.content()

    @property
    def frame(self) -> Obj:
        """The frame's objects as they are drawn now; only to be read."""
        return self._frame()[0]

    @property
    def sliders(self) -> tuple[Slider, Slider]:
        """The horizontal one and the vertical one."""
        work, size, offset = self.work, self.size, self.offset
        return slider(work.w, size.x, offset.x), slider(work.h, size.y, offset.y)

    def _frame(self) -> tuple[Obj, tuple[Mark, ...]]:
        look, top = self.gem.look, self.gem.top_window is self
        name, info = worded(self.name), worded(self.info)
        return _frame(look, self.gadgets, self.rect, top, name, info, self.sliders, self.pressed)


def slider(visible: int, total: int, offset: int) -> Slider:
    if total <= visible:
        return Slider(1000, 0)
    return Slider(max(1, 1000 * visible // total), 1000 * offset // (total - visible))


_work_area = lru_cache(maxsize=64)(work_area)


@lru_cache(maxsize=32)
def _frame(
    look: Look,
    gadgets: Gadget,
    rect: Rect,
    top: bool,
    name: str,
    info: str,
    sliders: tuple[Slider, Slider],
    pressed: str | None,
) -> tuple[Obj, tuple[Mark, ...]]:
    tree = frame_tree(
        look,
        gadgets,
        rect,
        top=top,
        name=f" {name} ",
        info=info,
        horizontal=sliders[0],
        vertical=sliders[1],
        colours=frame_colours(look),
    )
    for obj, _ in tree.walk():
        if obj.name == pressed:
            obj.set_state(State.SELECTED, True)
    return tree, tuple(marks.tree_marks(look, tree))
