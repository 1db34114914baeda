"""The host's window: fullscreen at the desktop's own resolution, or resizable."""

import ctypes
import os
import signal
import warnings
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

import pygame
from pygame._sdl2.video import WINDOWPOS_CENTERED
from pygame._sdl2.video import Window as SdlWindow

from gemyahoo.assets import AssetError
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.host.layout import Size, first_window_size
from gemyahoo.host.sdl import is_bare, move_pointer, quiet_stderr, show, start_sdl_video

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # The click that brings the window forward counts too.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}
_ICON_SIZE = (64, 64)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class DisplayError(GemYahooError):
    """The host has nowhere to show a window."""


def _start_video() -> None:
    """Raises DisplayError where SDL would fall back to running unseen without having been asked to."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # By this the desktop knows the window as its launcher's; pygame has put the script's name there.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "gemyahoo"
    try:
        with quiet_stderr():
            start_sdl_video()
            pygame.display.init()
    except pygame.error as error:
        raise DisplayError(f"cannot open a window: {error}") from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        named = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        cause = f"the display {named!r} does not answer" if named else "there is no display"
        raise DisplayError(f"cannot open a window: {cause}; start the game from a graphical desktop")
    if driver == "x11":
        # Otherwise SDL presents through OpenGL, which is slow to load and redraws everything each time.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)


def _clear_meanwhile() -> None:
    """The first write to a window's memory is slow. Unlike `fill`, this lets other threads run."""
    if surface := pygame.display.get_surface():
        pixels: Any = surface.get_buffer()
        ctypes.memset((ctypes.c_char * pixels.length).from_buffer(pixels), 0, pixels.length)


class Window:
    """A context manager; entering raises DisplayError where there is no display. It needs no numpy."""

    def __init__(self, title: str, windowed: bool) -> None:
        self._title = title
        self._windowed = windowed
        self._suited = False
        self._return_to: tuple[Any, Any] | None = None
        """The size and position to take on leaving fullscreen, where the host cannot know them."""
        self._sdl: SdlWindow | None = None

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            # SDL turns Control-C into its QUIT, as it does SIGTERM, but only if nobody else handles it.
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_DFL))
            _start_video()
            stack.callback(pygame.display.quit)
            self._closing = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()

    def set_icon(self, picture: Path) -> None:
        """Set before the window opens, it is the only icon ever seen. Raises `AssetError`."""
        try:
            pygame.display.set_icon(pygame.transform.smoothscale(pygame.image.load(picture), _ICON_SIZE))
        except (pygame.error, OSError):
            raise AssetError(f"{picture}: the program's icon is missing or damaged") from None

    def open(self, mode: Mode) -> None:
        """Open at a size that suits the first mode; later ones leave the window as it is."""
        if self._suited:
            return
        self._suited = True
        size = first_window_size(mode, pygame.display.get_desktop_sizes()[0])
        if self._windowed:
            self._create(size, pygame.RESIZABLE)
        else:
            self.cover_screen()
            self._return_to = size, WINDOWPOS_CENTERED

    def cover_screen(self) -> None:
        """Open now, if that is to be fullscreen. SDL then sleeps for 0.1 s, which other threads can use."""
        if self._windowed or pygame.display.get_surface() is not None:
            return
        # Not FULLSCREEN: with it, pygame 2.6 takes the monitor over and minimises the window whenever
        # another comes forward. Small at first, since pygame clears it, and SDL then discards its pixels.
        self._create((1, 1), pygame.HIDDEN)
        window = self._sdl_window()
        window.size, window.position = pygame.display.get_desktop_sizes()[0], WINDOWPOS_CENTERED
        window.set_fullscreen(desktop=True)
        if not show(window.id):
            window.show()
        _clear_meanwhile()

    def toggle_fullscreen(self) -> None:
        """The same window changes its state, so the window manager keeps its size and place for us."""
        window = self._sdl_window()
        self._windowed = not self._windowed
        if self._windowed:
            window.set_windowed()
            if self._return_to:
                window.resizable = True
                window.size, window.position = self._return_to
            return
        self._return_to = None
        if is_bare(window.id):
            # There may be no window manager to make it so.
            self._return_to = window.size, window.position
            window.size, window.position = pygame.display.get_desktop_sizes()[0], (0, 0)
        window.set_fullscreen(desktop=True)

    def move_pointer(self, x: int, y: int) -> None:
        move_pointer(self._sdl_window().id, x, y)

    def _create(self, size: Size, flags: int) -> None:
        pygame.display.set_caption(self._title)
        try:
            pygame.display.set_mode(size, flags)
        except pygame.error as error:
            raise DisplayError(f"cannot open a window: {error}") from error

    def _sdl_window(self) -> SdlWindow:
        # pygame's events point at this object without owning it, so it has to be kept.
        if self._sdl is None:
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self._sdl = SdlWindow.from_display_module()
        return self._sdl
