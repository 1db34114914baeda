"""The host's window: fullscreen at the desktop's own resolution, or resizable."""

import ctypes
import signal
import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

import pygame
from pygame._sdl2.video import WINDOWPOS_CENTERED

from gemyahoo.assets import AssetError
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.host.pane import Pane, open_pane
from gemyahoo.host.picture_layout import Size, first_window_size, window_size_within
from gemyahoo.host.screen_reader import JOINS_BEFORE_SHOWING, ScreenReader
from gemyahoo.host.sdl import is_bare, move_pointer, on_x11, show
from gemyahoo.host.video import DisplayError, start_video

_ICON_SIZE = (64, 64)


class Placement(NamedTuple):
    """What the player has chosen."""

    windowed: bool = False
    size: Size | None = None
    """That of the window, in points, once there has been one."""


class Window:
    """A context manager; entering raises DisplayError where there is no display. It needs no numpy."""

    _mode: Mode

    def __init__(self, title: str, windowed: bool, size: Size | None = None) -> None:
        self.placement = Placement(windowed, size)
        self.reader = ScreenReader(title)
        self._title = title
        self._icon: pygame.Surface | None = None
        self._opened: Pane | None = None
        self._showing: threading.Thread | None = None
        self._corner: Point | None = None
        """Where the window lay before it covered the screen."""
        self._has_manager = True

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            # SDL turns Control-C into its QUIT, as it does SIGTERM, but only if nobody else handles it.
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_DFL))
            start_video()
            stack.callback(pygame.display.quit)
            self._closing = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()

    def set_icon(self, picture: Path) -> None:
        """For the window that is yet to open. Raises `AssetError`."""
        try:
            self._icon = pygame.transform.smoothscale(pygame.image.load(picture), _ICON_SIZE)
        except (pygame.error, OSError):
            raise AssetError(f"{picture}: the program's icon is missing or damaged") from None

    def open(self, mode: Mode) -> None:
        """Open at the chosen size, or at one that suits the mode. An open window stays as it is."""
        self._mode = mode
        if self._opened or not self.placement.windowed:
            self.cover_screen()
            return
        frame = self._create(self._size_within(_desktop()), resizable=True)
        frame.show()
        self.follow_size()

    def cover_screen(self) -> None:
        """Begin to open, if that is to be fullscreen. Whatever uses the window next waits for it."""
        if self._opened or self.placement.windowed:
            return
        # Not pygame's FULLSCREEN: with it, pygame 2.6 takes the monitor over and minimises the window
        # whenever another comes forward.
        frame = self._create(_desktop(), resizable=False)
        frame.set_fullscreen(desktop=True)
        if on_x11():
            # There SDL sleeps for 0.1 s, and any thread may do that for us.
            showing = threading.Thread(target=_show_black, args=[self._pane])
            showing.start()
            self._closing.callback(showing.join)
            self._showing = showing
        else:
            frame.show()

    def toggle_fullscreen(self) -> None:
        self.placement = self.placement._replace(windowed=not self.placement.windowed)
        if self.placement.windowed:
            self._leave_fullscreen()
        else:
            self._enter_fullscreen()

    def follow_size(self) -> None:
        """Note the size that the player has given the window. The desktop's own full screen is not one."""
        if self.placement.windowed and self.size not in pygame.display.get_desktop_sizes():
            self.placement = Placement(True, self.size)

    @property
    def size(self) -> Size:
        """In points, as the mouse counts; the surface may have more pixels."""
        width, height = self._pane.frame.size
        return width, height

    @property
    def surface(self) -> pygame.Surface:
        return self._pane.surface()

    def update(self, areas: Sequence[Rect]) -> None:
        """Show those parts of the surface."""
        self._pane.update(areas)

    def meet_readers(self) -> None:
        """Once is enough. Where it can, it waits for the first picture."""
        self.reader.join(self._pane.frame.id)

    def move_pointer(self, x: int, y: int) -> None:
        move_pointer(self._pane.frame.id, x, y)

    @property
    def _pane(self) -> Pane:
        assert self._opened, "the window is not open"
        if self._showing:
            self._showing.join()
        return self._opened

    def _create(self, size: Size, resizable: bool) -> Any:
        try:
            self._opened = pane = open_pane(self._title, self._icon)
        except pygame.error as error:
            raise DisplayError(f"cannot open a window: {error}") from error
        self._closing.callback(pane.close)
        self._closing.callback(self.reader.leave)
        if JOINS_BEFORE_SHOWING:
            self.meet_readers()
        # In this order, or Windows takes the wider border out of the picture.
        pane.frame.resizable = resizable
        pane.frame.size, pane.frame.position = size, WINDOWPOS_CENTERED
        return pane.frame

    def _enter_fullscreen(self) -> None:
        frame = self._pane.frame
        self._corner = Point(*frame.position)
        self._has_manager = not is_bare(frame.id)
        if not self._has_manager:
            frame.size, frame.position = _desktop(), (0, 0)
        frame.set_fullscreen(desktop=True)

    def _leave_fullscreen(self) -> None:
        """Back to where it lay, unless the screen has shrunk or moved away from under that place."""
        frame = self._pane.frame
        # SDL's own figures for the desktop are those of the start; a window that covers it is up to date.
        screen = Rect(0, 0, *self.size).moved(*frame.position)
        size = self._size_within((screen.w, screen.h))
        before = self._corner and Rect(*self._corner, *size)
        fits = before and size == self.placement.size and screen.holds(before.centre)
        # Under Wayland a program cannot place its window. The compositor does, when the window appears.
        placed_afresh = not fits and pygame.display.get_driver() == "wayland"
        if placed_afresh:
            frame.hide()
        frame.set_windowed()
        frame.resizable = True
        if not (fits and self._has_manager):
            frame.size = size
            frame.position = self._corner if fits else screen.centred(*size)[:2]
        if placed_afresh:
            frame.show()

    def _size_within(self, screen: Size) -> Size:
        chosen = self.placement.size
        return window_size_within(chosen, screen) if chosen else first_window_size(self._mode, screen)


def _desktop() -> Size:
    return pygame.display.get_desktop_sizes()[0]


def _show_black(pane: Pane) -> None:
    """The first write to a window's memory is slow too. Unlike `fill`, `memset` lets other threads run."""
    show(pane.frame.id)
    with suppress(pygame.error):  # The first picture meets the same error, and reports it.
        pixels: Any = pane.surface().get_buffer()
        ctypes.memset((ctypes.c_char * pixels.length).from_buffer(pixels), 0, pixels.length)
