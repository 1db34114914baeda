"""The real machine behind GEM's `Host`."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

import pygame

from gemyahoo.gem.aes.events import Event
from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.gem.vdi.pointer import Pointer
from gemyahoo.host.display import Display
from gemyahoo.host.sdl import preferred_languages, set_clipboard
from gemyahoo.host.viewer import open_document
from gemyahoo.host.wait import Sleeper
from gemyahoo.host.window import Window
from gemyahoo.language import environments_wishes

if TYPE_CHECKING:
    from gemyahoo.host.controls import Controls

_DAMAGE = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
_FOCUS = (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST)
_GAMEPAD_USE = (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN, pygame.JOYHATMOTION)
"""Not the sticks, which may drift while nobody holds them."""
AWAKE_SECONDS = 300
"""For how long a guest's move, or a touch of the gamepad, holds the screen saver off."""


class PygameHost:
    """A context manager, within that of its window. `set_mode` must come before `present` and `wait`."""

    _mode: Mode
    _palette: Pixels

    def __init__(self, window: Window) -> None:
        self._window = window
        self._display: Display | None = None
        self._pointer: Pointer | None = None
        self.on_sound_lost: Callable[[], None] = lambda: None
        """Called when the open audio device has gone, as when the sound server restarts."""
        self._awake_until = math.inf
        self._scaling = "fill"
        self._monitor: frozenset[str] = frozenset()

    def __enter__(self) -> Self:
        self._sleeper = Sleeper()
        self._window.reader.on_change = self._sleeper.wake
        return self

    def __exit__(self, *_: object) -> None:
        self._controls.gamepads.close()

    def now(self) -> float:
        return time.perf_counter()

    def wait(self, deadline: float | None) -> Sequence[Event]:
        self._window.meet_readers()
        end = math.inf if deadline is None else deadline
        while True:
            events = self._poll()
            if self.now() >= self._awake_until:
                self._awake_until = math.inf
                pygame.display.set_allow_screensaver(True)
            if self._sleeper.was_woken() or events or self.now() >= end:
                return events
            seconds = min(end, self._controls.gamepads.start_at, self._awake_until) - self.now()
            # With a gamepad SDL's wait would look a thousand times a second; we look less often.
            self._sleeper.sleep(max(0, seconds), poll=self._controls.gamepads.present)

    def offload(self, work: Callable[[], None]) -> None:
        def run() -> None:
            try:
                work()
            finally:
                self._sleeper.wake()

        threading.Thread(target=run, daemon=True).start()

    def set_mode(self, mode: Mode, palette: Pixels) -> None:
        self._mode, self._palette = mode, palette
        self._window.open(mode)
        self._display = None

    def set_pointer(self, pointer: Pointer) -> None:
        if pointer is not self._pointer and self._display:
            self._display.show_pointer(pointer)
        self._pointer = pointer

    def set_text_cursor(self, cursor: Rect | None) -> None:
        self._controls.input.set_text_cursor(cursor and self._fitted_display().layout.place_of(cursor))

    def present(self, pixels: Pixels, painted: Sequence[Rect] = ()) -> None:
        self._fitted_display().present(pixels, painted)

    def set_picture(self, scaling: str = "fill", monitor: frozenset[str] = frozenset()) -> None:
        """`scaling` is "fill", "integer" or "4:3"; `monitor` holds any of "scanlines", "paper", "border"."""
        self._scaling, self._monitor = scaling, monitor
        if self._display:
            self._renew_display()

    def locales(self) -> Sequence[str]:
        return environments_wishes() or preferred_languages()

    def screen_size(self) -> tuple[int, int]:
        return pygame.display.get_desktop_sizes()[0]

    def toggle_fullscreen(self) -> None:
        self._window.toggle_fullscreen()

    def wake(self) -> None:
        self._sleeper.wake()

    @property
    def is_heard(self) -> bool:
        return self._window.reader.is_heard

    def say(self, text: str) -> None:
        self._window.reader.say(text)

    def copy(self, text: str) -> bool:
        return set_clipboard(text)

    def stay_awake(self) -> None:
        """Somebody is playing whom the system doesn't notice, so its screen saver must wait."""
        if self._awake_until == math.inf:
            pygame.display.set_allow_screensaver(False)
        self._awake_until = self.now() + AWAKE_SECONDS

    def open_document(self, path: Path) -> bool:
        """Show a file in the host's viewer, without waiting for it; False if there is none."""
        return open_document(path)

    def _poll(self) -> list[Event]:
        placement = self._window.placement
        arrived = self._controls.input.take_from_queue()
        before, display, now = self._display, self._fitted_display(), self.now()
        if display is before and any(event.type in _DAMAGE for event in arrived):
            display.repaint()
        for event in arrived:
            if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
                self.on_sound_lost()
            elif event.type in _FOCUS:
                self._window.reader.set_focus(event.type == pygame.WINDOWFOCUSGAINED)
            elif event.type in _GAMEPAD_USE:
                self.stay_awake()
        events = self._controls.translated(arrived, display.layout, now)
        self._window.follow_size()
        if self._window.placement != placement:
            # A task may be waiting to write it down.
            self._sleeper.wake()
        return events

    @cached_property
    def _controls(self) -> Controls:
        """They are not needed before the first picture."""
        from gemyahoo.host.controls import Controls

        return Controls(self._window, self.now())

    def _fitted_display(self) -> Display:
        return self._display if self._display and self._display.fits_window else self._renew_display()

    def _renew_display(self) -> Display:
        shown = self._display.shown if self._display else None
        self._display = Display(self._window, self._mode, self._palette, self._scaling, self._monitor)
        if self._pointer:
            self._display.show_pointer(self._pointer)
        if shown is not None:
            self._display.present(shown)
        return self._display
