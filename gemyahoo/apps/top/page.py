"""A page of TopYahtzee's window."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING

from gemyahoo.gem.aes.events import Button, Key, Mod, Press
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Point

if TYPE_CHECKING:
    from gemyahoo.apps.top.app import TopYahtzee

PAGE = "PAGE"
"""The spot of a whole page that any click turns."""


class Page:
    """Unless a subclass says otherwise, a click, Return, Space or Escape leads on to the next page."""

    def __init__(self, app: TopYahtzee) -> None:
        self.app = app

    @property
    def room(self) -> Point:
        work = self.app.window.work
        return Point(work.w, work.h)

    @property
    def size(self) -> Point:
        return self.room

    def content(self) -> Iterable[Sheet]:
        raise NotImplementedError

    def following(self) -> Page:
        raise NotImplementedError

    def entered(self) -> None:
        """The page has come into view."""

    def left(self) -> None:
        """Another page has taken its place, or the window has closed."""

    def hovered(self, spot: Hashable | None) -> None:
        """The pointer now rests on that spot."""

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if press.button is Button.LEFT:
            self.app.window.turn_to(self.following())

    async def key(self, key: Key) -> bool:
        """Says whether the page took the key."""
        turns = key.name in ("return", "space", "escape") and key.mods == Mod.NONE and not key.repeat
        if turns:
            self.app.window.turn_to(self.following())
        return turns
