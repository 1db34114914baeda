"""Starting SDL's video, with the settings that make a good citizen of each desktop."""

import os

import pygame

from gemyahoo.errors import GemYahooError
from gemyahoo.host.pane import HAS_REAL_PIXELS
from gemyahoo.host.sdl import quiet_stderr

_NAME = "gemyahoo"
_HINTS = {
    # For the volume control, which would otherwise list "python3".
    "SDL_APP_NAME": _NAME,
    "SDL_AUDIO_DEVICE_STREAM_ROLE": "game",
    "SDL_IME_SHOW_UI": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    # The click that brings the window forward counts too.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class DisplayError(GemYahooError):
    """The host has nowhere to show a window."""


def start_video() -> None:
    """Raises DisplayError where SDL would fall back to running unseen without having been asked to."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    if HAS_REAL_PIXELS and os.environ.get("WAYLAND_DISPLAY"):
        # SDL would choose Xwayland, which hides a dense screen's pixels from us.
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    # By this the desktop knows the window as its launcher's; pygame has put the script's name there.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = _NAME
    try:
        with quiet_stderr():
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
        # Not OpenGL, which is slow to load, redraws everything each time, and is bound to one thread.
        os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    pygame.display.set_allow_screensaver(True)
