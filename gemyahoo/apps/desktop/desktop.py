"""The desktop's background with its icons, which lie behind whatever program is in front."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.application import MenuPicked
from gemyahoo.gem.aes.backdrop import Backdrop
from gemyahoo.gem.aes.drives import Drive, Drives
from gemyahoo.gem.aes.events import Press
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.kernel import Message
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import Phrase
from gemyahoo.shell.commands import REVIEW
from gemyahoo.shell.game_app import GameApp
from gemyahoo.shell.system import System
from gemyahoo.storage.games.saved_game import read_game

if TYPE_CHECKING:
    from gemyahoo.apps.desktop.icons import Icons

NAME = Phrase("Desktop")
"""Of the program that owns the folder windows."""
DRIVE = "C"


@dataclass(eq=False)
class IconOpened(Message):
    """The disk or the trash can."""

    name: str


class Desktop(Backdrop):
    def __init__(self, gem: Gem, system: System) -> None:
        super().__init__(gem)
        self.system = system
        self._seen: object = None
        self._ready = False
        data = system.folder
        self.drive = Drive(
            DRIVE,
            Phrase.within("drive", "Games"),
            data.path,
            {
                # Translators: the three folders of the disk, shown in capitals; at most 10 letters.
                data.games.name: Phrase.within("folder", "Saved"),
                data.unfinished.name: Phrase.within("folder", "Unfinished"),
                "archive": Phrase.within("folder", "Finished"),
            },
        )
        gem.drives = Drives(self.drive)
        gem.open_file = self.open_file
        gem.spawn(self._lay_out())

    @cached_property
    def icons(self) -> Icons:
        """They come after the first picture."""
        from gemyahoo.apps.desktop.icons import Icons

        return Icons(self.system, self.gem.look)

    @property
    def game(self) -> GameApp | None:
        """The one that was in front last."""
        return next((app for app in reversed(self.gem.apps) if isinstance(app, GameApp)), None)

    def sheets(self) -> Iterator[Sheet]:
        yield from super().sheets()
        if self._ready:
            # The trash changes only after a key or a click, so there is no need to watch it.
            if self._seen != (now := (self.gem.actions, self.gem.look)):
                self._seen = now
                self.icons.refresh(self.gem.look)
            yield self.icons.sheet()

    def open_file(self, path: Path, with_review: bool = False) -> None:
        """Hand a file to the game that it belongs to, and start no other on the way."""
        gem = self.gem
        # A dialog has to end before another program may come forward; its own passes the file on then.
        if gem.front and gem.front.dialogs:
            gem.hand_to_front(path)
            return
        try:
            with gem.pointer("bee"):
                game = read_game(path)
        except GemYahooError:
            # Any game will say what is wrong with it.
            if self.game:
                gem.launch(self.game.name, path)
            return
        self._launch(game.variant.title, path, MenuPicked(REVIEW) if with_review and game.finished else None)

    async def open_icon(self, name: str) -> None:
        """It stays inverted until it is open."""
        self.icons.select({name}, name)
        if program := self.icons.programs.get(name):
            await self.grow(self.icons.shapes()[name][0], self.gem.look.desktop)
            self.icons.select()
            self._launch(program.variant.title)
        else:
            self._launch(NAME, message=IconOpened(name))

    async def grow(self, icon: Rect, target: Rect) -> None:
        """The grow box with which something begins to load."""
        self.gem.zoom(icon, target)
        with self.gem.pointer("bee"):
            await self.gem.zoomed()

    async def pressed(self, press: Press) -> None:
        from gemyahoo.apps.desktop.picking import follow_press

        gem, outcome = self.gem, await follow_press(self.gem, self.icons, press)
        if isinstance(outcome, Point):
            if gem.look.desktop.holds(gem.mouse.at) and gem.window_at(gem.mouse.at) is None:
                self.icons.move_selected(outcome)
        elif outcome and (name := self.icons.at(press.at)):
            await self.open_icon(name)

    def _launch(self, program: str, path: Path | None = None, message: Message | None = None) -> None:
        self.gem.launch(program, path)
        if message and self.gem.front and self.gem.front.name == program:
            self.gem.front.task.send(message)

    async def _lay_out(self) -> None:
        await self.gem.first_picture()
        self._ready = True
        self.icons.refresh(self.gem.look)
        self.icons.sheet()  # so that a damaged icon file is named at once
