"""A window of pages about one player at a time: what the review and the statistics have in common."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from gemyahoo import language
from gemyahoo.features.reports.button_bar import (
    GAP,
    Control,
    bar_height,
    button_marks,
    buttons,
    popup_control,
)
from gemyahoo.features.reports.chart_style import ChartStyle, style_of, zoom_for
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.events import Button, Key, Mod, Press
from gemyahoo.gem.aes.graf import watch_box
from gemyahoo.gem.aes.objects import Flag, State
from gemyahoo.gem.aes.popup import popup
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part, joined, listed
from gemyahoo.gem.aes.window import TITLED, VERTICAL, Window
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.names import cut_apart
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import tr, worded

PLAYER, PAGE = "player", "page"
_SIZE = Point(600, 420)
_NAME_LETTERS = range(10, 25)
_LONGEST_OPTION = 30
_ROOMY = 50
"""Letters across, from which a page can spare wide margins."""

T = TypeVar("T")


@dataclass(frozen=True)
class PlayerRow:
    """The spot of a player's row in a table."""

    player: int


class ReportWindow(Window):
    """Left and right turn the pages, up and down pick the player, and Tab reaches every button."""

    gadgets = TITLED | VERTICAL
    pages: Mapping[str, str]
    """The label of each, by its key."""

    def __init__(self, app: Application, name: str) -> None:
        super().__init__(app, name)
        self.shown = next(iter(self.pages))
        self.player = 0
        self._focus: str | None = None
        self._held: str | None = None
        self._drawn: tuple[Hashable, ReportPage, tuple[marks.Mark, ...]] | None = None

    def names(self) -> Sequence[str]:
        """The players to pick from."""
        raise NotImplementedError

    def fill(self, page: ReportPage) -> None:
        """What it draws is kept until the page, the player or the room changes, or `redraw` is called."""
        raise NotImplementedError

    def foot_controls(self, row: Rect) -> list[Control]:
        return []

    def redraw(self) -> None:
        self._drawn = None

    async def operate(self, name: str) -> None:
        """One of the buttons was pressed."""
        if name == PLAYER:
            self.select(await self.pick(PLAYER, dict(enumerate(self.names())), self.player))
        else:
            self._turn_to(await self.pick(PAGE, self.pages, self.shown) if name == PAGE else name)

    async def pick(self, control: str, labels: Mapping[T, str], now: T) -> T:
        """Pop up the labels over one of the buttons; give the value of the one picked, or else `now`."""
        labels = {value: worded(label) for value, label in labels.items()}
        shown = cut_apart(labels.values(), lambda text: len(text) <= _LONGEST_OPTION)
        options = [Option(value, shown[label]) for value, label in labels.items()]
        option = await popup(self.gem, options, now, self._on_screen(control))
        return option.value if option else now

    def select(self, player: int) -> None:
        self.player = player
        if row := self._filled()[0].spots.get(PlayerRow(player)):
            self.reveal(row._replace(h=row.h + self.work.h - self._body.bottom), Point(0, self._body.y))
        else:
            self.scroll_to(0, 0)

    @property
    def style(self) -> ChartStyle:
        return style_of(self.gem.look, zoom_for(self.gem.look))

    @property
    def size(self) -> Point:
        page = self._filled()[0]
        return Point(self.work.w, self.work.h + max(0, -page.height_left))

    @property
    def full_size(self) -> Point:
        zoom, most = self.style.zoom, self.most_work
        # Slivers of the windows behind would only be clutter.
        if most.w < _SIZE.x * zoom * 9 // 8:
            return Point(most.w, most.h)
        return Point(min(most.w, _SIZE.x * zoom), min(most.h, _SIZE.y * zoom))

    @property
    def line(self) -> Point:
        return Point(self.style.cw, self.style.line_h)

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if press.button is not Button.LEFT or not self.is_open:
            return
        self._focus = None
        self.open()
        if isinstance(spot, PlayerRow):
            self.select(spot.player)

        def show(down: bool) -> None:
            self._held = str(spot) if down else None

        for name, _, _, _, flags in self._controls():
            if name == spot and (
                not flags & Flag.SELECTABLE or await watch_box(self.gem, self._on_screen(name), show)
            ):
                await self.operate(name)

    async def key(self, key: Key) -> bool:
        """Takes every key, so that none plays a move behind the window."""
        stops = [control.name for control in self._controls()]
        if key.name == "escape":
            self.close()
        elif key.name in ("left", "right"):
            self._turn_to(_next(list(self.pages), self.shown, key.name == "right"))
        elif key.name in ("up", "down") and self.names():
            self.select((self.player + (1 if key.name == "down" else -1)) % len(self.names()))
        elif key.name in ("page-up", "page-down"):
            self.scroll_by(0, self._body.h if key.name == "page-down" else -self._body.h)
        elif key.name == "tab" and stops:
            self._focus = _next(stops, self._focus, Mod.SHIFT not in key.mods)
        elif key.name in ("return", "space") and not key.repeat and self._focus and self._focus in stops:
            await self.operate(self._focus)
        return True

    def content(self) -> Iterator[Sheet]:
        look, work, body, controls = self.gem.look, self.work, self._body, self._controls()
        page, drawing = self._filled()
        yield self.page(drawing, page.spots)._replace(clip=body.moved(work.x, work.y))
        strips = body._replace(y=0, h=body.y), body._replace(y=body.bottom, h=work.h - body.bottom)
        bars = [marks.fill(strip, look.grey if look.three_d else WHITE) for strip in strips]
        bars.append(marks.ring(body.grown(1), BLACK))
        for control in controls:
            state = control.state | State.SELECTED * (control.name == self._held)
            bars += button_marks(look, self.style, control._replace(state=state), control.name == self._focus)
        spots = {control.name: control.rect.grown(GAP // 2) for control in controls}
        yield Sheet(work, tuple(bars), Point(work.x, work.y), spots)

    def spoken(self) -> Iterator[Part]:
        advice = tr("Left and right turn the pages, up and down pick the player, and Escape closes.")
        yield Part(self, worded(self.name))
        shown = listed(worded(self.pages[self.shown]), self.names()[self.player]) if self.names() else ""
        yield Part((self, "page"), joined([shown, self._filled()[0].spoken()]))
        yield Part((self, "advice"), advice)
        for control in self._controls():
            if control.name == self._focus:
                kind = tr("popup") if control.state & State.SHADOWED else tr("button")
                yield Part((self, control.name), listed(control.label.rstrip("."), kind), is_focus=True)

    @property
    def _rows(self) -> tuple[Rect, Rect]:
        """In which the buttons lie, above and below the page."""
        bar, button = bar_height(self.gem.look, self.style)
        head = Rect(0, 0, self.work.w, bar - 1).centred(self.work.w - 2 * GAP, button)
        return head, head.moved(0, self.work.h - bar + 1)

    @property
    def _body(self) -> Rect:
        bar = bar_height(self.gem.look, self.style)[0]
        top, bottom = bar * bool(self.names()), bar * bool(self.foot_controls(self._rows[1]))
        return Rect(0, top, self.work.w, self.work.h - top - bottom)

    def _controls(self) -> list[Control]:
        """Each page has a button, or where those would crowd out the player's name, all share a popup."""
        (head, foot), style, names = self._rows, self.style, self.names()
        if not names:
            return self.foot_controls(foot)
        tabs = [
            tab._replace(state=State.SELECTED * (tab.name == self.shown))
            for tab in buttons(style, head, self.pages, Flag.INDICATOR)
        ]
        if tabs[0].rect.x - head.x < _NAME_LETTERS[0] * style.cw:
            chooser = popup_control(style, head, PAGE, self.pages[self.shown], self.pages.values())
            tabs = [chooser._replace(rect=chooser.rect._replace(x=head.right - chooser.rect.w - 2))]
        who = head._replace(w=min(tabs[0].rect.x - head.x - 2 * GAP, _NAME_LETTERS[-1] * style.cw))
        name = marks.shortened(names[self.player], style.font, who.w, among=names)
        return [Control(PLAYER, name, who, State.SHADOWED), *tabs, *self.foot_controls(foot)]

    def _filled(self) -> tuple[ReportPage, tuple[marks.Mark, ...]]:
        style, body = self.style, self._body
        depends_on = language.current(), style, body, self.shown, self.player
        if not self._drawn or self._drawn[0] != depends_on:
            page = ReportPage(
                style,
                body.grown(-style.cw if body.w > _ROOMY * style.cw else -style.cw // 2, -2 * style.unit.y),
            )
            self.fill(page)
            self._drawn = depends_on, page, tuple(page.marks)
        return self._drawn[1:]

    def _turn_to(self, page: str) -> None:
        self.shown = page
        self.scroll_to(0, 0)
        self.select(self.player)

    def _on_screen(self, name: str) -> Rect:
        rect = next(control.rect for control in self._controls() if control.name == name)
        return rect.moved(self.work.x, self.work.y)


def _next(items: Sequence[str], now: str | None, forwards: bool) -> str:
    """Going round at the ends; from nowhere, the first or the last."""
    items = items[:: 1 if forwards else -1]
    return items[(items.index(now) + 1) % len(items) if now in items else 0]
