"""Translating pygame's events into GEM's."""

from pathlib import Path

import pygame

from gemyahoo.gem.aes.events import Button, Dropped, Event, FocusLost, Motion, Press, Quit, Release, Wheel
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.host.keyboard import Keyboard
from gemyahoo.host.picture_layout import PictureLayout
from gemyahoo.host.sdl import take_dropped_files

# The wheel also sends buttons 4 and 5, which are not among these.
_BUTTONS = {pygame.BUTTON_LEFT: Button.LEFT, pygame.BUTTON_RIGHT: Button.RIGHT}


class Input:
    def __init__(self) -> None:
        self._keyboard = Keyboard()
        self._at: Point | None = None

    def set_text_cursor(self, cursor: Rect | None) -> None:
        """Where in the window typing would go. With no such place, the input method is turned off.

        Left on, one for Chinese or Japanese would keep Space and the digits for itself.
        """
        keyboard = self._keyboard
        if cursor is None:
            keyboard.composed("")
            pygame.key.stop_text_input()
        else:
            # Starting it afresh would drop an accent that is waiting for its letter.
            if not keyboard.input_method_on:
                pygame.key.start_text_input()
            pygame.key.set_text_input_rect(pygame.Rect(cursor))
        keyboard.input_method_on = cursor is not None

    def take_from_queue(self) -> list[pygame.event.Event]:
        pygame.event.pump()
        dropped = [pygame.event.Event(pygame.DROPFILE, file=path) for path in take_dropped_files()]
        return [*self._keyboard.without_stale_repeats(pygame.event.get(pump=False)), *dropped]

    def translated(self, event: pygame.event.Event, layout: PictureLayout) -> list[Event]:
        match event.type:
            case pygame.MOUSEMOTION:
                return self._moved(layout.point_at(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                at = layout.point_at(event.pos)
                return [*self._moved(at), Press(at, _BUTTONS[event.button], self._keyboard.mods)]
            case pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
                at = layout.point_at(event.pos)
                return [*self._moved(at), Release(at, _BUTTONS[event.button])]
            case pygame.MOUSEWHEEL if event.x or event.y:
                return [Wheel(self._at or layout.point_at(pygame.mouse.get_pos()), event.x, -event.y)]
            case pygame.KEYDOWN:
                return self._keyboard.down(event)
            case pygame.KEYUP:
                return self._keyboard.up(event)
            case pygame.TEXTINPUT:
                return self._keyboard.typed(event.text)
            case pygame.TEXTEDITING:
                return self._keyboard.composed(event.text)
            case pygame.WINDOWFOCUSLOST:
                return [*self._keyboard.let_go(), FocusLost()]
            case pygame.DROPFILE:
                return [Dropped(Path(event.file))]
            case pygame.QUIT if not self._keyboard.holds_macs_quit:
                return [Quit()]
        return []

    def _moved(self, at: Point) -> list[Event]:
        """Many host pixels make one of the Atari's: moving within it is no news."""
        before, self._at = self._at, at
        return [] if at == before else [Motion(at)]


def coalesced(events: list[Event]) -> list[Event]:
    """Only the last of each run of motions."""
    return [
        event
        for event, following in zip(events, [*events[1:], None], strict=False)
        if not (isinstance(event, Motion) and isinstance(following, Motion))
    ]
