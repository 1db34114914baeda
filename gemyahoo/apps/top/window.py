"""TopYahtzee's one window, and what its pages have in common."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable

from gemyahoo.apps.top.theme import Theme
from gemyahoo.apps.top.tray_layout import least_tray_width
from gemyahoo.gem.aes.events import Button, Key, Mod, Press
from gemyahoo.gem.aes.frame import Gadget
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part
from gemyahoo.gem.aes.window import HORIZONTAL, SCROLLING, TITLED, Window
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK
from gemyahoo.rules.game import Game
from gemyahoo.views.screen.preferences import Preferences
from gemyahoo.views.screen.table_view import TableView

_LEAST_LINES = 12

PAGE = "PAGE"
"""The spot of a whole page that any click turns."""


class TopPage:
    """Unless a subclass says otherwise, a click, Return, Space or Escape leads on to the next page."""

    def __init__(self, window: MainWindow, following: TopPage | None = None) -> None:
        self.window, self.view, self._following = window, window.view, following or self

    @property
    def room(self) -> Point:
        work = self.window.work
        return Point(work.w, work.h)

    @property
    def size(self) -> Point:
        return self.room

    def content(self) -> Iterable[Sheet]:
        raise NotImplementedError

    def spoken(self) -> Iterable[Part]:
        return Window.spoken(self.window)

    @property
    def game_shown(self) -> Game | None:
        return None

    @property
    def hides_a_board(self) -> bool:
        return False

    def next_board(self) -> None:
        """Unfold a board that is hidden."""

    def entered(self) -> None:
        """The page has come into view."""

    def left(self) -> None:
        """Another page has taken its place, or the window has closed."""

    def hovered(self, spot: Hashable | None) -> None:
        """The pointer now rests on that spot."""

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if press.button is Button.LEFT and press.clicks == 1:
            self.window.turn_to(self._following)

    async def key(self, key: Key) -> bool:
        """Says whether the page took the key."""
        turns = key.name in ("return", "space", "escape") and key.mods == Mod.NONE and not key.repeat
        if turns:
            self.window.turn_to(self._following)
        return turns


class MainWindow(Window):
    page_shown: TopPage

    def __init__(self, view: TableView, first_preferences: Preferences) -> None:
        super().__init__(view.app, view.app.name)
        self.view, self.theme = view, Theme(view, first_preferences)

    def choose_gadgets(self, size_in: Callable[[Point], Point]) -> None:
        """Low screens need every line for the boards, so only a large font brings scroll bars."""
        look = self.gem.look
        self.gadgets = SCROLLING & ~HORIZONTAL if look.three_d else SCROLLING
        if look.ch == 8 or look.mode.width < 400:
            self.gadgets = TITLED | Gadget.FULLER
        room = self.full_size
        needed = size_in(room)
        if needed.x > room.x or needed.y > room.y or self.view.preferences.points:
            self.gadgets = SCROLLING

    @property
    def size(self) -> Point:
        return self.page_shown.size

    @property
    def game_shown(self) -> Game | None:
        return self.page_shown.game_shown

    @property
    def full_size(self) -> Point:
        return Point(self.most_work.w, self.most_work.h)

    @property
    def least_size(self) -> Point:
        if Gadget.SIZER not in self.gadgets:
            return Point(*self.around(self.most_work)[2:])
        theme = self.theme
        work = Rect(0, 0, least_tray_width(theme), _LEAST_LINES * theme.look.ch * theme.zoom)
        return Point(*self.around(work)[2:])

    @property
    def background(self) -> int:
        return BLACK

    def content(self) -> Iterable[Sheet]:
        return self.page_shown.content()

    def spoken(self) -> Iterable[Part]:
        return self.page_shown.spoken()

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        await self.page_shown.clicked(spot, press)

    def hovered(self, spot: Hashable | None) -> None:
        self.page_shown.hovered(spot)

    async def key(self, key: Key) -> bool:
        return await self.page_shown.key(key) or await super().key(key)

    def turn_to(self, page: TopPage) -> None:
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
