"""The host's window: fullscreen at the desktop's own resolution, or resizable."""

import os
import threading
import warnings
from collections.abc import Callable
from typing import Any

import pygame
from pygame._sdl2.video import WINDOWPOS_CENTERED
from pygame._sdl2.video import Window as SdlWindow

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.host.layout import Size, first_window_size
from gemyahoo.host.sdl import is_bare, move_pointer, show

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # The click that brings the window forward counts too.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class DisplayError(GemYahooError):
    """The host has nowhere to show a window."""


def start_video() -> None:
    """Raises DisplayError where SDL would fall back to running unseen without having been asked to."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # By this the desktop knows the window as its launcher's; pygame has put the script's name there.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "gemyahoo"
    try:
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


class Window:
    def __init__(self, title: str, windowed: bool) -> None:
        self._title = title
        self._windowed = windowed
        self._suited = False
        self._return_to: tuple[Any, Any] | None = None
        """The size and position to take on leaving fullscreen, where the host cannot know them."""
        self._sdl: SdlWindow | None = None

    def open(self, mode: Mode) -> None:
        """Open at a size that suits the first mode; later ones leave the window as it is."""
        if self._suited:
            return
        self._suited = True
        size = first_window_size(mode, pygame.display.get_desktop_sizes()[0])
        if self._windowed:
            self._create(size, pygame.RESIZABLE)
        else:
            self.cover_screen(lambda: None)
            self._return_to = size, WINDOWPOS_CENTERED

    def cover_screen(self, meanwhile: Callable[[], object]) -> None:
        """Open now, if that is to be fullscreen. SDL then sleeps for 0.1 s, which a thread puts to use."""
        if self._windowed or pygame.display.get_surface() is not None:
            return
        # No size means the desktop's. Not FULLSCREEN: with it, pygame 2.6 takes the monitor over
        # and minimises the window whenever another comes forward.
        self._create((0, 0), pygame.HIDDEN)
        window = self._sdl_window()
        window.set_fullscreen(desktop=True)
        thread = threading.Thread(target=meanwhile, daemon=True)
        thread.start()
        if not show(window.id):
            window.show()
        thread.join()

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
