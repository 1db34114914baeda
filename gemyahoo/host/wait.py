"""Sleeping until SDL has an event.

`pygame.event.wait` wakes every millisecond to look. SDL's own wait really blocks, so we call that.
"""

import math
import threading
from contextlib import suppress

import pygame

from gemyahoo.host.sdl import sdl_library

_BLOCKING_DRIVERS = ("x11", "wayland", "windows", "cocoa")
_POLL_INTERVAL = 0.01
_LONGEST_SLEEP = 3600.0


class Sleeper:
    def __init__(self) -> None:
        self._sdl = sdl_library() if pygame.display.get_driver() in _BLOCKING_DRIVERS else None
        self._woken = threading.Event()

    def sleep(self, seconds: float, poll: bool) -> None:
        """For at most that long. With `poll`, come back soon: there is input that cannot wake us."""
        if self._sdl is None or poll:
            self._woken.wait(min(seconds, _POLL_INTERVAL))
        else:
            self._sdl.SDL_WaitEventTimeout(None, math.ceil(min(seconds, _LONGEST_SLEEP) * 1000))

    def wake(self) -> None:
        """End the current or next sleep, from any thread."""
        self._woken.set()
        with suppress(pygame.error):  # The window may have closed meanwhile.
            pygame.event.post(pygame.event.Event(pygame.USEREVENT))

    def was_woken(self) -> bool:
        """Whether `wake` has been called since this was last asked."""
        woken = self._woken.is_set()
        if woken:
            self._woken.clear()
        return woken
