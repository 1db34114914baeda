"""The running system: one screen, one stack of windows, and the programs that share them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes import screen_manager
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.application import Application, Opened, Program
from gemyahoo.gem.aes.backdrop import Backdrop
from gemyahoo.gem.aes.drives import Drives
from gemyahoo.gem.aes.echoes import Echoes
from gemyahoo.gem.aes.events import Composing, Dropped, Event, Key, Motion, Press, Quit
from gemyahoo.gem.aes.graf import Zoom
from gemyahoo.gem.aes.kernel import Kernel, Task
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.mouse import Mouse
from gemyahoo.gem.aes.objects import IconBlk
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.aes.screen import Layer, Screen
from gemyahoo.gem.aes.speech.narrator import Narrator
from gemyahoo.gem.aes.typing_place import TypingPlace
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.host import Host
from gemyahoo.gem.vdi.font_file import SystemFonts
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import Machine, Mode
from gemyahoo.gem.vdi.palette import palette
from gemyahoo.gem.vdi.pointer import Pointer
from gemyahoo.language import ENGLISH, Language, Phrase, speaking


class Gem(Kernel):
    def __init__(
        self,
        host: Host,
        mode: Mode,
        machine: Machine,
        fonts: SystemFonts,
        resource: Resource,
        language: Language = ENGLISH,
    ) -> None:
        """`resource` is the AES's own, with its alert icons, mouse forms and file selector."""
        super().__init__(host)
        self.resource = resource
        self.language = language
        self.mouse = Mouse()
        self.echoes = Echoes()
        self.drives = Drives()
        """By which the file selector and alerts name files."""
        self.narrator = Narrator(self)
        self.programs: list[Program] = []
        """What the Desk menu offers."""
        self.apps: list[Application] = []
        """Those that run; the last owns the menu bar and the keyboard."""
        self.windows: list[Window] = []
        self.overlays: list[Layer] = []
        self.typing = TypingPlace(lambda: self.look)
        self.scenery: list[Layer] = []
        """What is drawn over the windows, behind menus and dialogs, and takes no input."""
        self.backdrop = Backdrop(self)
        self.bell: Callable[[], None] = lambda: None
        self.key_click: Callable[[], None] = lambda: None
        self.open_file: Callable[[Path], None] = self.hand_to_front
        """What becomes of a file dropped on the host's window."""
        self.on_close: Callable[[], None] = self.shut_down
        """What becomes of a wish to close the host's window."""
        self.actions = 0
        """How many events have come that were no mere moves of the mouse."""
        self._fonts = fonts
        self._has_shown = False
        self._pointers = ["arrow"]
        self._pointer_shown = ""
        self._zoom: tuple[Task, Layer | None] | None = None
        self.set_mode(mode, machine)
        self._manager = self.spawn(screen_manager.manage(self))

    def set_mode(self, mode: Mode, machine: Machine) -> None:
        self.end_zoom()
        self.machine = machine
        self.look = Look(mode, machine.three_d, self._fonts, machine.name, turns_hebrew=True)
        self.screen = Screen(mode)
        self.palette = palette(mode, machine)
        self.host.set_mode(mode, self.palette)
        self._pointer_shown = ""
        self._lay_out()

    def set_language(self, language: Language) -> None:
        """The programs lay themselves out again, as for another mode."""
        self.language = language
        self.narrator.start_afresh()
        self._lay_out()

    def run_tasks(self) -> float | None:
        with speaking(self):
            return super().run_tasks()

    def run(self) -> None:
        """The only loop that blocks. It ends with the last program."""
        try:
            deadline = self.settle()
            while self.apps:
                for event in self.host.wait(deadline):
                    self.post(event)
                deadline = self.settle()
        finally:
            self.shut_down()

    def post(self, event: Event) -> None:
        """Route one event and let the tasks answer it, so that the next meets the dialog it opened."""
        with speaking(self):
            self._route(event)

    def _route(self, event: Event) -> None:
        event = self.mouse.note(event, self.now())
        self.actions += not isinstance(event, Motion)
        if isinstance(event, Key | Press):
            if self._zoom:
                self.end_zoom()
                self.run_tasks()  # What was opening is to get the event.
            if self.echoes.is_echo(event, self.now(), self._receiver()):
                return
        if isinstance(event, Quit):
            self.on_close()
        elif isinstance(event, Dropped):
            self.open_file(event.path)
        elif isinstance(event, Composing):
            self.typing.composed = event.text
        elif not self.grabs:
            self._manager.send(event)
        elif isinstance(event, Key) and self.front and (c := self.front.command_for(event)) and c.anywhere:
            c.action(self.front)
        else:
            self.grabs[-1].send(event)
        self.run_tasks()

    def settle(self) -> float | None:
        """Run the tasks, show the result, and give the time at which there is more to do."""
        deadline = self.run_tasks()
        self.repaint()
        with speaking(self):
            self.narrator.tell()
        if not self._has_shown:
            self._has_shown, deadline = True, self.now()
        self._show_pointer()
        return deadline

    async def first_picture(self) -> None:
        """Wait until the screen has been shown once: whatever is slow at the start can come after that."""
        await self.until(lambda: self._has_shown)

    def repaint(self) -> None:
        with speaking(self):
            painted = self.screen.show(self.layers()) if self.apps else ()
        if painted:
            self.host.present(self.screen.canvas.pixels, painted)
            self.typing.find_in(
                self.screen.sheets_of(self.overlays[-1] if self.overlays else self.top_window)
            )

    def layers(self) -> list[Layer]:
        """All that is on the screen, from the bottom up."""
        bar = [self.front.menu_bar] if self.front else []
        hidden = self._zoom[1] if self._zoom and not self._zoom[0].done else None
        layers: list[Layer] = [self.backdrop, *self.shown_windows, *self.scenery, *bar, *self.overlays]
        layers += [self.typing] if self.typing.composed else []
        return [layer for layer in layers if layer is not hidden]

    @contextmanager
    def showing(self, layer: Layer) -> Iterator[None]:
        """Lay something over the windows and the menu bar meanwhile."""
        self.overlays.append(layer)
        try:
            yield
        finally:
            self.overlays.remove(layer)

    @contextmanager
    def pointer(self, form: str) -> Iterator[None]:
        """Show a mouse form meanwhile (graf_mouse): arrow, text, bee, point, hand or one of the crosses.

        It shows at once and lasts until the next picture, so the bee also serves for work that blocks.
        """
        self._pointers.append(form)
        self._show_pointer()
        try:
            yield
        finally:
            del self._pointers[-1 - self._pointers[::-1].index(form)]

    def zoom(self, source: Rect, target: Rect, hiding: Layer | None = None) -> None:
        """Play a grow or shrink box, with a layer out of sight until it is over. Any key or click ends it."""
        self.end_zoom()
        self._zoom = self.spawn(Zoom(self, source, target).play()), hiding

    async def zoomed(self) -> None:
        """Wait until the grow or shrink box is over."""
        await self.until(lambda: not self._zoom or self._zoom[0].done)

    def end_zoom(self) -> None:
        if self._zoom:
            self._zoom[0].cancel()
            self._zoom = None

    @property
    def front(self) -> Application | None:
        return self.apps[-1] if self.apps else None

    @property
    def shown_windows(self) -> list[Window]:
        """From the bottom up: all the open ones, but for what a program that is `alone` hides."""
        front = self.front
        return [
            each
            for each in self.windows
            if each.app is front or not (each.app.alone or (front and front.alone))
        ]

    @property
    def top_window(self) -> Window | None:
        """The one with the live title bar; none while the program in front has no window on top."""
        return self.windows[-1] if self.windows and self.windows[-1].app is self.front else None

    def window_at(self, point: Point) -> Window | None:
        return next((window for window in reversed(self.shown_windows) if window.rect.holds(point)), None)

    def top(self, window: Window) -> None:
        """Put a window on top, and its program in front: what the user's click does."""
        self._put_in_front(window.app)
        self.stack(window)

    def stack(self, window: Window) -> None:
        """Put a window above its program's others. A program in the background cannot push itself forward."""
        self.windows = [other for other in self.windows if other is not window] + [window]
        if window.app is not self.front:
            self.windows.sort(key=lambda other: other.app is self.front)

    def unstack(self, window: Window) -> None:
        """Take a window away. The program in front stays there, with its next window on top."""
        self.windows.remove(window)
        if self.front and self.front.windows:
            self.stack(self.front.windows[-1])

    def switch_to(self, app: Application) -> None:
        """Bring a program's menu bar and all its windows forward."""
        self._put_in_front(app)
        self.windows.sort(key=lambda window: window.app is app)

    def launch(self, name: str, document: Path | None = None) -> None:
        """Switch to a program, starting it if need be, and hand it a file.

        A `GemYahooError` from starting it becomes an alert, unless no program runs that could show one.
        """
        app = next((app for app in self.apps if app.name == name), None)
        if app is None:
            try:
                with self.pointer("bee"), speaking(self):
                    app = next(program for program in self.programs if program.name == name).start()
                    app.menu_bar.reload()
            except GemYahooError as error:
                if self.front is None:
                    raise
                text = Phrase("{program} can't start: {cause}.", program=name, cause=error.brief)
                self.front.spawn(self._complain(self.front, text))
                return
            app.task = self.spawn(self._run_program(app, document))
            self.apps.insert(0, app)
        elif document:
            app.task.send(Opened(document))
        self.switch_to(app)

    def hand_to_front(self, path: Path) -> None:
        if self.front:
            self.launch(self.front.name, path)

    def shut_down(self) -> None:
        super().shut_down()
        self.apps.clear()

    def _lay_out(self) -> None:
        with speaking(self):
            for app in self.apps:
                app.menu_bar.reload()
                app.on_mode_change()

    def _show_pointer(self) -> None:
        if self._has_shown and self._pointer_shown != self._pointers[-1]:
            self._pointer_shown = self._pointers[-1]
            form = self.resource.spec("pointers", self._pointer_shown)
            assert isinstance(form, IconBlk)
            self.host.set_pointer(Pointer(form.char_at, form.mask, form.data))

    def _receiver(self) -> object:
        """What tells one taker of a click from another: a dialog, a menu, a window or the desktop."""
        return (*self.grabs, *self.overlays) or self.window_at(self.mouse.at)

    async def _run_program(self, app: Application, document: Path | None) -> None:
        await app.main(document)
        self.apps.remove(app)
        self.windows = [window for window in self.windows if window.app is not app]
        if self.front:
            self.switch_to(self.front)

    async def _complain(self, app: Application, text: str) -> None:
        await alert(app, text, icon=Icon.STOP)

    def _put_in_front(self, app: Application) -> None:
        self.apps.remove(app)
        self.apps.append(app)
