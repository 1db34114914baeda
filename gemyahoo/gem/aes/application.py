"""A GEM program: one task, with a menu, windows and dialogs."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Hashable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from gemyahoo.gem.aes.commands import Command, Menus, commands_of
from gemyahoo.gem.aes.events import Event, Key, Press
from gemyahoo.gem.aes.kernel import Message, Task, Work
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.menu import MenuBar
from gemyahoo.gem.aes.objects import Obj
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part, listed
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import tr, worded

if TYPE_CHECKING:
    from gemyahoo.gem.aes.form import Form
    from gemyahoo.gem.aes.gem import Gem
    from gemyahoo.gem.aes.window import Window


class Program(NamedTuple):
    """An entry of the Desk menu."""

    name: str
    key: Key
    start: Callable[[], Application]
    in_turn: bool = True
    """Whether Control-Tab stops at it."""


@dataclass(eq=False)
class MenuPicked(Message):
    """A menu item was chosen (MN_SELECTED)."""

    command: Command[Any]


@dataclass(eq=False)
class Clicked(Message):
    window: Window
    spot: Hashable | None
    press: Press


@dataclass(eq=False)
class Opened(Message):
    """The program is asked to open a file."""

    path: Path


class Application:
    """Subclasses fill in `main`, which usually opens windows and then awaits `serve`."""

    task: Task
    """Set when the program is started."""
    alone = False
    """Whether it never shares the screen: its windows show only while it is in front, and no others then."""

    def __init__(self, gem: Gem, name: str, resource: Resource, menus: Menus) -> None:
        """The resource holds the dialogs, and a tree "menu" with a row for each command, in their order."""
        self.gem, self.name, self.resource, self.menus = gem, name, resource, menus
        self.menu_bar = MenuBar(self)
        self.quitting = False
        self.dialogs = 0
        """How many of the program's dialogs are open, or waiting their turn."""
        self.zoom_from: Rect | None = None
        """The menu title of the command in progress, from which its first dialog or window grows."""
        self._keys = {key: c for c in commands_of(menus) for key in (c.key, *c.other_keys)}

    async def main(self, document: Path | None) -> None:
        await self.serve()

    async def on_key(self, key: Key) -> None:
        """A key that is no command's."""

    async def on_open(self, path: Path) -> None:
        """A file was handed to the running program."""

    def on_mode_change(self) -> None:
        """The screen has another size, font, look or language."""
        for window in self.windows:
            window.place(window.rect)

    def spoken(self) -> Iterable[Part]:
        """What a screen reader is told while the program is in front, with no menu or dialog open."""
        yield Part(self, f"{worded(self.name)}.")
        if window := self.gem.top_window:
            yield from window.spoken()

    def title_sheets(self, window: Window) -> Iterable[Sheet]:
        """What that window's title bar shows in place of its plain name; by default nothing."""
        return ()

    def quit(self) -> None:
        self.quitting = True

    @property
    def windows(self) -> list[Window]:
        """The open ones, from the bottom up."""
        return [window for window in self.gem.windows if window.app is self]

    def spawn(self, work: Work) -> Task:
        """Start a task that ends with the program at the latest."""
        return self.gem.spawn(work, self.task)

    async def unless_opened(self, work: Work) -> None:
        """Do something that may be dropped, dialogs and all, when a file is handed to the program."""
        await self.gem.unless(lambda: self.task.has_waiting(Opened), work)

    async def serve(self) -> None:
        """The event loop."""
        while not self.quitting:
            await self.handle(await self.gem.event(until=lambda: self.quitting))

    async def handle(self, event: Event | Message | None) -> None:
        match event:
            case MenuPicked(picked):
                await self.perform(picked)
            case Key():
                command = self.command_for(event)
                if command is None:
                    await self.on_key(event)
                elif not event.repeat or command.anywhere:
                    await self.perform(command)
            case Clicked(window, spot, press):
                await window.clicked(spot, press)
            case Opened(path):
                await self.on_open(path)

    def command_for(self, key: Key) -> Command[Any] | None:
        return self._keys.get(Key(key.name, key.mods))

    async def perform(self, command: Command[Any]) -> None:
        narrator = self.gem.narrator
        if not command.enabled(self):
            narrator.say(tr("{command} is not available now.", command=command.worded_name))
            return
        try:
            with self.menu_bar.working_on(command) as self.zoom_from:
                if waiting := command.action(self):
                    await waiting
        finally:
            self.zoom_from = None
        if narrator.is_heard and (state := command.spoken_state(self)):
            narrator.say(listed(command.worded_name, state))

    @property
    def may_ask(self) -> bool:
        """Whether a dialog may open now: not behind another program, nor over someone else's.

        A task that has all input already may go on asking, since nobody could bring its program forward.
        """
        gem = self.gem
        return gem.grabs[-1] is gem.running if gem.grabs else gem.front is self

    @asynccontextmanager
    async def dialog(self, tree: str | Callable[[Look], Obj], zoom: bool = True) -> AsyncIterator[Form]:
        """Show a tree of the resource as a modal dialog, once it is this program's turn (form_dial)."""
        from gemyahoo.gem.aes.form import Form

        self.dialogs += 1
        try:
            await self.gem.until(lambda: self.may_ask)
            look = self.gem.look
            form = Form(self.gem, self.resource.tree(tree, look) if isinstance(tree, str) else tree(look))
            source, self.zoom_from = self.zoom_from if zoom else None, None
            with self.gem.grab(), self.gem.showing(form), self.gem.pointer("arrow"):
                if source:
                    self.gem.zoom(source, form.root.rect, hiding=form)
                yield form
            if source:
                self.gem.zoom(form.root.rect, source)
        finally:
            self.dialogs -= 1
