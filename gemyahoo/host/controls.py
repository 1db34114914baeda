"""Keyboard, mouse and gamepads, as one source of GEM's events."""

from collections.abc import Iterable

import pygame

from gemyahoo.gem.aes.events import Event, Key
from gemyahoo.host.gamepad import Gamepads
from gemyahoo.host.input import Input, coalesced
from gemyahoo.host.keyboard import FULL_SCREEN_KEY, REPEAT_DELAY, REPEAT_INTERVAL
from gemyahoo.host.picture_layout import PictureLayout
from gemyahoo.host.window import Window


class Controls:
    def __init__(self, window: Window, now: float) -> None:
        pygame.key.set_repeat(round(REPEAT_DELAY * 1000), round(REPEAT_INTERVAL * 1000))
        self._window = window
        self.input, self.gamepads = Input(), Gamepads(now, window.move_pointer)

    def translated(
        self, arrived: Iterable[pygame.event.Event], layout: PictureLayout, now: float
    ) -> list[Event]:
        events: list[Event] = []
        for event in arrived:
            events += self.input.translated(event, layout)
            events += self.gamepads.translated(event, layout, now)
        events += self.gamepads.tick(layout, now)
        return [event for event in coalesced(events) if not self._took(event)]

    def _took(self, event: Event) -> bool:
        """F11 is the host's own key."""
        if not (isinstance(event, Key) and event.name == FULL_SCREEN_KEY):
            return False
        if not event.repeat:
            self._window.toggle_fullscreen()
        return True
