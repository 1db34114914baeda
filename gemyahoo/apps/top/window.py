"""TopYahtzee's one window."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING

from gemyahoo.apps.top.boards import Boards
from gemyahoo.apps.top.page import Page
from gemyahoo.apps.top.tray_layout import least_tray_width
from gemyahoo.gem.aes.events import Key, Press
from gemyahoo.gem.aes.frame import Gadget
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.window import HORIZONTAL, SCROLLING, TITLED, Window
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK

if TYPE_CHECKING:
    from gemyahoo.apps.top.app import TopYahtzee

_LEAST_LINES = 12


class MainWindow(Window):
    app: TopYahtzee

    def __init__(self, app: TopYahtzee, page: Page) -> None:
        super().__init__(app, app.name)
        self.page_shown = page

    def choose_gadgets(self) -> None:
        """Low screens need every line for the boards, so only a large font brings scroll bars."""
        look = self.gem.look
        self.gadgets = SCROLLING & ~HORIZONTAL if look.three_d else SCROLLING
        if look.ch == 8 or look.mode.width < 400:
            self.gadgets = TITLED | Gadget.FULLER
        room = self.full_size
        needed = self.app.boards.size_in(room)
        if needed.x > room.x or needed.y > room.y or self.app.preferences.points:
            self.gadgets = SCROLLING

    @property
    def size(self) -> Point:
        return self.page_shown.size

    @property
    def full_size(self) -> Point:
        return Point(self.most_work.w, self.most_work.h)

    @property
    def least_size(self) -> Point:
        if Gadget.SIZER not in self.gadgets:
            return Point(*self.around(self.most_work)[2:])
        theme = self.app.theme
        work = Rect(0, 0, least_tray_width(self.app, theme), _LEAST_LINES * theme.look.ch * theme.zoom)
        return Point(*self.around(work)[2:])

    @property
    def background(self) -> int:
        return BLACK

    @property
    def hides_a_board(self) -> bool:
        return self.is_open and isinstance(self.page_shown, Boards) and self.page_shown.hides_a_board

    def next_board(self) -> None:
        assert isinstance(self.page_shown, Boards)
        self.page_shown.next_board()

    def content(self) -> Iterable[Sheet]:
        return self.page_shown.content()

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        await self.page_shown.clicked(spot, press)

    def hovered(self, spot: Hashable | None) -> None:
        self.page_shown.hovered(spot)

    async def key(self, key: Key) -> bool:
        return await self.page_shown.key(key) or await super().key(key)

    def turn_to(self, page: Page) -> None:
        """Come to the top, showing that page."""
        if page is not self.page_shown:
            if self.is_open:
                self.page_shown.left()
            self.page_shown = page
            self.scroll_to(0, 0)
            if self.is_open:
                page.entered()
        self.open(self.app.zoom_from)

    def open(self, grow_from: Rect | None = None) -> None:
        if not self.is_open:
            self.page_shown.entered()
        super().open(grow_from)

    def close(self) -> None:
        if self.is_open:
            self.page_shown.left()
        super().close()
