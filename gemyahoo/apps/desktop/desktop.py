"""The desktop: what the mouse does with the icons behind the windows."""

from collections.abc import Iterator
from pathlib import Path

from gemyahoo.apps.desktop.icons import MORE, Icons, Name
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes import graf
from gemyahoo.gem.aes.application import Picked
from gemyahoo.gem.aes.backdrop import Backdrop
from gemyahoo.gem.aes.events import Mod, Press
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.shell.commands import LOAD
from gemyahoo.shell.system import System
from gemyahoo.storage.saved_game import read_game

_DRAG_SLIP = 2
_STALE = 2.0
"""Seconds after which even a move of the mouse makes us look for files that others have changed."""


class Desktop(Backdrop):
    def __init__(self, gem: Gem, system: System) -> None:
        super().__init__(gem)
        self.icons = Icons(gem, system)
        self.selected: set[Name] = set()
        self._target: set[Name] = set()
        self._looked: tuple[object, float] = None, 0
        self._ready = False
        gem.open_file = self.open_file
        gem.spawn(self._lay_out())

    def sheets(self) -> Iterator[Sheet]:
        yield from super().sheets()
        if self._ready:
            self._refresh()
            yield self.icons.sheet(self.selected | self._target)

    def open_file(self, path: Path) -> None:
        """Hand a file to the game that it belongs to, and start no other on the way."""
        gem = self.gem
        # A dialog has to end before another program may come forward; its own passes the file on then.
        if gem.front and gem.front.dialogs:
            gem.hand_to_front(path)
            return
        try:
            gem.launch(read_game(path).variant.title, path)
        except GemYahooError:
            # Any game will say what is wrong with it.
            gem.hand_to_front(path)

    async def pressed(self, press: Press) -> None:
        name, adding = self.icons.at(press.at), Mod.SHIFT in press.mods
        if name is None:
            await self._rubber_band(press.at, self.selected if adding else set())
        elif adding:
            self.selected ^= {name}
        elif press.clicks == 2 and name in self.selected:
            self._open(name, name)
        else:
            await self._drag(name)

    async def _lay_out(self) -> None:
        await self.gem.first_picture()
        self._ready = True
        self._refresh()

    def _refresh(self) -> None:
        """Our own files change only after a key or a click, so there is no need to watch them."""
        gem, (seen, when) = self.gem, self._looked
        if seen != (gem.actions, gem.look) or gem.now() > when + _STALE:
            self._looked = (gem.actions, gem.look), gem.now()
            self.icons.refresh()
            self.selected &= set(self.icons)

    async def _rubber_band(self, start: Point, kept: set[Name]) -> None:
        def band(travel: Point) -> list[Rect]:
            rect = Rect(*start, 1, 1).joined(Rect(*start, 1, 1).moved(*travel)).clipped(self.gem.look.desktop)
            self.selected = kept | self.icons.touching(rect)
            return [rect] if any(travel) else []

        if await graf.drag(self.gem, band) is None:
            self.selected = kept

    async def _drag(self, name: Name) -> None:
        self.selected = self.selected if name in self.selected else {name}
        shapes = [part for each in self.icons if each in self.selected for part in self.icons.parts(each)]

        def outlines(travel: Point) -> list[Rect]:
            self._target = self._programs_under_pointer() if isinstance(name, Path) else set()
            return [shape.moved(*travel) for shape in shapes] if _is_drag(travel) else []

        with self.gem.pointer("hand"):
            travel = await graf.drag(self.gem, outlines)
        target, self._target = self._target, set()
        if travel is None or name not in self.selected:
            return
        if not _is_drag(travel):
            self.selected = {name}
        elif target:
            self._open(name, target.pop())
        elif self._pointer_is_on_desktop():
            self.icons.move(self.selected, travel)

    def _pointer_is_on_desktop(self) -> bool:
        at = self.gem.mouse.at
        return self.gem.look.desktop.holds(at) and self.gem.window_at(at) is None

    def _programs_under_pointer(self) -> set[Name]:
        under = self.icons.at(self.gem.mouse.at) if self._pointer_is_on_desktop() else None
        programs: set[Name] = {program.name for program in self.gem.programs}
        return (programs & {under}) - self.selected

    def _open(self, name: Name, grow_from: Name) -> None:
        gem = self.gem
        gem.zoom(self.icons.parts(grow_from)[0], gem.look.desktop)
        self.selected = set()
        if isinstance(name, Path):
            self.open_file(name)
        elif name != MORE:
            gem.launch(name)
        elif gem.front:
            gem.front.task.send(Picked(LOAD))


def _is_drag(travel: Point) -> bool:
    return max(map(abs, travel)) > _DRAG_SLIP
