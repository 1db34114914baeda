"""A window of pages about one player at a time: what the review and the statistics have in common."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from gemyahoo.features.coaching.chart_style import ChartStyle, cut, style_of
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.events import Button, Key, Mod, Press
from gemyahoo.gem.aes.graf import watch_box
from gemyahoo.gem.aes.marks import Mark, Snapshot
from gemyahoo.gem.aes.objects import Flag, Kind, State
from gemyahoo.gem.aes.popup import popup
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.window import TITLED, Window
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE

PLAYER = "player"
_SIZE = Point(320, 200)
"""At most, in the style's units."""
_LARGE_SIZE = Point(600, 400)
_GAP = 8
_LONGEST_OPTION = 30


class Control(NamedTuple):
    """A button in one of the window's bars; its name is its spot."""

    name: str
    label: str
    rect: Rect
    state: int = State.NORMAL
    flags: int = Flag.INDICATOR


class ReportWindow(Window):
    """Left and right turn the pages, up and down pick the player, and Tab reaches every button."""

    gadgets = TITLED
    pages: ClassVar[tuple[str, ...]]
    has_foot: ClassVar[bool] = False

    def __init__(self, app: Application, fonts: FontLibrary, name: str) -> None:
        super().__init__(app, name)
        self._fonts = fonts
        self.shown = self.pages[0]
        self.player = 0
        self._focus: str | None = None
        self._held: str | None = None
        self._drawn: tuple[Hashable, tuple[Mark, ...]] = None, ()

    def names(self) -> Sequence[str]:
        """The players to pick from."""
        raise NotImplementedError

    def page_marks(self, style: ChartStyle, room: Rect) -> Iterable[Mark]:
        """Kept until the page, the player or the screen changes, or `redraw` is called."""
        raise NotImplementedError

    def redraw(self) -> None:
        self._drawn = None, ()

    @property
    def style(self) -> ChartStyle:
        return style_of(self.gem.look, self._fonts)

    @property
    def full_size(self) -> Point:
        style, most = self.style, self.most_work
        w, h = _LARGE_SIZE if style.large else (_SIZE.x * style.unit.x, _SIZE.y * style.unit.y)
        return Point(min(most.w, w), min(most.h, h))

    @property
    def bars(self) -> tuple[Rect, Rect]:
        """Above and below the page, each as the row in which its buttons lie."""
        look = self.gem.look
        head = Rect(_GAP - 2, look.ch // 2, self.work.w - 2 * _GAP + 4, look.ch + (look.ch > 8) * 2)
        return head, head._replace(y=self.work.h - head.bottom)

    def controls(self) -> list[Control]:
        head, cw, names = self.bars[0], self.gem.look.cw, self.names()
        if not names:
            return []
        width = cw * max(map(len, self.pages)) + (4 if head.w < 400 else 4 * cw)
        left = head.right + _GAP - len(self.pages) * (width + _GAP)
        tabs = [
            Control(
                page,
                page,
                Rect(left + n * (width + _GAP), head.y, width, head.h),
                State.SELECTED * (page == self.shown),
            )
            for n, page in enumerate(self.pages)
        ]
        who = head._replace(w=min(left - head.x - _GAP - 3, 24 * cw))
        return [Control(PLAYER, names[self.player], who, State.SHADOWED), *tabs]

    async def operate(self, name: str) -> None:
        """One of the buttons was pressed."""
        if name in self.pages:
            self.shown = name
        elif name == PLAYER:
            self.player = await self.pick(PLAYER, self.names(), self.player)

    async def pick(self, control: str, labels: Sequence[str], now: int) -> int:
        """Pop up the labels over one of the buttons; give the number of the one picked."""
        look = self.gem.look
        options = [
            Option(n, marks.shortened(label, look.font, _LONGEST_OPTION * look.cw))
            for n, label in enumerate(labels)
        ]
        option = await popup(self.gem, options, now, self._on_screen(control))
        return int(option.value) if option else now

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        control = next((control for control in self.controls() if control.name == spot), None)
        if control is None or press.button is not Button.LEFT or not self.is_open:
            return
        self._focus = None
        self.open()

        def show(down: bool) -> None:
            self._held = control.name if down else None

        if not control.flags & Flag.SELECTABLE or await watch_box(
            self.gem, self._on_screen(control.name), show
        ):
            await self.operate(control.name)

    async def key(self, key: Key) -> bool:
        """Takes every key, so that none plays a move behind the window."""
        stops = [control.name for control in self.controls()]
        if key.name == "escape":
            self.close()
        elif key.name in ("left", "right", "page-up", "page-down"):
            self.shown = _next(self.pages, self.shown, key.name in ("right", "page-down"))
        elif key.name in ("up", "down") and self.names():
            self.player = (self.player + (1 if key.name == "down" else -1)) % len(self.names())
        elif key.name == "tab":
            self._focus = _next(stops, self._focus, Mod.SHIFT not in key.mods)
        elif key.name in ("return", "space") and not key.repeat and self._focus and self._focus in stops:
            await self.operate(self._focus)
        return True

    def content(self) -> Iterator[Sheet]:
        look, style, controls = self.gem.look, self.style, self.controls()
        bar_h = self.bars[0].bottom + self.bars[0].y + 1
        head, body = cut(Rect(0, 0, self.work.w, self.work.h), bar_h if self.names() else 0)
        body, foot = cut(body, body.h - bar_h * self.has_foot)
        depends_on = style, body, self.shown, self.player
        if self._drawn[0] != depends_on:
            room = body.grown(-5 * style.unit.x, -(8 if style.large else 2 * style.unit.y))
            self._drawn = depends_on, tuple(self.page_marks(style, room))
        yield self.page(self._drawn[1])
        drawing = [marks.fill(strip, look.grey if look.three_d else WHITE) for strip in (head, foot)]
        drawing.append(marks.ring(body.grown(1), BLACK))
        for control in controls:
            drawing += self._button(control)
        yield self.page(drawing, {control.name: control.rect.grown(3) for control in controls})

    def _button(self, control: Control) -> Iterator[Mark]:
        look, (name, label, rect, state, flags) = self.gem.look, control
        state |= State.SELECTED * (name == self._held)
        snapshot = Snapshot(Kind.BUTTON, flags, state, marks.shortened(label, look.font, rect.w))
        yield (button := marks.object_mark(look, snapshot, rect))
        if name == self._focus:
            yield from (*marks.outline(button.rect.grown(1)), *marks.outline(button.rect.grown(2)))

    def _on_screen(self, name: str) -> Rect:
        rect = next(control.rect for control in self.controls() if control.name == name)
        return rect.moved(self.work.x, self.work.y)


def _next(items: Sequence[str], now: str | None, forwards: bool) -> str:
    """Going round at the ends; from nowhere, the first or the last."""
    items = items[:: 1 if forwards else -1]
    return items[(items.index(now) + 1) % len(items) if now in items else 0]
