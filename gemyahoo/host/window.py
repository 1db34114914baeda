"""The host's window: fullscreen at the desktop's own resolution, or resizable."""

import os
import warnings
from typing import TYPE_CHECKING

import pygame

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.host.layout import first_window_size

if TYPE_CHECKING:
    from pygame._sdl2.video import Window as SdlWindow

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # The click that brings the window forward counts too.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    # By these the desktop knows the window as its launcher's.
    "SDL_VIDEO_X11_WMCLASS": "gemyahoo",
    "SDL_VIDEO_WAYLAND_WMCLASS": "gemyahoo",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class DisplayError(GemYahooError):
    """The host has nowhere to show a window."""


def start_video() -> None:
    """Raises DisplayError where SDL would fall back to running unseen without having been asked to."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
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
        self.windowed = windowed
        self._ever_windowed = windowed
        self._sdl: SdlWindow | None = None

    def open(self, mode: Mode) -> None:
        """Open at a size that suits the mode; a window that is open already stays as it is."""
        if pygame.display.get_surface() is not None:
            return
        pygame.display.set_caption(self._title)
        try:
            if self.windowed:
                pygame.display.set_mode(_first_size(mode), pygame.RESIZABLE)
            else:
                # No size means the desktop's, so the monitor keeps its resolution.
                pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        except pygame.error as error:
            raise DisplayError(f"cannot open a window: {error}") from error

    def toggle_fullscreen(self, mode: Mode) -> None:
        """The same window changes its state, so the window manager keeps its size and place for us."""
        window = self._sdl_window()
        self.windowed = not self.windowed
        if not self.windowed:
            window.set_fullscreen(desktop=True)
            return
        window.set_windowed()
        if not self._ever_windowed:
            self._ever_windowed = True
            window.resizable = True
            window.size = _first_size(mode)
            window.position = pygame._sdl2.video.WINDOWPOS_CENTERED

    def _sdl_window(self) -> "SdlWindow":
        # pygame's events point at this object without owning it, so it has to be kept.
        if self._sdl is None:
            from pygame._sdl2.video import Window as SdlWindow

            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self._sdl = SdlWindow.from_display_module()
        return self._sdl


def _first_size(mode: Mode) -> tuple[int, int]:
    return first_window_size(mode, pygame.display.get_desktop_sizes()[0])
